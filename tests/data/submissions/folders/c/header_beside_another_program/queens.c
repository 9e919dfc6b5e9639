#include "queens.h"

int main(void) { return ways(1, 0, 0); }
