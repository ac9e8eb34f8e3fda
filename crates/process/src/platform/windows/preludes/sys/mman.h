/* Solutions map their input, or ask for zeroed memory. Here a map is a copy. */
#pragma once
#include <io.h>
#include <stdlib.h>

enum { PROT_NONE, PROT_READ, PROT_WRITE, PROT_EXEC = 4 };
enum {
    MAP_SHARED = 1, MAP_PRIVATE, MAP_ANONYMOUS = 32, MAP_ANON = 32,
    MAP_FILE = 0, MAP_GROWSDOWN = 0, MAP_NORESERVE = 0, MAP_POPULATE = 0, MAP_STACK = 0
};
enum { MADV_NORMAL, MADV_RANDOM, MADV_SEQUENTIAL, MADV_WILLNEED, MADV_HUGEPAGE = 14 };
#define MAP_FAILED ((void *)-1)
#define madvise(start, length, advice) 0
#define munmap(start, length) 0

static __inline__ void *mmap(void *place, size_t length, int rights, int flags, int file, long long offset) {
    /* A map ends with a whole page, and programs read the zeros there. */
    char *start = (char *)calloc(length + 4096, 1);
    size_t filled = 0;
    int more = 1;
    (void)place, (void)rights;
    if (!start || (!(flags & MAP_ANONYMOUS) && _lseeki64(file, offset, 0) < 0)) return MAP_FAILED;
    while (!(flags & MAP_ANONYMOUS) && filled < length && more > 0) {
        more = _read(file, start + filled, length - filled < 1 << 20 ? length - filled : 1 << 20);
        filled += more;
    }
    return start;
}
