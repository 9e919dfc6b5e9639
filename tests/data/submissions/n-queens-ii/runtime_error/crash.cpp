int totalNQueens(int n) {
    cout << "before the crash\n";
    return vector<int>().at(n);
}
