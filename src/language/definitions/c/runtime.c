/* Linked into every C and C++ solution, and valid in both languages. */
#if defined JUDGE_THREADS && !defined _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <errno.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "judge_runtime.h"

#ifdef _WIN32
#define read_some _read
#define write_some _write
#else
#include <sys/resource.h>
#include <sys/uio.h>

/* Not `read` and `write`, which a solution's own globals may replace. */
static long long read_some(int file, char *bytes, size_t length) {
    struct iovec part = {bytes, length};
    return readv(file, &part, 1);
}

static long long write_some(int file, const char *bytes, size_t length) {
    struct iovec part = {(void *)bytes, length};
    return writev(file, &part, 1);
}
#endif

/* `malloc` only returns null, so the judge needs this to tell what a crash or a wrong answer came from. */
__attribute__((destructor)) static void report_refused_memory(void) {
    static const char message[] = "\nan allocation was refused\n";
    if (errno == ENOMEM) write_some(2, message, sizeof message - 1);
}

#ifndef _WIN32
/* How far from the stack's limit a fault still counts as running into it. */
#define STACK_SLACK (1 << 20)
#define HANDLER_STACK (1 << 16)

static __thread uintptr_t stack_limit;

static void on_crash(int signal_number, siginfo_t *fault, void *context) {
    static const char message[] = "\nfatal: stack overflow\n";
    int is_memory_fault = signal_number == SIGSEGV || signal_number == SIGBUS;
    (void)context;
    if (is_memory_fault && stack_limit && (uintptr_t)fault->si_addr - (stack_limit - STACK_SLACK) < 2 * STACK_SLACK) {
        write_some(2, message, sizeof message - 1);
    }
    report_refused_memory();
    /* Not safe in a handler, but the process is lost anyway and its prints are worth the try. */
    fflush(stdout);
    raise(signal_number);
}

/* The handler needs a stack of its own to run on when the thread's is full. */
static void watch_stack(size_t size, char *handler_stack) {
    stack_t stack;
    if (size) stack_limit = (uintptr_t)&stack - size;
    memset(&stack, 0, sizeof stack);
    stack.ss_sp = handler_stack;
    stack.ss_size = HANDLER_STACK;
    sigaltstack(&stack, NULL);
}

__attribute__((constructor(101))) static void watch_for_crashes(void) {
    static char handler_stack[HANDLER_STACK];
    static const int signals[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL};
    struct rlimit limit;
    struct sigaction action;
    int is_limited = getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
    watch_stack(is_limited ? limit.rlim_cur : 0, handler_stack);
    memset(&action, 0, sizeof action);
    action.sa_sigaction = on_crash;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) sigaction(signals[i], &action, NULL);
}
#endif

#if defined JUDGE_THREADS && defined __GLIBC__
#include <dlfcn.h>
#include <pthread.h>

/* Even an untouched stack counts towards what the kernel grants, so only a few threads get one as large as main's. */
#define LARGE_STACKS 8
#define SMALL_STACK (8 << 20)

static int running_threads;

struct thread {
    void *(*run)(void *);
    void *argument;
    size_t stack_size;
};

static void *run_watched(void *start) {
    char handler_stack[HANDLER_STACK];
    struct thread thread = *(struct thread *)start;
    free(start);
    watch_stack(thread.stack_size, handler_stack);
    void *result = thread.run(thread.argument);
    stack_t none = {.ss_flags = SS_DISABLE};
    sigaltstack(&none, NULL);
    __atomic_fetch_sub(&running_threads, 1, __ATOMIC_RELAXED);
    return result;
}

/* Stands in front of the library's, so that a thread's stack overflow is named too. */
int pthread_create(pthread_t *id, const pthread_attr_t *wanted, void *(*run)(void *), void *argument) {
    __typeof__(&pthread_create) create = (__typeof__(&pthread_create))dlsym(RTLD_NEXT, "pthread_create");
    struct thread *thread = (struct thread *)malloc(sizeof *thread);
    pthread_attr_t usual;
    if (!thread) return EAGAIN;
    thread->run = run;
    thread->argument = argument;
    pthread_attr_init(&usual);
    int running = __atomic_fetch_add(&running_threads, 1, __ATOMIC_RELAXED);
    if (running >= LARGE_STACKS) pthread_attr_setstacksize(&usual, SMALL_STACK);
    if (!wanted) wanted = &usual;
    pthread_attr_getstacksize(wanted, &thread->stack_size);
    /* The handler's stack would leave too little of a small one. */
    int is_watched = thread->stack_size >= STACK_SLACK;
    int error = is_watched ? create(id, wanted, run_watched, thread) : create(id, wanted, run, argument);
    pthread_attr_destroy(&usual);
    if (error || !is_watched) {
        free(thread);
        __atomic_fetch_sub(&running_threads, 1, __ATOMIC_RELAXED);
    }
    return error;
}
#endif

#ifdef JUDGE_FUNCTION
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

/* Runs before the solution's own initialisers, which so find stdin at its end. */
__attribute__((constructor(102))) static void take_input(void) {
    long long size = lseek(0, 0, SEEK_END), done = 0, count;
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    if (size < 0 || lseek(0, 0, SEEK_SET) < 0) fail("reading the input");
    input = (char *)judge_allocate(size + 1, 1);
    while ((count = read_some(0, input + done, size - done)) > 0) done += count;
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
        long long count = write_some(0, output + done, output_length - done);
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
    report_refused_memory();
    flush_output();
    fflush(NULL);
    _Exit(0);
}
#endif
