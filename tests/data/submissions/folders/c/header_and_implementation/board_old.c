int ways(int unused, int left, int right) { return 0; }
