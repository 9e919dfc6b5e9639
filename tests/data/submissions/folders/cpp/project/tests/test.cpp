int ways() { return 0; }
int main() { return ways(); }
