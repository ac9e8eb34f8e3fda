## Languages and their tools

language-unknown = there is no language `{ $name }`; there are { $known }
language-not-told = it is not an executable, and its extension names no language; choose one with --lang: { $known }
language-incomplete = [{ $name }]: `run` needs a command, and an allowance a factor of 1 or more
language-family-unknown = [{ $name }]: there is no family `{ $family }`; there are { $known }
tool-missing = `{ $tool }` is not on the PATH; install { $install }
tool-broken = `{ $tool }` does not work; install it again: { $words }

## Building

build-not-executable = it may not be executed; try chmod +x
build-refusal = { $words }{ $ours }{ -newline }
build-over-limit = The compiler took too much time or memory.
build-odd-space = The source has no-break spaces or the like, as text copied from a web page does; the first is { $code } at line { $line }, column { $column }. Replace them with plain spaces.
build-needs-testlib = it needs testlib.h; get it from https://github.com/MikeMirzayanov/testlib and put it beside the source, or name its folder with --include
build-needs-system-header = it needs { $header }, which the judge has and this system lacks, so it cannot be judged here
build-needs-library = it needs { $library }, which is not installed. This adds it for all runs: { $command }
build-needs-package = it needs { $library }, which is not installed. On Debian and Ubuntu, this adds it for all runs: sudo apt install { $package }
build-foreign-library = It uses a library that the judge `{ $judge }` does not offer. If yours does, name it, as in `--judge atcoder`.
build-flag-refused = the compiler refuses the flags `{ $flags }`: { $words }
build-other-standard = It compiles with `--lang { $dialect }`. Give that if your judge offers this standard.
build-helped = It compiles here only with help, and the judge would reject it. Before you submit, { $steps }.
build-step-and = { $first }, and { $second }
build-step-rename = rename the global `{ $name }`
build-step-main = make `main` return `int`
build-step-windows = drop what only Visual C++ has
build-step-headers = include every standard header that it uses
build-old-c = It is C that newer compilers refuse, such as a call of a function that was not declared. It was built as older ones build it; your judge may do either.

## Running

run-cannot-start = cannot run { $program }: { $cause }
run-ended-at-once = it ended at once: { $stderr }
run-too-much-output = more than { $megabytes } MB of output
run-too-much-memory = more than { $megabytes } MB of memory
run-system-out-of-memory = killed at { $megabytes } MB, within its limit, because this machine or container has no more memory
run-too-much-time = more than { $seconds } s of CPU time
run-stopped-early = stopped after { $seconds } s, before its time limit
run-still-waiting = still waiting, long after its { $seconds } s
run-deadlock = it waits for input while the interactor waits for its output
run-exit-code = exit code { $code }
run-signal = signal { $number }
run-signal-segv = SIGSEGV: segmentation fault
run-stack-overflow = the stack ran out
run-signal-abrt = SIGABRT: aborted
run-signal-fpe = SIGFPE: division by zero
run-signal-ill = SIGILL: illegal instruction
run-signal-bus = SIGBUS: bus error
run-signal-trap = SIGTRAP: trap
run-signal-kill = SIGKILL: killed
run-signal-term = SIGTERM: terminated
run-signal-pipe = SIGPIPE: broken pipe
run-signal-xfsz = SIGXFSZ: a file grew too large
run-exception-and-signal = { $exception }, { $signal }
run-boj-allows-time = BOJ gives this language { $seconds } s. If that is your judge, add `--judge boj`.
run-boj-allows-memory = BOJ gives this language { $megabytes } MB. If that is your judge, add `--judge boj`.
run-try-pypy = It ran in CPython. If you submit it as PyPy, add `--lang pypy`.
run-small-stack = Its stack may have run out. This shell or system allows { $megabytes } MB of stack (`ulimit -Hs`), and the judge about { $wanted } MB.
run-fixed-stack = On this system its language gets less stack than on the judge, which gives about { $wanted } MB. If its recursion is deep but not endless, it may pass there.
run-reads-relative-stdin = It reads the relative file `{ $name }`, which only a judge that runs it from / has. Write /dev/stdin.
run-reads-file = It reads the local file `{ $name }`, so each case was put there. The judge would reject it: read standard input before you submit.
run-writes-file = It writes its answer to the local file `{ $name }`, so it was read there. The judge would reject it: print to standard output before you submit.

## Sanitizers

sanitizers-unusable = the sanitizers cannot be used here: { $cause }
sanitizer-at-line = line { $line }: { $what }
sanitizer-outside = an access outside an array
sanitizer-index = an index past the size of a vector or another container
sanitizer-empty = it takes an element of an empty container
sanitizer-freed = it uses memory that has been freed
sanitizer-bad-free = it frees memory twice, or memory that it never allocated
sanitizer-null = an access through a null pointer
sanitizer-wild = an access to memory that is not its own
sanitizer-division = division by zero
sanitizer-stack = the stack ran out under the sanitizers

## Java

java-no-main = No class has a `public static void main(String[] args)`.
java-package = The judge would reject the line `package { $package };`. Remove it before you submit.
java-class-name = The judge would reject the class name `{ $name }`. Rename it to { $wanted } before you submit.
java-short-main = This form of `main` needs JDK 25. If the judge has an older one, put `public static void main(String[] args)` in a class before you submit.
java-io = `IO` needs JDK 25. If the judge has an older one, use `System.out` and `System.in` before you submit.
