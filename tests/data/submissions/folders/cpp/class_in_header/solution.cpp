#include "solution.h"
#include "search.hpp"

int course::Solution::totalNQueens(int n) { return Search().ways(full_row<int>(n), 0, 0); }
