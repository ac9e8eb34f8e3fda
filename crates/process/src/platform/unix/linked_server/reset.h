/* The server that runs case after case in one process, for static programs on x86-64.
 *
 * A filter turns each of the program's system calls into a signal. At the first, before the
 * constructors, we keep the signal's frame, which holds every register. When the program exits or
 * crashes, we put its memory back and return through that frame, so it starts again. All of this
 * happens in a worker, which a supervisor replaces when the watch has killed it. */

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <ucontext.h>

#include "pages.h"
#include "calls.h"
#include "shortcuts.h"

enum { SIGNAL_STACK = 1 << 17, SA_HAS_RESTORER = 0x04000000 };

/* It is shared with the supervisor. */
struct server {
    char shortcut_stack[1 << 16];
    char signal_stack[SIGNAL_STACK];
    char first_frame[SIGNAL_STACK];
    struct batch batch;
    struct arguments arguments;
    struct process process;
    struct pages pages;
    char maps[LONGEST_MAPS];
    /* Of the batch. */
    struct test_case *next;
    long cases_left, nanoseconds_left, output_room;
    /* Time spent on putting pages back, beyond what the cases themselves took. */
    long nanoseconds_lost;
    int has_replied, has_started, is_running, is_imitating, slots_used;
};

/* A pointer to it would be among the program's variables, and could be overwritten. */
#define SERVER ((struct server *)PLACE_OF(STATE))

static void write_result(struct result result) {
    struct iovec pieces[3] = {{&result, sizeof result}};
    for (int stream = 0; stream < 2; stream++) {
        struct output *output = &SERVER->process.outputs[stream];
        result.output_lengths[stream] = output->length < OUTPUT_ROOM ? output->length : OUTPUT_ROOM;
        pieces[stream + 1] = (struct iovec){output->bytes, result.output_lengths[stream]};
        SERVER->output_room -= output->length + sizeof result;
    }
    SERVER->is_running = 0;
    CALL(SYS_writev, EXCHANGE, pieces, 3);
}

static void retire(void) {
    reply();
    end_process(0);
}

static void decline(void) {
    write_result((struct result){.flags = DECLINED});
    retire();
}

static void take_case(void) {
    struct process *process = &SERVER->process;
    int is_first = !SERVER->cases_left;
    if (is_first) {
        if (!await_batch(&SERVER->batch)) end_process(1);
        SERVER->next = (struct test_case *)SERVER->batch.cases;
        SERVER->cases_left = SERVER->batch.count;
        SERVER->nanoseconds_left = SERVER->batch.slice * 1000L;
        SERVER->output_room = OUTPUT_ROOM;
        CALL(SYS_fstat, 0, &process->streams[0]);
    }
    struct test_case *test = SERVER->next;
    char *input = test->bytes + test->arguments_length;
    process->input = is_first ? 0 : input;
    process->input_length = is_first ? process->streams[0].st_size : test->input_length;
    SERVER->next = (struct test_case *)(input + test->input_length);
    SERVER->cases_left--;
    pass_arguments(&SERVER->arguments, test);
    process->nanoseconds_before = cpu_nanoseconds();
    SERVER->is_running = 1;
}

static void end_case(int status) {
    long ended = cpu_nanoseconds(), taken = ended - SERVER->process.nanoseconds_before;
    struct rusage usage;
    CALL(SYS_getrusage, RUSAGE_THREAD, &usage);
    write_result((struct result){status, taken / 1000, usage.ru_maxrss, 0, {0, 0}});
    /* One large case leaves many pages open. Once they have cost the smaller cases as much as a new
     * worker would, we get one. */
    long open_count = SERVER->pages.open_count;
    if (SERVER->nanoseconds_lost > 1000000 + 4000 * open_count) retire();
    SERVER->nanoseconds_left -= taken + 100 * open_count;
    if (status || SERVER->output_room <= 0 || SERVER->nanoseconds_left <= 0) SERVER->cases_left = 0;
    if (!SERVER->cases_left) reply();
    renew_process(&SERVER->process);
    restore_pages(&SERVER->pages);
    if (open_count > 128) SERVER->nanoseconds_lost += cpu_nanoseconds() - ended - 2 * taken;
    if (SERVER->nanoseconds_lost < 0) SERVER->nanoseconds_lost = 0;
}

long sharkfuzz_imitate(long number, const long *arguments) {
    SERVER->is_imitating = 1;
    long result = imitate_call(&SERVER->process, number, arguments);
    SERVER->is_imitating = 0;
    if (result == DECLINE) decline();
    return result;
}

/* The status with which this signal, or the system call behind it, ends the case; or else -1. */
static int imitate(int signal, greg_t *registers) {
    long number = registers[REG_RAX];
    long a[] = {registers[REG_RDI], registers[REG_RSI], registers[REG_RDX],
                registers[REG_R10], registers[REG_R8],  registers[REG_R9]};
    if (signal != SIGSYS) return signal;
    if (number == SYS_exit_group) return (a[0] & 0xff) << 8;
    if (number == SYS_tgkill && a[1] == CALL(SYS_gettid) && a[2] == SIGABRT) return SIGABRT;
    registers[REG_RAX] = sharkfuzz_imitate(number, a);
    add_shortcut(&SERVER->slots_used, number, (char *)registers[REG_RIP]);
    return -1;
}

static void on_signal(int signal, siginfo_t *info, void *frame) {
    if (signal == SIGSEGV && open_page(&SERVER->pages, info->si_addr)) return;
    /* A bad pointer in a system call, which the kernel would answer with an error. */
    if (SERVER->is_imitating || (signal == SIGSYS && info->si_arch != AUDIT_ARCH_X86_64)) decline();
    greg_t *registers = ((ucontext_t *)frame)->uc_mcontext.gregs;
    size_t frame_size = SERVER->signal_stack + SIGNAL_STACK - (char *)frame;
    if (!SERVER->has_started) {
        copy(SERVER->first_frame, frame, frame_size);
        protect_pages(&SERVER->pages, (char *)registers[REG_RSP]);
        SERVER->has_started = 1;
        if (!SERVER->has_replied++) reply();
    } else {
        if (!SERVER->is_running) end_process(1);
        int status = imitate(signal, registers);
        if (status < 0) return;
        end_case(status);
        copy(frame, SERVER->first_frame, frame_size);
    }
    take_case();
}

static void catch_signals(void) {
    static const int signals[] = {SIGSYS, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP};
    stack_t stack = {SERVER->signal_stack, 0, SIGNAL_STACK};
    long flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER | SA_HAS_RESTORER;
    long action[] = {(long)on_signal, flags, (long)sharkfuzz_return_from_signal, 0};
    if (CALL(SYS_sigaltstack, &stack) < 0) end_process(1);
    for (size_t at = 0; at < sizeof signals / sizeof *signals; at++) CALL(SYS_rt_sigaction, signals[at], action, 0, 8);
}

/* Lets through only the calls that are made from our own instruction. */
static void catch_calls(void) {
    size_t site = (size_t)sharkfuzz_call_site, caller = offsetof(struct seccomp_data, instruction_pointer);
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, caller),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, (unsigned)site, 0, 3),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, caller + 4),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, site >> 32, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRAP),
    };
    struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
    CALL(SYS_prctl, PR_SET_NO_NEW_PRIVS, 1);
    /* Without the flag, some kernels make a filtered program slower than on the judge. */
    if (CALL(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &filter) < 0) end_process(1);
}

static void become_worker(void) {
    struct process *process = &SERVER->process;
    clear(&SERVER->pages, sizeof SERVER->pages);
    SERVER->has_started = SERVER->is_imitating = SERVER->slots_used = 0;
    SERVER->cases_left = SERVER->nanoseconds_lost = 0;
    process->first_break = process->current_break = CALL(SYS_brk, 0);
    process->mapping_count = 0;
    renew_process(process);
    for (int stream = 0; stream < 3; stream++) CALL(SYS_fstat, stream, &process->streams[stream]);
    find_regions(&SERVER->pages, SERVER->maps);
    catch_signals();
    catch_calls();
}

/* Returns only in a worker, which must then call start_case. */
static void serve_by_resetting(char *program) {
    reserve(SERVER, sizeof *SERVER, MAP_SHARED | MAP_FIXED_NOREPLACE);
    SERVER->arguments.words[0] = program;
    for (pid_t worker; (worker = copy_process());) {
        struct result result = await_child(worker);
        /* A worker retires with 0, and gives up with 1. */
        if (result.status == 0) continue;
        if (!WIFSIGNALED(result.status) || !SERVER->is_running) {
            /* If the watch killed it between cases, the next case is not to blame. */
            write_result((struct result){.flags = DECLINED});
            end_process(1);
        }
        result.microseconds -= SERVER->process.nanoseconds_before / 1000;
        write_result(result);
        reply();
    }
    become_worker();
}

/* Returns once for each case. */
static inline void start_case(void) {
    long number = SYS_getpid;
    __asm__ volatile("syscall" : "+a"(number) : : "rcx", "r11", "memory");
}
