int full_row(int n) { return (1 << n) - 1; }
