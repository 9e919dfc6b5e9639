#include <cassert>

int ways(int n) {
    assert(n < 4);
    return 0;
}
