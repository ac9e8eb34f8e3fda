/* System calls and copying, without libc. A solution may have its own `read` or `memcpy`, and may
 * have overwritten libc's data. */

#include <errno.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { PAGE = 4096 };

#define CALL(...) CALL_WITH_SIX(__VA_ARGS__, 0, 0, 0, 0, 0, 0, 0)
#define CALL_WITH_SIX(number, a, b, c, d, e, f, ...) \
    sharkfuzz_call(number, (long)(a), (long)(b), (long)(c), (long)(d), (long)(e), (long)(f))

#ifdef __x86_64__

#pragma GCC visibility push(hidden)
/* Gives the negated errno on failure. */
long sharkfuzz_call(long number, long, long, long, long, long, long);
/* Just after our only system call instruction. */
extern const char sharkfuzz_call_site[];
void sharkfuzz_return_from_signal(void);
long sharkfuzz_on_stack(void *argument, long (*function)(void *), char *top);
#pragma GCC visibility pop

__asm__(
    ".pushsection .text\n"
    "sharkfuzz_return_from_signal:\n"
    "  mov $15, %eax; jmp 1f\n"
    "sharkfuzz_call:\n"
    "  mov %rdi, %rax; mov %rsi, %rdi; mov %rdx, %rsi; mov %rcx, %rdx\n"
    "  mov %r8, %r10; mov %r9, %r8; mov 8(%rsp), %r9\n"
    "1: syscall\n"
    "sharkfuzz_call_site:\n"
    "  ret\n"
    "sharkfuzz_on_stack:\n"
    "  push %rbp; mov %rsp, %rbp; mov %rdx, %rsp; call *%rsi; leave; ret\n"
    ".popsection\n");

static inline void copy(void *to, const void *from, size_t length) {
    __asm__ volatile("rep movsb" : "+D"(to), "+S"(from), "+c"(length) : : "memory");
}

static inline void clear(void *to, size_t length) {
    __asm__ volatile("rep stosb" : "+D"(to), "+c"(length) : "a"(0) : "memory");
}

static inline void clear_scratch_registers(void) {
    __asm__ volatile(".irp r, eax, ecx, edx, esi, edi, r8d, r9d, r10d, r11d\n xor %%\\r, %%\\r\n.endr"
                     : : : "rax", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11", "cc");
}

#else

static long sharkfuzz_call(long number, long a, long b, long c, long d, long e, long f) {
    long result = syscall(number, a, b, c, d, e, f);
    return result == -1 ? -errno : result;
}

static long sharkfuzz_on_stack(void *argument, long (*function)(void *), char *top) {
    (void)top;
    return function(argument);
}

#endif

static void end_process(int code) {
    for (;;) CALL(SYS_exit_group, code);
}

/* Our memory lies far from the program's, where no index out of range can reach it. */
enum area { STATE, OWN_STACK, ARGUMENTS, PAGE_CONTENTS, PAGE_LIST, PAGE_MARKS };
#define PLACE_OF(area) ((void *)(size_t)(0x200000000000ULL + (area) * 0x10000000000ULL))

/* Zeroed memory that costs nothing until it is used. Unless the flags insist, `place` is a hint. */
static void *reserve(void *place, size_t length, int flags) {
    long address = CALL(SYS_mmap, place, length, PROT_READ | PROT_WRITE, flags | MAP_ANONYMOUS | MAP_NORESERVE, -1);
    if ((size_t)address > -(size_t)PAGE || (flags & MAP_FIXED_NOREPLACE && address != (long)place)) end_process(1);
    return (void *)address;
}
