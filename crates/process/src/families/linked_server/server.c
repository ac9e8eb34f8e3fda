/* The fork server for C and C++. It is linked into every such program, and does nothing unless
 * SHARKFUZZ_SERVE is set. run/protocol.rs describes the protocol.
 *
 * It is linked first, so it runs before the program's own constructors, and each child starts as a
 * new process would.
 * Solutions have globals named `read`, `wait` or `time`, so it calls as little of libc as it can. */

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <link.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { REQUESTS = 3, REPLIES = 4, EXCHANGE = 5, PAGE = 4096 };

/* Unlike fork, this does not reset locks that nobody holds, at a page fault each. */
#if __GLIBC__ * 100 + __GLIBC_MINOR__ >= 234
#define fork _Fork
#endif

/* std::ios_base::Init, if the program uses iostream. */
extern void open_streams(void *) __asm__("_ZNSt8ios_base4InitC1Ev") __attribute__((weak));
extern void flush_streams(void *) __asm__("_ZNSt8ios_base4InitD1Ev") __attribute__((weak));

static char request[1 << 16], **arguments;
static int argument_count;

static void close_streams(void) {
    flush_streams(request);
}

/* Setting up cin and cout reads nothing, and would take each child a tenth of its time. */
static void open_streams_once(void) {
    if (open_streams && flush_streams) {
        open_streams(request);
        atexit(close_streams);
    }
}

static void reply(unsigned status, unsigned microseconds, unsigned kilobytes, unsigned flags) {
    unsigned result[] = {status, microseconds, kilobytes, flags, 0, 0};
    syscall(SYS_write, EXCHANGE, result, sizeof result);
    syscall(SYS_write, REPLIES, ".", 1);
}

static void end_group(int number) {
    (void)number;
    syscall(SYS_kill, 0, SIGKILL);
}

static long long microseconds(struct timeval span) {
    return span.tv_sec * 1000000LL + span.tv_usec;
}

/* fork leaves a file's pages for each child to fault in again, and servers on other cores fight
 * over their counts. Writing to the code makes it the server's own, which fork maps in one go. */
static void own_the_code(void) {
    extern const ElfW(Ehdr) __ehdr_start;
    if (__ehdr_start.e_type != ET_EXEC) return;
    const ElfW(Phdr) *segment = (const ElfW(Phdr) *)((const char *)&__ehdr_start + __ehdr_start.e_phoff);
    for (int left = __ehdr_start.e_phnum; left > 0; left--, segment++) {
        if (segment->p_type != PT_LOAD || segment->p_flags & PF_W) continue;
        volatile char *start = (volatile char *)(segment->p_vaddr & ~(PAGE - 1UL));
        size_t length = segment->p_vaddr + segment->p_memsz - (size_t)start;
        int access = segment->p_flags & PF_X ? PROT_READ | PROT_EXEC : PROT_READ;
        if (syscall(SYS_mprotect, start, length, access | PROT_WRITE) < 0) continue;
        for (size_t at = 0; at < length; at += PAGE) start[at] = start[at];
        syscall(SYS_mprotect, start, length, access);
    }
}

static void read_arguments(char *program) {
    static char *words[sizeof request];
    unsigned head[5];
    syscall(SYS_pread64, EXCHANGE, head, sizeof head, 0L);
    if (head[3] == 0) return;
    if (head[3] >= sizeof request - 1) _exit(127);
    syscall(SYS_pread64, EXCHANGE, request, head[3], sizeof head);
    arguments = words;
    words[argument_count++] = program;
    for (unsigned at = 0; at < head[3]; at++) {
        if (at == 0 || !request[at - 1]) words[argument_count++] = request + at;
    }
}

int __real_main(int, char **, char **);

int __wrap_main(int argc, char **argv, char **environment) {
    return __real_main(arguments ? argument_count : argc, arguments ? arguments : argv, environment);
}

__attribute__((constructor)) static void serve(int argc, char **argv) {
    (void)argc;
    if (!getenv("SHARKFUZZ_SERVE")) return;
#ifndef __GLIBC__
    _exit(1); /* Only glibc passes the arguments to a constructor. */
#endif
    unsetenv("SHARKFUZZ_SERVE");
    signal(SIGUSR1, end_group);
    open_streams_once();
    own_the_code();
    syscall(SYS_write, REPLIES, ".", 1);
    while (syscall(SYS_read, REQUESTS, request, 4) > 0) {
        pid_t child = fork();
        if (child == 0) {
            syscall(SYS_close, REQUESTS);
            syscall(SYS_close, REPLIES);
            read_arguments(argv[0]);
            syscall(SYS_close, EXCHANGE);
            return;
        }
        int status;
        struct rusage usage;
        if (child < 0 || syscall(SYS_wait4, child, &status, 0, &usage) < 0) break;
        int untidy = syscall(SYS_wait4, -1, NULL, WNOHANG, NULL) >= 0;
        reply(status, microseconds(usage.ru_utime) + microseconds(usage.ru_stime), usage.ru_maxrss, untidy);
    }
    _exit(0);
}
