#pragma once

namespace course {
class Solution {
public:
    int totalNQueens(int n);
};
}

template <class Row> Row full_row(int n);
#include "rows.cpp"
