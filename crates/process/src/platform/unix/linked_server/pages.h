/* Undoes a case's writes to memory.
 *
 * All that the program could write to is made read-only. The first write to a page faults, and we
 * then note its content and open it for good. After each case, all open pages are put back. */

#include <fcntl.h>

enum { MOST_REGIONS = 64, LONGEST_MAPS = 1 << 16 };

struct region {
    char *start, *end;
    /* A byte for each page. */
    char *is_open;
};

struct open_page {
    char *address;
    /* Null if it was all zeros. */
    const char *content;
};

struct pages {
    struct region regions[MOST_REGIONS];
    struct open_page *open;
    char *contents;
    size_t region_count, open_count, faults;
};

/* The kernel writes to this part of a thread's own data at any time, so it cannot be read-only. */
extern const long __rseq_offset __attribute__((weak));

static char *page_of(const char *address) {
    return (char *)((size_t)address & ~(PAGE - 1UL));
}

static char *read_hexadecimal(char **text) {
    size_t number = 0;
    for (char digit; (digit = *(*text)++) >= '0';) number = number * 16 + (digit & 15) + (digit >= 'a' ? 9 : 0);
    return (char *)number;
}

/* Lists the writable memory. All that is shared is the server's own. */
static void find_regions(struct pages *pages, char *maps) {
    long descriptor = CALL(SYS_openat, AT_FDCWD, "/proc/self/maps", O_RDONLY), length = 0, more;
    while ((more = CALL(SYS_read, descriptor, maps + length, LONGEST_MAPS - length)) > 0) length += more;
    if (more < 0 || length == LONGEST_MAPS) end_process(1);
    CALL(SYS_close, descriptor);
    for (char *line = maps; line < maps + length; line++) {
        char *start = read_hexadecimal(&line), *end = read_hexadecimal(&line);
        if (line[1] == 'w' && line[3] == 'p') {
            if (line[2] == 'x' || pages->region_count == MOST_REGIONS) end_process(1);
            pages->regions[pages->region_count++] = (struct region){start, end, 0};
        }
        while (*line != '\n') line++;
    }
}

/* The kernel grows a stack unseen, so we map at once all that it may grow to. */
static void extend_stack(struct region *stack) {
    struct rlimit limit;
    if (CALL(SYS_getrlimit, RLIMIT_STACK, &limit) < 0 || limit.rlim_cur > 1UL << 32) end_process(1);
    char *lowest = page_of(stack->end - limit.rlim_cur + PAGE - 1);
    if (lowest < stack->start) stack->start = reserve(lowest, stack->start - lowest, MAP_PRIVATE | MAP_FIXED_NOREPLACE);
}

static void note_page(struct pages *pages, struct region *region, char *page) {
    char *is_open = &region->is_open[(page - region->start) / PAGE];
    if (*is_open) return;
    long any = 0;
    for (const long *word = (const long *)page; word < (const long *)(page + PAGE); word++) any |= *word;
    *is_open = 1;
    pages->open[pages->open_count++] = (struct open_page){page, any ? pages->contents : 0};
    if (!any) return;
    copy(pages->contents, page, PAGE);
    pages->contents += PAGE;
}

static void protect(char *start, char *end) {
    if (start < end && CALL(SYS_mprotect, start, end - start, PROT_READ) < 0) end_process(1);
}

/* From now on every write must come to open_page. `stack` is any address in the program's stack. */
static void protect_pages(struct pages *pages, const char *stack) {
    char *thread;
    __asm__("mov %%fs:0, %0" : "=r"(thread));
    char *kernel_page = &__rseq_offset ? page_of(thread + __rseq_offset) : 0;
    struct region *const last = pages->regions + pages->region_count;
    size_t total = 0;
    for (struct region *region = pages->regions; region < last; region++) {
        if (region->start <= stack && stack < region->end) extend_stack(region);
        total += region->end - region->start;
    }
    pages->contents = reserve(PLACE_OF(PAGE_CONTENTS), total, MAP_PRIVATE);
    pages->open = reserve(PLACE_OF(PAGE_LIST), total / PAGE * sizeof *pages->open, MAP_PRIVATE);
    char *marks = reserve(PLACE_OF(PAGE_MARKS), total / PAGE, MAP_PRIVATE);
    for (struct region *region = pages->regions; region < last; region++) {
        region->is_open = marks;
        marks += (region->end - region->start) / PAGE;
        int is_shared = region->start <= kernel_page && kernel_page < region->end;
        if (is_shared) note_page(pages, region, kernel_page);
        protect(region->start, is_shared ? kernel_page : region->end);
        if (is_shared) protect(kernel_page + PAGE, region->end);
    }
}

/* Returns whether a fault at `address` was only a first write. */
static int open_page(struct pages *pages, const char *address) {
    for (struct region *region = pages->regions; region < pages->regions + pages->region_count; region++) {
        if (address < region->start || address >= region->end) continue;
        if (region->is_open[(address - region->start) / PAGE]) return 0;
        /* Faults are slow, so a program that writes far and wide gets larger steps. */
        size_t step = ++pages->faults < 128 ? PAGE : pages->faults < 512 ? 16 * PAGE : 256 * PAGE;
        char *start = (char *)((size_t)address & ~(step - 1)), *end = start + step;
        if (start < region->start) start = region->start;
        if (end > region->end) end = region->end;
        if (CALL(SYS_mprotect, start, end - start, PROT_READ | PROT_WRITE) < 0) end_process(1);
        for (char *page = start; page < end; page += PAGE) note_page(pages, region, page);
        return 1;
    }
    return 0;
}

static void restore_pages(const struct pages *pages) {
    for (const struct open_page *page = pages->open; page < pages->open + pages->open_count; page++) {
        if (page->content) copy(page->address, page->content, PAGE);
        else clear(page->address, PAGE);
    }
}
