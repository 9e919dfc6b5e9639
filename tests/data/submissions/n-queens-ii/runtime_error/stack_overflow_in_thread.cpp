#include <thread>

int descend(volatile int depth) { return descend(depth + 1) ^ depth; }

int totalNQueens(int n) {
    std::thread([&] { n = descend(0); }).join();
    return n;
}
