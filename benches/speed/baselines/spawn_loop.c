// Starts a program again and again, with no sandbox and no checking. Arguments: how often, and the program.
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>

int main(int count, char** words) {
    char* no_environment[] = {NULL};
    for (int left = count > 2 ? atoi(words[1]) : 0; left > 0; left--) {
        pid_t child;
        if (posix_spawn(&child, words[2], NULL, NULL, words + 2, no_environment) || waitpid(child, NULL, 0) < 0) return 1;
    }
}
