public class Main {
    public static void main(String[] arguments) {
        int n = new java.util.Scanner(System.in).nextInt();
        new Thread(null, () -> System.out.println((new int[n])[n]), "big", 1 << 26).start();
    }
}
