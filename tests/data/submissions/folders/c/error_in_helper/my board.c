int ways(int n) {
    return total;
}
