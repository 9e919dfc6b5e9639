class Pair {
    int first;

    Pair(int first) {
        this.first = first;
    }
}
