/* Linked into every C and C++ solution, and valid in both languages. */
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "judge_runtime.h"

#ifndef _WIN32
#include <sys/resource.h>

/* How far from the stack's limit a fault still counts as running into it. */
#define STACK_SLACK (1 << 20)

static uintptr_t stack_limit;

static void on_crash(int signal_number, siginfo_t *fault, void *context) {
    static const char message[] = "\nfatal: stack overflow\n";
    int is_memory_fault = signal_number == SIGSEGV || signal_number == SIGBUS;
    (void)context;
    if (is_memory_fault && stack_limit && (uintptr_t)fault->si_addr - (stack_limit - STACK_SLACK) < 2 * STACK_SLACK) {
        (void)!write(2, message, sizeof message - 1);
    }
    /* Not safe in a handler, but the process is lost anyway and its prints are worth the try. */
    fflush(stdout);
    raise(signal_number);
}

__attribute__((constructor(101))) static void watch_for_crashes(void) {
    static char handler_stack[1 << 16];
    static const int signals[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL};
    struct rlimit limit;
    struct sigaction action;
    stack_t stack;
    if (getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
        stack_limit = (uintptr_t)&limit - limit.rlim_cur;
    }
    memset(&stack, 0, sizeof stack);
    stack.ss_sp = handler_stack;
    stack.ss_size = sizeof handler_stack;
    sigaltstack(&stack, NULL);
    memset(&action, 0, sizeof action);
    action.sa_sigaction = on_crash;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) sigaction(signals[i], &action, NULL);
}
#endif

static char *input;
static char output[1 << 16];
static size_t output_length;

static void fail(const char *action) {
    perror(action);
    _Exit(1);
}

void *judge_allocate(long long count, long long size) {
    void *memory = calloc(count + 1, size);
    if (!memory) fail("reading the input");
    return memory;
}

void judge_begin(void) {
    long long size = lseek(0, 0, SEEK_END), done = 0, count;
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    if (size < 0 || lseek(0, 0, SEEK_SET) < 0) fail("reading the input");
    input = (char *)judge_allocate(size + 1, 1);
    while ((count = read(0, input + done, size - done)) > 0) done += count;
}

/* Each value is followed by one space or line break, which is read along with it. */
long long judge_read_long(void) {
    long long value = strtoll(input, &input, 10);
    input++;
    return value;
}

int judge_read_int(void) { return (int)judge_read_long(); }

int judge_read_bool(void) {
    int value = *input == 't';
    input += strcspn(input, " \n") + 1;
    return value;
}

/* A copy, which the solution may change or free. */
char *judge_read_string(void) {
    size_t length = strcspn(input, "\n");
    char *text = (char *)memcpy(judge_allocate(length, 1), input, length);
    input += length + 1;
    return text;
}

void judge_end_row(int length) { input += length == 0; }

__attribute__((noinline)) static void flush_output(void) {
    for (size_t done = 0; done < output_length;) {
        long long count = write(0, output + done, output_length - done);
        if (count < 0) fail("writing the result");
        done += count;
    }
    output_length = 0;
}

void judge_write_char(char character) {
    if (output_length == sizeof output) flush_output();
    output[output_length++] = character;
}

static void write_text(const char *text) {
    while (*text) judge_write_char(*text++);
}

void judge_write_long(long long value) {
    char digits[24];
    snprintf(digits, sizeof digits, "%lld", value);
    write_text(digits);
}

void judge_write_bool(int value) { write_text(value ? "true" : "false"); }

void judge_write_null(void) { write_text("null"); }

void judge_write_bytes(const char *text, long long length) {
    judge_write_char('"');
    for (long long i = 0; i < length; i++) {
        unsigned char byte = text[i];
        if (byte < ' ' || byte == '"' || byte == '\\') {
            char escape[8];
            snprintf(escape, sizeof escape, "\\u%04x", byte);
            write_text(escape);
        } else {
            judge_write_char(byte);
        }
    }
    judge_write_char('"');
}

void judge_write_string(const char *text) {
    if (text) {
        judge_write_bytes(text, strlen(text));
    } else {
        judge_write_null();
    }
}

void judge_finish(void) {
    flush_output();
    fflush(NULL);
    _Exit(0);
}
