int full_row(int n) { return n; }
int main(void) { return full_row(0); }
