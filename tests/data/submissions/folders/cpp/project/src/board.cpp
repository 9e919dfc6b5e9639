#include <bits/stdc++.h>
#include "board.h"

namespace search {
int ways(int unused, int left, int right);
}

Board::Board(int n) : row((1 << std::max(n, 0)) - 1) {}
int Board::count() const { return search::ways(row, 0, 0); }
