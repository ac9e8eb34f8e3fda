/* The system calls that a case may make and still be undone: its standard streams, its memory and
 * the clocks. Any other is declined. */

#include <asm/ioctls.h>
#include <linux/futex.h>
#include <sys/stat.h>
#include <sys/sysinfo.h>
#include <sys/uio.h>
#include <time.h>

enum { OUTPUT_ROOM = 1 << 18, MOST_MAPPINGS = 4096 };

/* TCGETS2, by which `isatty` asks since glibc 2.42. Its name needs headers that clash with libc's. */
static const unsigned NEW_TCGETS = 0x802c542a;

/* No system call gives this. */
static const long DECLINE = -4096;

struct output {
    /* What does not fit in `bytes` goes to the real stream. */
    size_t length;
    char bytes[OUTPUT_ROOM];
};

/* What the kernel would know of the running case. */
struct process {
    /* Null if it is on the real stream. */
    const char *input;
    long input_length, input_offset;
    struct output outputs[2];
    struct stat streams[3];
    char is_closed[3];
    long first_break, current_break, nanoseconds_before;
    struct iovec mappings[MOST_MAPPINGS];
    size_t mapping_count;
};

static long cpu_nanoseconds(void) {
    struct timespec time;
    CALL(SYS_clock_gettime, CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * 1000000000 + time.tv_nsec;
}

/* The kernel does not fault on a page that we have made read-only; it just fails. */
static void make_writable(char *start, size_t length) {
    for (volatile char *at = start; at < start + length; at = page_of((char *)at) + PAGE) *at = *at;
}

static long read_input(struct process *process, char *to, size_t most) {
    size_t left = process->input_offset < process->input_length ? process->input_length - process->input_offset : 0;
    long length = most < left ? most : left;
    if (process->input) {
        copy(to, process->input + process->input_offset, length);
    } else if (length) {
        make_writable(to, length);
        if (CALL(SYS_pread64, 0, to, length, process->input_offset) != length) return DECLINE;
    }
    process->input_offset += length;
    return length;
}

static long write_output(struct process *process, int descriptor, const char *from, size_t length) {
    struct output *output = &process->outputs[descriptor - 1];
    if (length > 1 << 30) return DECLINE;
    size_t room = output->length < OUTPUT_ROOM ? OUTPUT_ROOM - output->length : 0;
    size_t kept = length < room ? length : room, rest = length - kept;
    copy(output->bytes + OUTPUT_ROOM - room, from, kept);
    if (rest && CALL(SYS_write, descriptor, from + kept, rest) != (long)rest) return DECLINE;
    output->length += length;
    return length;
}

static long write_pieces(struct process *process, int descriptor, const struct iovec *pieces, long count) {
    long total = 0;
    for (const struct iovec *piece = pieces; piece < pieces + count; piece++) {
        if (write_output(process, descriptor, piece->iov_base, piece->iov_len) == DECLINE) return DECLINE;
        total += piece->iov_len;
    }
    return total;
}

static long seek(struct process *process, int descriptor, long offset, int whence) {
    if (descriptor == 1 && whence == SEEK_CUR && offset == 0) return process->outputs[0].length;
    if (descriptor != 0 || whence < SEEK_SET || whence > SEEK_END) return DECLINE;
    offset += whence == SEEK_SET ? 0 : whence == SEEK_CUR ? process->input_offset : process->input_length;
    return offset < 0 ? -EINVAL : (process->input_offset = offset);
}

static long describe(const struct process *process, int descriptor, struct stat *to) {
    copy(to, &process->streams[descriptor], sizeof *to);
    to->st_size = descriptor == 0 ? process->input_length : descriptor == 1 ? (long)process->outputs[0].length : 0;
    to->st_blocks = (to->st_size + PAGE - 1) / PAGE * (PAGE / 512);
    return 0;
}

static long stream_call(struct process *process, long number, int descriptor, const long *a) {
    if (descriptor < 0 || descriptor > 2 || process->is_closed[descriptor]) return DECLINE;
    switch (number) {
    case SYS_read: return descriptor == 0 ? read_input(process, (char *)a[1], a[2]) : DECLINE;
    case SYS_write: return descriptor ? write_output(process, descriptor, (char *)a[1], a[2]) : DECLINE;
    case SYS_writev: return descriptor ? write_pieces(process, descriptor, (struct iovec *)a[1], (int)a[2]) : DECLINE;
    case SYS_lseek: return seek(process, descriptor, a[1], a[2]);
    case SYS_fstat: return describe(process, descriptor, (struct stat *)a[1]);
    case SYS_newfstatat:
        return a[3] & AT_EMPTY_PATH && !*(char *)a[1] ? describe(process, descriptor, (struct stat *)a[2]) : DECLINE;
    case SYS_ioctl: return a[1] == TCGETS || (unsigned)a[1] == NEW_TCGETS ? -ENOTTY : DECLINE;
    case SYS_close: return process->is_closed[descriptor] = 1, 0;
    default: return DECLINE;
    }
}

/* Memory beyond what the program started with is really mapped and unmapped, so that a stray access
 * crashes where it would in a fresh process. */
static long memory_call(struct process *process, long number, const long *a) {
    if (number == SYS_brk) {
        if (a[0] && a[0] < process->first_break) return DECLINE;
        return process->current_break = CALL(SYS_brk, a[0]);
    }
    struct iovec *mapping = process->mappings + process->mapping_count;
    if (number == SYS_mmap) {
        int is_plain = !a[0] && (a[3] & ~MAP_NORESERVE) == (MAP_PRIVATE | MAP_ANONYMOUS);
        if (!is_plain || process->mapping_count == MOST_MAPPINGS) return DECLINE;
    } else {
        do {
            if (mapping-- == process->mappings) return DECLINE;
        } while ((long)mapping->iov_base != a[0] || (long)mapping->iov_len != a[1]);
        if (number == SYS_mremap && a[3] & ~MREMAP_MAYMOVE) return DECLINE;
    }
    long result = CALL(number, a[0], a[1], a[2], a[3], a[4], a[5]);
    if (result < 0) return result;
    if (number == SYS_munmap) *mapping = process->mappings[--process->mapping_count];
    else *mapping = (struct iovec){(void *)result, number == SYS_mmap ? a[1] : a[2]};
    process->mapping_count += number == SYS_mmap;
    return result;
}

static long read_clock(const struct process *process, int clock, struct timespec *time) {
    make_writable((char *)time, sizeof *time);
    if (clock < 0) return DECLINE;
    if (clock != CLOCK_PROCESS_CPUTIME_ID && clock != CLOCK_THREAD_CPUTIME_ID) return CALL(SYS_clock_gettime, clock, time);
    long nanoseconds = cpu_nanoseconds() - process->nanoseconds_before;
    *time = (struct timespec){nanoseconds / 1000000000, nanoseconds % 1000000000};
    return 0;
}

/* What the system call with the arguments `a` would give, or DECLINE. */
static long imitate_call(struct process *process, long number, const long *a) {
    switch (number) {
    case SYS_brk:
    case SYS_mmap:
    case SYS_mremap:
    case SYS_munmap: return memory_call(process, number, a);
    case SYS_clock_gettime: return read_clock(process, a[0], (struct timespec *)a[1]);
    case SYS_getrandom: return make_writable((char *)a[0], a[1]), CALL(number, a[0], a[1], a[2]);
    case SYS_sysinfo: return make_writable((char *)a[0], sizeof(struct sysinfo)), CALL(number, a[0]);
    case SYS_getpid:
    case SYS_gettid: return CALL(number);
    /* There is no other thread to wake, and no blocked signal. */
    case SYS_futex: return a[1] == FUTEX_WAKE_PRIVATE ? 0 : DECLINE;
    case SYS_rt_sigprocmask: return a[0] == SIG_UNBLOCK && !a[2] ? 0 : DECLINE;
    default: return stream_call(process, number, a[0], a);
    }
}

/* Takes back all that the last case got from the kernel. */
static void renew_process(struct process *process) {
    for (; process->mapping_count; process->mapping_count--) {
        const struct iovec *mapping = &process->mappings[process->mapping_count - 1];
        CALL(SYS_munmap, mapping->iov_base, mapping->iov_len);
    }
    if (process->current_break != process->first_break) process->current_break = CALL(SYS_brk, process->first_break);
    process->input_offset = process->outputs[0].length = process->outputs[1].length = 0;
    clear(process->is_closed, sizeof process->is_closed);
}
