//! Nothing that one case of C or C++ does can be seen by the next.
#![cfg(all(target_os = "linux", target_arch = "x86_64", not(feature = "portable")))]

use std::time::Duration;

use sharkfuzz_core::{Isolation, Request, Verdict};

use crate::harness::{assert_as_fresh, at, build, needs, printed, run_all};

#[test]
fn memory_of_every_kind() {
    needs!("gcc");
    let text = r#"#include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        #include <unistd.h>
        int zero, seven = 7, huge[50000000], large[300000] = {1}, constructed;
        _Thread_local int own = 3;
        __attribute__((constructor)) void construct(void) { constructed++; }
        /* Adds up what is there, and leaves something else. */
        __attribute__((noinline)) long spoil(volatile char *bytes, long length, int step) {
            long sum = 0;
            for (long at = 0; at < length; at += step) sum += bytes[at], bytes[at] = 1;
            return sum;
        }
        __attribute__((noinline)) long on_stack(int n) { char bytes[n + 65536]; return spoil(bytes, n, 64); }
        int main() {
            static int calls;
            int n;
            scanf("%d", &n);
            printf("%d %d %d %d %d %d\n", zero++, seven++, calls++, own++, constructed, rand());
            printf("%ld %ld\n", spoil((char *)huge, 90L * n, 40009), spoil((char *)large, n % 1200000, 4));
            char *grown = realloc(malloc(n), 2 * n);
            printf("%ld %ld\n", spoil(grown + 64, 2 * n - 64, 64), on_stack(n));
            char *start = sbrk(n);
            printf("%ld %d\n", spoil(start, n, 64), getenv("MARK") != 0);
            setenv("MARK", "1", 1);
            if (n == 666) fflush(stdout), *(volatile int *)0 = 1;
        }"#;
    let inputs = ["100", "2000000", "100", "666", "50000", "700000", "100"];
    assert_as_fresh(&build("a.c", text), &inputs, Isolation::Reset);
}

#[test]
fn streams_and_the_state_of_the_processor() {
    needs!("g++");
    let text = r#"#include <bits/stdc++.h>
        using namespace std;
        map<int, int> seen{{1, 1}};
        mt19937 generator;
        int main() {
            int n = -1;
            if (cin.peek() != '2') ios::sync_with_stdio(false);
            cin >> n;
            volatile double one = 1;
            cout << seen[1]++ << generator() << ' ' << setprecision(20) << one / 10 << ' ' << 255 << '\n';
            cerr << "trace " << n << '\n';
            fesetround(FE_DOWNWARD);
            cout << hex << string(max(n, 0), 'x');
            clog << string(max(n, 0), 'y');
            if (n == 3) fclose(stdin), cout.setstate(ios::badbit);
            if (n == 4) throw runtime_error("four");
            if (n == 5) _Exit(0);
        }"#;
    let inputs = ["1 unread", "2 unread", "", "3", "4", "5", "100000", "300000", "1"];
    assert_as_fresh(&build("a.cpp", text), &inputs, Isolation::Reset);
}

#[test]
fn what_cannot_be_undone_goes_to_the_fork_server() {
    needs!("gcc");
    let text = r#"#include <pthread.h>
        #include <signal.h>
        #include <stdio.h>
        #include <sys/stat.h>
        #include <unistd.h>
        void *work(void *unused) { puts("thread"); return 0; }
        int main() {
            pthread_t thread;
            switch (getchar()) {
            case 't': pthread_create(&thread, 0, work, 0); pthread_join(thread, 0); break;
            case 's': printf("%d", signal(SIGTERM, SIG_IGN) == SIG_IGN); break;
            case 'd': printf("%d", dup(0)); break;
            case 'a': printf("%d", alarm(100)); break;
            case 'f': printf("%d", mkdir("mark", 0700)); break;
            default: puts("plain");
            }
        }"#;
    for input in ["t", "s", "d", "a", "f"] {
        assert_as_fresh(&build("a.c", text), &[input; 3], Isolation::Copied);
    }
    let outcomes = run_all(&build("a.c", text), &["p", "p", "t", "p"], Request::default());
    let seen = Vec::from_iter(outcomes.iter().map(|it| (printed(it), it.isolation)));
    let plain = ("plain\n".to_owned(), Isolation::Reset);
    assert_eq!(seen, [plain.clone(), plain.clone(), ("thread\n".into(), Isolation::Copied), plain]);
}

#[test]
fn a_hang_in_a_batch_is_stopped_alone_and_its_server_is_kept() {
    needs!("gcc");
    let text = r#"#include <stdio.h>
        int main() { int c = getchar(); putchar(c); fputc(c, stderr); for (volatile int i = 0; c == 'h';) i++; }"#;
    let program = build("a.c", text);
    for isolation in [Isolation::Reset, Isolation::Copied] {
        let request = Request { cutoff: Some(Duration::from_millis(20)), ..at(isolation) };
        let inputs = ["a", "b", "h", "c", "h", "h", "d"];
        for (outcome, input) in run_all(&program, &inputs, request).iter().zip(inputs) {
            let verdict = if input == "h" { Verdict::TimeLimit } else { Verdict::Accepted };
            assert_eq!(
                (outcome.verdict, &*outcome.stderr, outcome.isolation),
                (verdict, input, isolation)
            );
        }
    }
}

#[test]
fn an_unset_variable_finds_the_same_leftovers_as_in_a_fresh_process() {
    needs!("gcc");
    // Addresses differ from run to run, so only which words are zero is compared. What `scanf`
    // leaves has a file's dates in it, so it comes last, as dirt for the next case.
    let text = r#"#include <stdio.h>
        #define SHOW(count) volatile long a[count]; for (int i = 0; i < count; i++) putchar(a[i] ? 'x' : '.');
        __attribute__((noinline)) void deeper(void) { SHOW(600) }
        int main() { SHOW(8) deeper(); int n; scanf("%d", &n); }"#;
    assert_as_fresh(&build("a.c", text), &["1", "22"], Isolation::Reset);
}
