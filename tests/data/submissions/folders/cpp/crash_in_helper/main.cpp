#include <cstdio>
#include "lib/driver.h"

int main() {
    int n;
    if (std::scanf("%d", &n) == 1) std::printf("%d\n", ways(n));
}
