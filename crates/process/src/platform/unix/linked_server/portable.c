/* The fork server for any system that has `fork`. It does nothing unless SHARKFUZZ_SERVE is set.
 *
 * It is linked first, so it starts before the program's own constructors. It has no way to give
 * `main` other arguments, and declines a case that has some. */

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* The library's function. A solution may have a `read` or a `kill` of its own. */
#define LIBC(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

/* As protocol.h spells them. */
#define CALL(function, ...) function(__VA_ARGS__)
#define SYS_read LIBC(read)
#define SYS_write LIBC(write)
#define SYS_pread64 LIBC(pread)
#define end_process LIBC(_exit)

#include "protocol.h"

static void end_group(int number) {
    (void)number;
    LIBC(kill)(0, SIGKILL);
}

static struct result await_child(pid_t child) {
    int status;
    struct rusage usage;
    if (child < 0 || LIBC(wait4)(child, &status, 0, &usage) < 0) end_process(1);
    long seconds = usage.ru_utime.tv_sec + usage.ru_stime.tv_sec;
    long microseconds = seconds * 1000000 + usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
    return (struct result){status, microseconds, usage.ru_maxrss / PEAK_UNITS_IN_A_KIB, 0, {0, 0}};
}

/* Returns only in a fresh process, or in a child. */
__attribute__((constructor(101))) static void before_the_program(void) {
    (void)pass_arguments;
    if (!LIBC(getenv)("SHARKFUZZ_SERVE")) return;
    LIBC(unsetenv)("SHARKFUZZ_SERVE");
    LIBC(signal)(SIGUSR1, end_group);
    struct batch *batch = LIBC(mmap)(0, sizeof *batch, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (batch == MAP_FAILED) end_process(1);
    /* A child need then look nothing up. */
    int (*close_descriptor)(int) = LIBC(close);
    __typeof__(&signal) set_handler = LIBC(signal);
    for (reply(); await_batch(batch); reply()) {
        struct result result = {.flags = DECLINED};
        if (!((struct test_case *)batch->cases)->arguments_length) {
            pid_t child = LIBC(fork)();
            if (child == 0) {
                set_handler(SIGUSR1, SIG_DFL);
                for (int descriptor = REQUESTS; descriptor <= EXCHANGE; descriptor++) close_descriptor(descriptor);
                return;
            }
            result = await_child(child);
        }
        LIBC(write)(EXCHANGE, &result, sizeof result);
    }
    end_process(0);
}
