/* The fork server: each case gets a copy of the program, made before its constructors have run. */

#include <link.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

static void end_group(int number) {
    (void)number;
    CALL(SYS_kill, 0, SIGKILL);
}

static void on_usr1(void (*handler)(int)) {
    static struct sigaction action;
    action.sa_handler = handler;
    sigaction(SIGUSR1, &action, 0);
}

static pid_t copy_process(void) {
#if __GLIBC__ * 100 + __GLIBC_MINOR__ >= 234
    /* Unlike fork, this does not reset locks that nobody holds, at a page fault each. */
    pid_t child = _Fork();
#else
    pid_t child = fork();
#endif
    if (child < 0) end_process(1);
    if (child == 0) on_usr1(SIG_DFL);
    return child;
}

static struct result await_child(pid_t child) {
    int status;
    struct rusage usage;
    if (CALL(SYS_wait4, child, &status, 0, &usage) < 0) end_process(1);
    long seconds = usage.ru_utime.tv_sec + usage.ru_stime.tv_sec;
    long microseconds = seconds * 1000000 + usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
    int has_orphans = CALL(SYS_wait4, -1, 0, WNOHANG) >= 0;
    return (struct result){status, microseconds, usage.ru_maxrss, has_orphans ? RESTART : 0, {0, 0}};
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
        if (CALL(SYS_mprotect, start, length, access | PROT_WRITE) < 0) continue;
        for (size_t at = 0; at < length; at += PAGE) start[at] = start[at];
        CALL(SYS_mprotect, start, length, access);
    }
}

/* Returns only in a child. */
static void serve_by_forking(char *program, int takes_arguments) {
    struct batch *batch = reserve(PLACE_OF(STATE), sizeof *batch, MAP_PRIVATE);
    struct arguments *arguments = reserve(PLACE_OF(ARGUMENTS), sizeof *arguments, MAP_PRIVATE);
    struct test_case *test = (struct test_case *)batch->cases;
    arguments->words[0] = program;
    own_the_code();
    for (reply(); await_batch(batch); reply()) {
        struct result result = {.flags = DECLINED};
        if (takes_arguments || !test->arguments_length) {
            pass_arguments(arguments, test);
            pid_t child = copy_process();
            if (child == 0) {
                for (int descriptor = REQUESTS; descriptor <= EXCHANGE; descriptor++) CALL(SYS_close, descriptor);
                return;
            }
            result = await_child(child);
        }
        CALL(SYS_write, EXCHANGE, &result, sizeof result);
    }
    end_process(0);
}
