template <class Row> Row full_row(int n) { return (Row(1) << n) - 1; }
int only_once;
