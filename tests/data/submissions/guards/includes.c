// Reads a file at compile time. The test fills in the path.
int attempt(char* target) {
    return
#include "TARGET"
    ;
}
