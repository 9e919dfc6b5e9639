#include <stdio.h>
#include <queens/search.h>

int full_row(int n);

int main(void) {
    int n;
    if (scanf("%d", &n) == 1) printf("%d\n", ways(full_row(n), 0, 0));
}
