/* The server's side of the protocol, which run/protocol.rs describes. */

enum { REQUESTS = 3, REPLIES = 4, EXCHANGE = 5 };
enum { RESTART = 1, DECLINED = 2 };
enum { LARGEST_BATCH = 1 << 20, MOST_ARGUMENTS = 1 << 16 };

struct __attribute__((packed)) test_case {
    unsigned arguments_length, input_length;
    char bytes[];
};

struct batch {
    unsigned count, cutoff, slice;
    char cases[LARGEST_BATCH];
};

struct result {
    unsigned status, microseconds, kilobytes, flags, output_lengths[2];
};

/* What `main` gets in place of the server's own arguments. */
struct arguments {
    int count;
    char *words[MOST_ARGUMENTS + 1];
};

static const struct arguments *main_arguments;

static void reply(void) {
    CALL(SYS_write, REPLIES, ".", 1);
}

/* Returns whether there is one. */
static int await_batch(struct batch *batch) {
    unsigned length;
    return CALL(SYS_read, REQUESTS, &length, sizeof length) == sizeof length && length <= sizeof *batch &&
           CALL(SYS_pread64, EXCHANGE, batch, length, 0) == length;
}

/* The first word, the program's name, is there already. */
static void pass_arguments(struct arguments *arguments, struct test_case *test) {
    arguments->count = 1;
    for (unsigned at = 0; at < test->arguments_length; at++) {
        if (arguments->count == MOST_ARGUMENTS) end_process(1);
        if (at == 0 || !test->bytes[at - 1]) arguments->words[arguments->count++] = test->bytes + at;
    }
    arguments->words[arguments->count] = 0;
    main_arguments = arguments;
}
