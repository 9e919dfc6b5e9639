int ways(int n);
