#include <cstdio>
#include "board.h"

using namespace std;

int count;

int main() {
    int n;
    if (scanf("%d", &n) == 1) count = Board(n).count();
    printf("%d\n", count);
}
