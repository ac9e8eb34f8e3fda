/* Spares the frequent system calls their signal, which costs more than a small case's own work.
 *
 * libc makes most calls with `mov $NUMBER, %eax; syscall`. Once such a call has been caught, the
 * worker turns the `mov` into a jump to a slot, which goes on to the imitation. */

enum { SLOT_SIZE = 16, SLOT_COUNT = 16, MOVE_SIZE = 5, CALL_SIZE = 2 };
enum { MOVE_TO_EAX = 0xb8, MOVE_TO_ECX = 0xb9, JUMP = 0xe9 };

#pragma GCC visibility push(hidden)
extern char sharkfuzz_slots[SLOT_COUNT][SLOT_SIZE];
/* Takes the call's number in eax and the address after it in ecx. It keeps what the kernel would,
 * and leaves nothing on the program's stack. This file is compiled to use no vector register. */
extern const char sharkfuzz_shortcut[];
long sharkfuzz_imitate(long number, const long *arguments);
#pragma GCC visibility pop

/* The stack is the first 64 KiB of the area STATE. */
__asm__(
    ".pushsection .text\n"
    "sharkfuzz_slots:\n"
    "  .fill 16 * 16, 1, 0xcc\n"
    "sharkfuzz_shortcut:\n"
    "  mov %rsp, %r11; movabs $0x200000010000, %rsp\n"
    "  push %r11; push %rcx; pushfq; push $0\n"
    "  push %r9; push %r8; push %r10; push %rdx; push %rsi; push %rdi\n"
    "  mov %rax, %rdi; mov %rsp, %rsi; call sharkfuzz_imitate\n"
    "  pop %rdi; pop %rsi; pop %rdx; pop %r10; pop %r8; pop %r9\n"
    "  pop %rcx; popfq; pop %rcx; pop %rsp\n"
    "  jmp *%rcx\n"
    ".popsection\n");

struct __attribute__((packed)) instruction {
    unsigned char operation;
    int operand;
};

static struct instruction jump(const char *from, const char *to) {
    return (struct instruction){JUMP, to - (from + sizeof(struct instruction))};
}

/* Returns whether the system allowed it. */
static int write_code(char *place, const void *code, size_t length) {
    char *first = page_of(place);
    if (CALL(SYS_mprotect, first, place + length - first, PROT_READ | PROT_WRITE | PROT_EXEC) < 0) return 0;
    copy(place, code, length);
    CALL(SYS_mprotect, first, place + length - first, PROT_READ | PROT_EXEC);
    return 1;
}

/* `after` is the address that follows the call which was just made. */
static void add_shortcut(int *slots_used, long number, char *after) {
    char *move = after - CALL_SIZE - MOVE_SIZE, *slot = sharkfuzz_slots[*slots_used];
    struct instruction found = *(struct instruction *)move;
    /* Only a static program's code lies so low. */
    int is_near = (size_t)after >> 31 == 0 && (size_t)slot >> 31 == 0;
    if (!is_near || *slots_used == SLOT_COUNT || found.operation != MOVE_TO_EAX || found.operand != number) return;
    struct instruction there[] = {found, {MOVE_TO_ECX, (size_t)after}, jump(slot + 2 * MOVE_SIZE, sharkfuzz_shortcut)};
    struct instruction here = jump(move, slot);
    *slots_used = write_code(slot, there, sizeof there) && write_code(move, &here, sizeof here) ? *slots_used + 1 : SLOT_COUNT;
}
