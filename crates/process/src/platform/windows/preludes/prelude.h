/* Read before C and C++ on Windows. It includes nothing, so it takes no name from the program. */
#pragma GCC system_header

#ifdef _WIN64
/* The usual handlers need more stack than is left. Under Wine the program would then exit with 0. */
void *sharkfuzz_add_handler(unsigned, int (*)(unsigned **)) __asm__("AddVectoredExceptionHandler");
int sharkfuzz_terminate(long long, unsigned) __asm__("TerminateProcess");

static int sharkfuzz_on_exception(unsigned **exception) {
    const unsigned stack_overflow = 0xC00000FD;
    if (**exception == stack_overflow) sharkfuzz_terminate(-1, stack_overflow);
    return 0;
}

__attribute__((constructor(101))) static void sharkfuzz_start(void) {
    sharkfuzz_add_handler(1, sharkfuzz_on_exception);
}
#endif

/* What a judge's C library has. A name is lent only once the compiler has missed it. */
#ifdef SHARKFUZZ_LACKS_ushort
typedef unsigned short ushort;
#endif
#ifdef SHARKFUZZ_LACKS_uint
typedef unsigned uint;
#endif
#ifdef SHARKFUZZ_LACKS_ulong
typedef unsigned long long ulong;
#endif
#ifdef SHARKFUZZ_LACKS_u_int32_t
typedef unsigned u_int32_t;
#endif
#ifdef SHARKFUZZ_LACKS_u_int64_t
typedef unsigned long long u_int64_t;
#endif
#ifdef SHARKFUZZ_LACKS_bzero
#define bzero(start, length) __builtin_memset(start, 0, length)
#endif

/* The 48 bits that POSIX gives `drand48`. */
static __inline__ unsigned long long *sharkfuzz_state(void) {
    static unsigned long long state;
    return &state;
}
static __inline__ long long sharkfuzz_draw(void) {
    return *sharkfuzz_state() = (*sharkfuzz_state() * 0x5DEECE66DULL + 11) & 0xFFFFFFFFFFFFULL;
}
#ifdef SHARKFUZZ_LACKS_random
static __inline__ long long random(void) { return sharkfuzz_draw() >> 17; }
#endif
#ifdef SHARKFUZZ_LACKS_lrand48
static __inline__ long long lrand48(void) { return sharkfuzz_draw() >> 17; }
#endif
#ifdef SHARKFUZZ_LACKS_drand48
static __inline__ double drand48(void) { return sharkfuzz_draw() / 281474976710656.0; }
#endif
#ifdef SHARKFUZZ_LACKS_srandom
static __inline__ void srandom(unsigned seed) { *sharkfuzz_state() = seed * 0x10000ULL + 0x330E; }
#endif
#ifdef SHARKFUZZ_LACKS_srand48
static __inline__ void srand48(unsigned seed) { *sharkfuzz_state() = seed * 0x10000ULL + 0x330E; }
#endif
