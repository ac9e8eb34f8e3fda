/* Solutions include this to raise a limit, and sharkfuzz has set those already. */
#pragma once

typedef unsigned long long rlim_t;
struct rlimit {
    rlim_t rlim_cur, rlim_max;
};
enum { RLIMIT_CPU, RLIMIT_FSIZE, RLIMIT_DATA, RLIMIT_STACK, RLIMIT_CORE, RLIMIT_RSS, RLIMIT_AS = 9 };
#define RLIM_INFINITY (~0ULL)

static __inline__ int getrlimit(int resource, struct rlimit *limit) {
    (void)resource;
    limit->rlim_cur = limit->rlim_max = RLIM_INFINITY;
    return 0;
}

static __inline__ int setrlimit(int resource, const struct rlimit *limit) {
    (void)resource, (void)limit;
    return 0;
}
