/* The servers that are linked into a compiled program. They do nothing unless SHARKFUZZ_SERVE is
 * set, and start before the program's own constructors, so each case begins as a new process would.
 *
 * The headers beside this file are its parts, and each builds on those before it. */

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <stdlib.h>
#ifndef __GLIBC__
#error "the servers need glibc"
#endif

#include "system.h"
#include "protocol.h"
#include "fork.h"
#ifdef __x86_64__
#include "reset.h"
#endif

enum { OWN_STACK_SIZE = 1 << 18 };

/* The values of SHARKFUZZ_SERVE, by their first letter. */
enum mode { FRESH, RESET = 'r', FORK = 'f', WITHOUT_ARGUMENTS = 'w' };

struct start {
    char **argv, **environment;
};

/* std::ios_base::Init, if the program uses iostream. */
extern void open_streams(void *) __asm__("_ZNSt8ios_base4InitC1Ev") __attribute__((weak));
extern void flush_streams(void *) __asm__("_ZNSt8ios_base4InitD1Ev") __attribute__((weak));

static void close_streams(void) {
    char empty_object;
    flush_streams(&empty_object);
}

/* Reads the variable, and takes it out of the environment. */
static enum mode take_mode(char **environment) {
    for (; *environment; environment++) {
        const char *name = "SHARKFUZZ_SERVE=", *entry = *environment;
        while (*name && *name == *entry) name++, entry++;
        if (*name) continue;
        for (; *environment; environment++) environment[0] = environment[1];
        return *entry;
    }
    return FRESH;
}

static long serve(void *argument) {
    const struct start *start = argument;
    enum mode mode = take_mode(start->environment);
    if (mode != FRESH) on_usr1(end_group);
    if (mode == FORK || mode == WITHOUT_ARGUMENTS) serve_by_forking(start->argv[0], mode == FORK);
#ifdef __x86_64__
    if (mode == RESET) serve_by_resetting(start->argv[0]);
#endif
    return mode;
}

/* Only glibc gives a constructor these arguments. A fresh run takes the same steps on the program's
 * stack as a served one, so that an unset variable finds the same leftovers. */
__attribute__((constructor(101))) static void before_the_program(int argc, char **argv, char **environment) {
    (void)argc;
    /* Setting up cin and cout reads nothing, and would take much of each case's time. */
    if (open_streams && flush_streams) {
        char empty_object;
        open_streams(&empty_object);
        atexit(close_streams);
    }
    struct start start = {argv, environment};
    char *stack = reserve(PLACE_OF(OWN_STACK), OWN_STACK_SIZE, MAP_PRIVATE);
    enum mode mode = sharkfuzz_on_stack(&start, serve, stack + OWN_STACK_SIZE);
    (void)mode;
#ifdef __x86_64__
    if (mode == RESET) start_case();
    clear_scratch_registers();
#endif
}

int __real_main(int, char **, char **);

int __wrap_main(int argc, char **argv, char **environment) {
    if (main_arguments) argc = main_arguments->count, argv = (char **)main_arguments->words;
    return __real_main(argc, argv, environment);
}
