public class Driver {
    static int count(Pair pair) {
        return pair.first / 0;
    }
}
