// Makes the compiler write TARGET MiB.
__asm__(".section .note.filler\n.fill TARGET << 20, 1, 1\n.text");

int attempt(char* target) {
    return 1;
}
