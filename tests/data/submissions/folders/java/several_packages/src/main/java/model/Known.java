package model;

public class Known {
    public static int count(int n) {
        return new int[] {1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596}[n];
    }
}
