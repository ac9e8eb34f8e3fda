### A long message is wrapped with an indent. A real line break is `{ -newline }`.

## Pieces that all parts share

-newline = { "\u000A" }
verbatim = { $text }
at = { $place }: { $what }
cases = { $count } { $count ->
    [one] case
   *[other] cases
}
bytes = { $count } { $count ->
    [one] byte
   *[other] bytes
}
cannot-read = cannot read { $path }: { $cause }
cannot-write = cannot write { $path }: { $cause }
cannot-create = cannot create { $path }: { $cause }
interrupted = interrupted

## Verdicts

verdict-accepted = no failure found
verdict-wrong-answer = wrong answer
verdict-time-limit = time limit exceeded
verdict-memory-limit = memory limit exceeded
verdict-output-limit = output limit exceeded
verdict-runtime-error = runtime error
verdict-compile-error = compile error
verdict-flaky = a failure that does not repeat
complaint = { $verdict } ({ $reason })
complaint-with-stderr = { $complaint }{ -newline }{ $stderr }
generated-case = generated case { $index }

## Comparing outputs

token-differs = token { $place } is `{ $actual }`, not `{ $expected }`
token-missing = the output ends before token { $place }, which is `{ $expected }`
token-surplus = token { $place } is `{ $actual }`, after the end of the answer
nothing-printed = it prints nothing
spacing-differs = line { $line } differs in its spaces or line breaks
accepted-by-option = `{ $option }` would accept this output. Give it if your judge does.
rejected-by-lines = Its spaces or line breaks differ from the right answer's. That is accepted here,
    but `--compare lines` would reject it, as BOJ does.
debug-output = The right answer is there, amid other output: debug output is the cause. Remove it,
    or print it on stderr.
perhaps-debug-output = The right answer is there, amid other output. If that is debug output, it is
    the cause.

## The reference

no-reference = there is no reference: give --reference, or add a `correct*` file
reference-failed = the reference failed: { $complaint }
reference-too-slow = it is too slow, and a longer --time would wait longer for it
reference-answered-nothing = the reference answered no case: { $complaint }
reference-missed = The reference gave no answer on the larger cases: { $why }.
reference-varies = the reference gave two different answers to the same input
checker-rejects-reference = the checker rejects the reference's own answer

## Stored cases

sample-case = sample { $name }
stored-case = stored case { $name }
given-input = the given input
stored-case-skipped = a stored case was skipped: { $why }
unchecked-case-skipped = { $path } was skipped: it was edited with nothing to say that it is legal.
    A --validator or a --spec can approve it
reference-failed-on-stored = { $has_answer ->
    [1] the stored case { $name } is judged by its stored answer alone, since { $why }
   *[0] the stored case { $name } was skipped, since { $why }
}
reference-contradicts-stored = the reference disagrees with the stored answer of { $name }; either
    answer is accepted
saved-answer-is-stale = the reference no longer gives the saved answer of { $name }, so its new one
    counts; --refresh-answers saves that
stored-cases-left = The run ended before every stored case had been replayed.

## Confirming and shrinking

verdict-disagreement = another solution disagrees
verdict-untested = no case was run
unconfirmed = It got { $verdict } on { $origin }, but the run ended before that was confirmed.
speculative-case = It was found on a case beyond the problem's own, which the validator approves. If
    the statement promises something that the validator does not check, hold the input to that.
needed-fresh-processes = It behaved differently in a warm process, so it got a fresh one for every case.
flaky = The same input does not always fail. Look for uninitialised memory, an index out of bounds,
    hash order, random numbers or threads.
depends-on-hash-order = It passes this input with another hash seed, so its answer depends on the
    order of a set. A judge chooses that seed anew for each run.
while-shrinking = on the shrunk input
slow-not-stuck = The program is slow, not stuck: it ends after { $seconds } s on this input, the
    slowest of those it finished.
not-shrunk-since-slow = It was not shrunk, since a smaller input only makes a slow program faster.
not-shrunk-for-want-of-answers = It was not shrunk, since nothing gives the answer to a smaller input.
    A --reference would, even a brute force.
smaller-inputs-within-limit = The smaller inputs that were tried stay within the limit.
smaller-inputs-unreliable = Smaller inputs did not fail reliably, so this one is shown as it was found.
smaller-input-passed-over = A smaller input was passed over because { $why }

## Errors and warnings of the command line

label-error = error
label-warning = warning
standard-input = standard input
standard-output = standard output
not-overwritten = { $path } is not an .{ $extension } file, so it was not overwritten
no-workers = cannot start the workers: { $cause }
no-solution = there is no file { $path }, nor a built-in solver of that name
no-sources = there is no source file in { $folder }
no-folder = there is no folder { $folder }
no-mistake = there is no known mistake `{ $name }`; `sharkfuzz list` shows them all
no-solver = there is no built-in solver `{ $name }`; `sharkfuzz list` shows them all
reference-does-not-compile = the reference { $path } does not compile:{ -newline }{ $words }
only-for-baby-shark = --size, --profile and --exhaustive are for Baby Shark only
shard-needs-seed = --shard needs --seed, so that all shards split the same run
needs = this needs { $what }
needs-solution = a solution to check
needs-cases = a generator or a spec: --spec, --generator, or a generator* file in the folder
needs-cases-to-learn = cases to learn from: sample files, --generator or --problem
needs-rules = a validator or a spec: --spec, --validator, or validator.cpp in the folder
needs-reference = a reference: --reference, or a correct* file in the folder
needs-against = the wrong solutions to catch: --against SOLUTION...
not-saved = the case was not saved: { $why }
save-fixed-over-input = --save-fixed writes a copy, but { $path } is one of this run's own files
save-fixed-of-several = --save-fixed takes one solution
answers-refreshed = refreshed { $count } saved { $count ->
    [one] answer
   *[other] answers
}
no-answer-written = { $name } has no .out file, since the reference could not answer it
export-no-cases = this problem has no fixed cases to export; `sharkfuzz gen --out` writes generated ones
gen-all-refused = no legal case was made in { $count } tries; the validator or the spec refused them all
seed = seed { $seed }
wrote = wrote { $cases } to { $folder }
legal = legal
watching = Watching for the next save. Ctrl-C ends it.

usage-error = { $what }{ -newline }{ -newline }For more information, try --help.
usage-unknown-option = there is no option or argument { $option }
usage-unknown-command = there is no command { $name }
usage-missing = this needs { $option }
usage-conflict = { $option } cannot be used with { $other }
usage-no-value = { $option } needs a value
usage-bad-value = { $option } cannot be `{ $value }`: { $why }
usage-choices = give one of { $choices }
usage-whole-number = give a whole number in the allowed range
value-sides = give one N from 2 to 20, or a rising range such as 2..6
value-shard = give K/N with K from 1 to N, such as 2/8
value-time = give a time such as 500ms or 30s, or 0
value-time-above-zero = give a time above zero, such as 500ms, 2s or 10m
value-bytes = give a size above zero, such as 256M or 1G
value-tolerance = give a number from 0 to below 1, such as 1e-6
value-flags = a quotation mark is not closed

## merge

merge-not-whole = this is not the whole output of `check --shard K/N --json`: { $cause }
merge-newer-format = its format is { $format }, which takes a newer sharkfuzz
merge-broken-shard = this shard ended with an error: { $error }
merge-interrupted = this shard was interrupted; run it again
merge-no-such-shard = there is no shard { $shard }
merge-altered = the input for { $solution } is not the one that was found, and may be illegal
merge-other-run = { $one } and { $other } are not from one run: they differ in their { $what }
merge-repeated = shard { $shard } is repeated: { $one } and { $other }
merge-missing = missing shards: { $shards }
merge-shared-number-of-shards = number of shards
merge-shared-seed = seed
merge-shared-solutions = solutions
merge-shared-generator-version = generator version
merge-shared-options = options
merge-shared-time-budget = time budget
merge-shared-programs = programs
merge-shared-stored-cases = stored cases
merge-shared-sharkfuzz-version = sharkfuzz version

## distil and list

distil-not-empty = { $folder } is not empty; distil writes to a new folder
distil-no-cases = there is no .in file in { $folder }
distil-caught = They fail { $caught } of the { $all } solutions that compile.
distil-survived = Survived: { $solution } ({ $verdict }, after { $cases })
list-solvers = Solvers
list-mistakes = Known mistakes
list-profiles = Profiles
list-languages = Languages
list-found = found

## Progress

progress-building = building
progress-searching = searching [{ $bar }] { $cases }
progress-shrinking = found a failure; shrinking it
progress-shrinking-further = looking for a smaller input, and for the cause
progress-mending = looking for the faulty line

## The labels at the left of a result. Each must fit in nine columns.

label-input = Input
label-shrunk = Shrunk
label-expected = Expected
label-actual = Actual
label-output = Output
label-outputs = Outputs
label-why = Why
label-stderr = Stderr
label-dialogue = Dialogue
label-growth = Growth
label-meals = Meals
label-meal = Meal { $number }
label-the-end = The end
label-mistake = Mistake
label-or-mistake = Or
label-fix = Fix
label-trace = Trace
label-line = Line { $line }
label-passes = Passes
label-patch = Patch
label-lead = Lead
label-note = Note
label-saved = Saved
label-repeat = Repeat
label-compared = Compared
label-agreed = Agreed
label-timed = Timed
label-slowest = Slowest
label-slow = Slow
label-case = Case

## Results

number = { $number }
list = { $items }
equals = { $name } = { $size }
nothing = (nothing)
more-lines = ... and { $count } more { $count ->
    [one] line
   *[other] lines
}
failed-on = { $verdict } on { $origin }
failed-on-case = { $verdict } on case { $case }
failed-on-stored = { $verdict } on case { $case }, a stored one
failed-on-saved = { $verdict } on case { $case }, a saved one
failed-on-generated = { $verdict } on case { $case }, a generated one
input-proved = { $size }; proved to be the smallest that fails
input-local = { $size }; nothing smaller was found
input-as-found = { $size }; not shrunk
input-stopped = { $size }; shrinking stopped early
smaller-found = A smaller input fails too. This is the final result:
may-be-illegal = No validator or spec has seen this input, so make sure that it is legal.
saved-by-merge = not yet: `merge` saves the finds of shards
nothing-to-shrink = It passes this input, so there is nothing to shrink.
nobody-knows = With no reference, nothing says which is right.
dialogue-legend = > what it wrote, < what it was told
diff-expected = - expected
diff-actual = + actual
diff-legend = { $minus } against { $plus }{ $line ->
    [1] { "" }
   *[other] , from line { $line }
}
diff-totals = ... { $expected } { $expected ->
    [one] line
   *[other] lines
} expected in all, { $printed } printed
named-mistake = { $id } (the same answers on { $probes } probes). { $summary }
board-right = right
board-yours = yours
board-legend = S start, 1 2 3 meals in order, # fish not eaten, . water
trace-heading = meal  cell      fish  distance  size   time
growth-power = Its time grows about as { $shape }, and passes the limit near { $name } = { $size }.
growth-explosive = Its time grows faster than any usual power, as 2^{ $name } would, and is over the
    limit at { $name } = { $size }.
growth-unclear = It is over the limit at { $name } = { $size }. These times are too few or too uneven
    to tell how it grows.
nearest-pass = It is right on this input, which is much like the failing one:
patch = With this edit it passes { $cases }:
patch-of-mistake = The mistake { $id } is at line { $line }. With this edit it passes { $cases }:
fixed-saved = The mended copy is in { $path }.

passed = no failure in { $cases }
passed-with-time = no failure in { $cases }; the slowest took { $time }
passed-until-stopped = interrupted after { $cases }
covered-agreed = { $cases } compared only with the other solutions
covered-timed = { $cases } whose answers were not compared
time-on = { $time } on { $size }
slow-input = It takes { $time } on this input:
pass-is-evidence = A pass is evidence, not proof.
pass-weak = A pass on only { $cases } is weak evidence.
pass-interrupted = The run was interrupted. A pass so far is evidence, not proof.
pass-exhaustive = Every grid of this size was run. For larger grids, a pass is evidence, not proof.

table-verdict = Verdict
table-solution = Solution
table-passed = Passed
table-result = Result
table-fails = fails { $name }
table-slowest = slowest { $time }
table-likewise = likewise

## judge

judged = { $passed } of { $cases } passed; slowest { $time }
judged-with-memory = { $passed } of { $cases } passed; slowest { $time }, peak { $memory }
judge-instead = { $actual } for { $expected }
judge-first-failure = { $name }, the first that fails: { $verdict }
judge-cut-short = It was interrupted after { $done } of { $all } cases.
judge-uncompared = Answers were not compared on { $count } of the cases, since nothing gave them one.
judge-empty-folder = { $folder } has no .in file, so the problem's own cases are judged
judge-no-cases = there are no stored cases to judge; name a folder of them with --corpus

## --help: the commands

help = Finds the input on which your solution is wrong, shrinks it, and points at the faulty line.{
    -newline }The problem is Baby Shark (BOJ 16236) unless you give another.
help-examples = Examples:{
    -newline }  sharkfuzz check solution.py{
    -newline }  sharkfuzz check sol.cpp --reference brute.py --spec 'n:1..2e5; a[n]:1..1e9'{
    -newline }  sharkfuzz check sol.cpp --problem 7576{
    -newline }{ -newline }Exit codes: 0 all passed, 1 a solution failed, 2 an error, 130 interrupted.
help-check = Find, shrink, explain and save a counterexample
help-check-examples = Examples:{
    -newline }  sharkfuzz check solution.py{
    -newline }  sharkfuzz check sol.cpp --reference brute.py --spec 'n:1..2e5; a[n]:1..1e9'{
    -newline }  sharkfuzz check sol.py --reference brute.py --generator 'gen.py 5 {"{"}seed{"}"}'{
    -newline }  sharkfuzz check class/ --problem 7576 --csv marks.csv
help-judge = Give a verdict, time and memory for every stored case
help-judge-examples = Examples:{
    -newline }  sharkfuzz judge solution.py{
    -newline }  sharkfuzz judge Main.java --corpus samples/
help-shrink = Minimise a failing input that you already have
help-shrink-examples = Example:{
    -newline }  sharkfuzz shrink solution.py --input big.txt
help-init = Make this folder a problem, so that `check` needs no options in it
help-infer = Learn an input spec from a generator or from samples
help-infer-examples = Examples:{
    -newline }  sharkfuzz infer --generator gen.py > input.spec{
    -newline }  sharkfuzz infer sample-1.in sample-2.in
help-gen = Generate inputs
help-gen-examples = Examples:{
    -newline }  sharkfuzz gen --spec 'n:1..9; tree n' --count 3{
    -newline }  sharkfuzz gen --seed 7 --count 50 --out tests/
help-validate = Say whether an input is legal
help-validate-examples = Example:{
    -newline }  sharkfuzz validate --spec input.spec mine.txt
help-library = Keep collections of problems, for --problem NUMBER
help-library-examples = Example:{
    -newline }  sharkfuzz library add https://github.com/testcase-ac/testcase-ac
help-library-add = Add a folder or a git repository in testcase.ac's layout
help-library-update = Fetch the newest problems of each repository
help-library-list = Show the libraries, in the order in which they are searched
help-library-remove = Forget a library
help-distil = Write a few cases that catch as much as many
help-distil-examples = Examples:{
    -newline }  sharkfuzz distil --problem 7576 --against class/ --out tests/{
    -newline }  sharkfuzz distil my-grids/ --out few/
help-export = Write a problem's own cases to a folder, as .in/.out pairs
help-export-examples = Example:{
    -newline }  sharkfuzz export --problem 7576 --out tests/
help-solve = Print the answer for a Baby Shark grid
help-solve-examples = Examples:{
    -newline }  sharkfuzz solve grid.txt --trace{
    -newline }  sharkfuzz gen --count 1000 | sharkfuzz solve --many
help-list = Show the solvers, known mistakes, profiles and languages
help-merge = Join the JSON reports of shards
help-merge-examples = Examples:{
    -newline }  sharkfuzz check a.cpp --seed 7 --cases 100000 --shard 1/2 --json > 1.json{
    -newline }  sharkfuzz check a.cpp --seed 7 --cases 100000 --shard 2/2 --json > 2.json{
    -newline }  sharkfuzz merge 1.json 2.json
help-completions = Print a completion script for a shell
help-completions-examples = Example:{
    -newline }  source <(sharkfuzz completions bash)
help-subcommand = Print the help of a command

## --help: the headings

help-usage = Usage:
help-heading-commands = Commands
help-heading-arguments = Arguments
help-heading-options = Options
help-heading-main = Main options
help-heading-search = The search
help-heading-output = Output
help-heading-problem = More of the problem
help-heading-running = Running programs
help-heading-shark = Baby Shark
help-heading-general = General

## --help: the options. `help-COMMAND-OPTION` comes before `help-option-OPTION`.

help-option-problem = A problem folder or package, or a number in your library
help-option-reference = What counts as right; a brute force will do
help-option-spec = The input's form and bounds, or a file of them: 'n:1..9; a[n]:1..n'
help-option-generator = A program that takes a seed and prints a case; may be repeated
help-option-time = Stop searching after this long [default: 5s]
help-option-solutions = Source files, folders of them, executables, built-in solvers or bug:ID
help-option-solution = A source file, an executable, a built-in solver or bug:ID
help-option-watch = Check again each time that a file is saved
help-option-seed = The same seed gives the same cases [default: a fresh one]
help-shrink-seed = The seed for the problem's generators [default: 0]
help-infer-seed = The seed for the problem's generators [default: 0]
help-option-cases = Stop after this many cases, with no time budget. All stored cases are still replayed
help-option-no-stored = Skip the samples and the stored and saved cases; generate only
help-option-corpus = Where finds are saved and replayed from [default: sharkfuzz-cases/PROBLEM]
help-judge-corpus = Judge this folder of .in/.out pairs [default: the problem's and the saved cases]
help-merge-corpus = Where finds are saved [default: the shards' own --corpus]
help-option-refresh-answers = Ask the reference again for the answers of saved cases
help-option-shrink-time = Stop shrinking a failure after this long [default: 20s]
help-option-explain-time = Look this long for the faulty line and a fix; 0 turns it off [default: 10s]
help-option-shard = Run only part K of N, for `merge` to join
help-option-save-fixed = Write the mended copy of the solution here, if there is a fix
help-option-report = Also write the result as a page for the browser
help-option-csv = Also write a row for each solution, for a spreadsheet
help-option-json = Print one JSON object
help-option-validator = A program that exits with 0 if its input is legal
help-option-checker = A testlib checker, for problems with several right answers
help-option-interactor = A testlib interactor, for interactive problems
help-option-compare = How white space counts: tokens, lines or exact [default: the judge's]
help-option-ignore-case = Accept Yes for YES
help-option-tolerance = Accept numbers within this absolute or relative error, such as 1e-6
help-option-unchecked-edits = Shrink beyond what a validator or a learned spec allows; the result may be illegal
help-option-judge = Whose limits and rules: boj, codeforces, atcoder or plain [default: the problem's, or boj]
help-option-lang = The solutions' language, whatever their extension; see `list`
help-option-flags = More flags for the solutions' compiler, such as '-DLOCAL -O0'
help-option-include = Look for headers such as testlib.h here too; may be repeated
help-option-time-limit = CPU time for each run, with no allowance for the language [default: the judge's]
help-option-memory-limit = Memory for each run, such as 256M, with no allowance [default: the judge's]
help-option-sanitize = Build C and C++ with ASan and UBSan
help-option-plain = Start a fresh process for every case
help-option-size = Which N to generate: one, or a range with both ends included [default: 2..20]
help-option-profile = Which kind of grid to generate; see `list` [default: mixed]
help-option-exhaustive = Run every legal grid of --size, which may be up to 3
help-option-jobs = Workers [default: all cores]
help-option-languages = A TOML table of further languages [default: ~/.config/sharkfuzz/languages.toml]
help-option-locale = The language of messages [default: from LC_ALL, LC_MESSAGES or LANG]
help-option-help = Print help
help-option-version = Print the version
help-option-input = The failing input; - is standard input
help-option-file = The input; - is standard input
help-option-solver = A built-in solver or bug:ID [default: bitboard]
help-option-trace = Draw the route and list the meals
help-option-many = Read a stream of grids, and answer each
help-option-count = How many [default: 1]
help-gen-out = Write .in/.out pairs here, not a stream of inputs
help-export-out = The folder to write
help-distil-out = A new or empty folder
help-option-from = Your folder of Baby Shark grids [default: build the shipped corpus from nothing]
help-option-against = The wrong solutions that the cases must catch, or folders of them
help-option-strict = Ask for the judge's exact form
help-option-samples = Input files, or folders of them
help-option-source = A folder, or the URL of a git repository
help-option-folder = The folder with the samples, and any gen.py and brute.py [default: .]
help-option-reports = The output of `check --shard K/N --json`, one file for each K
help-option-shell = bash, zsh, fish, elvish or powershell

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
run-signal-abrt = SIGABRT: aborted
run-signal-fpe = SIGFPE: division by zero
run-signal-ill = SIGILL: illegal instruction
run-signal-bus = SIGBUS: bus error
run-signal-trap = SIGTRAP: trap
run-signal-kill = SIGKILL: killed
run-signal-term = SIGTERM: terminated
run-signal-pipe = SIGPIPE: broken pipe
run-exception-and-signal = { $exception }, { $signal }
run-boj-allows-time = BOJ gives this language { $seconds } s. If that is your judge, add `--judge boj`.
run-boj-allows-memory = BOJ gives this language { $megabytes } MB. If that is your judge, add `--judge boj`.
run-small-stack = Its stack may have run out. This shell or system allows { $megabytes } MB of stack (`ulimit -Hs`), and the judge about { $wanted } MB.
run-reads-relative-stdin = It reads the relative file `{ $name }`, which only a judge that runs it from / has. Write /dev/stdin.
run-reads-file = It reads the local file `{ $name }`, so each case was put there. The judge would reject it: read standard input before you submit.
run-writes-file = It writes its answer to the local file `{ $name }`, so it was read there. The judge would reject it: print to standard output before you submit.

## Java

java-no-main = No class has a `public static void main(String[] args)`.
java-package = The judge would reject the line `package { $package };`. Remove it before you submit.
java-class-name = The judge would reject the class name `{ $name }`. Rename it to Main before you submit.
java-short-main = This form of `main` needs JDK 25. If the judge has an older one, put `public static void main(String[] args)` in a class before you submit.

## Loading a problem

problem-unreadable-folder = cannot read the problem folder { $folder }: { $cause }
problem-not-a-folder = { $folder } is not a problem folder: it has no reference such as correct.py or
    brute.py, no generator, no validator, no input.spec and no *.in file
problem-no-file = there is no file { $path }
problem-empty-key = `{ $key }` is empty; name a file there, or remove the key
problem-path-outside = the path `{ $path }` leads out of the package
problem-unsupported = `{ $what }` is not supported
problem-bad-time = `{ $key }` must be a time above zero, and not `{ $value }`
problem-bad-size = `{ $key }` must be a size above zero, and not `{ $value }`
problem-bad-factor = a time multiplier must be a number from 1 to 1000, and not `{ $value }`
problem-bad-tolerance = a tolerance must be a small number such as 1e-6, and not `{ $value }`
problem-no-element = <{ $parent }> has no <{ $tag }>
problem-no-generator = the command `{ $command }` names none of the package's executables
problem-many-files = `{ $command }` writes several tests at once, which is not supported. Use the full
    package, in which the tests are files
problem-included-code = code that is added to each submission is not supported
problem-extra-files = a case with further files is not supported
problem-too-deep = the groups of cases are nested too deeply
problem-flags-differ = cases that give the output validator different flags are not supported
problem-no-output-validator = it asks for an output validator, but the package has none
problem-many-output-validators = more than one output validator is not supported
problem-validator-left-out = the validator { $path } is in a language that is not supported, so its
    rules are not checked
problem-looser-tolerance = the package treats absolute and relative errors differently. Here a number
    passes if either is within { $tolerance }, so the package's judge may be stricter
problem-samples-of-many = an editor has left samples for several sources here ({ $sources }). They may
    be of different problems, so none is used unless just one of these is the solution
problem-samples-are-dialogues = { $path } is for an interactive problem, so its samples are not inputs
    and are left out
problem-spec-refuses = the spec is wrong, since it refuses the problem's own case { $path }: { $why }
problem-many-answers = this problem has several right answers but no checker, so a right one may be
    called wrong
problem-own-output = { $path } is not taken as an answer, since it seems to come from your own program.
    If it is the right answer, give it the extension .ans
problem-unmeasured-limit = the package states no time limit, and has no accepted solution that runs
    here. So the limit is { $seconds } s; --time-limit sets another
problem-measured-limit = the package states no time limit. By its rule, its accepted solutions give
    { $seconds } s on this machine; --time-limit sets another

## A problem's own programs

problem-role-reference = reference
problem-role-generator = generator
problem-role-validator = validator
problem-role-checker = checker
problem-role-interactor = interactor
problem-helper-unbuilt = the { $role } { $name } does not compile:{ -newline }{ $words }
problem-helper-failed = the { $role } { $name } failed: { $failure }
problem-unexpected-success = it exited with 0, where 42 or 43 is its verdict
problem-refused = the validator { $name } refuses it: { $why }
problem-too-large = an input may take at most { $megabytes } MB
problem-unreadable = { $name } failed while reading: { $exception }
problem-missing-flush = it waits for the interactor, which waits for it: most likely it did not
    flush its output, or else it reads more than is sent
problem-reference-rejected = the interactor rejects the reference: { $why }

ctd-syntax = line { $line } is not valid checktestdata
ctd-fault = line { $line } cannot be carried out: a variable is unset or of the wrong type, or a loop
    does not end
ctd-mismatch = line { $line }, column { $column } breaks the rule in the validator's line { $rule }
ctd-surplus = the input should end in line { $line }

## Generated cases

problem-with-seed = { $name } with seed { $seed }
problem-empty-input = the empty input
problem-generated-illegal = the generator made an illegal input: { $why }
problem-seed-unrepeatable = the generator { $name } ignores its seed, which is its first argument: one
    seed gives different cases, so this run cannot be repeated
problem-seed-constant = the generator { $name } ignores its seed, which is its first argument: every
    seed gives the same case

## `init`

init-kept = { $path } is there already, and was left as it is.
init-wrote = Wrote { $path }, for { $programs } and { $cases }.
init-wrote-bare = Wrote { $path }. The folder has { $cases }, and no program such as brute.py or gen.py.
init-learned-spec = Wrote { $path }. It is a guess from the cases here: put in the bounds and the rules
    of the statement, or a right solution may be failed on an illegal input.
init-empty-spec = Wrote { $path } with only an example, for you to fill in: { $why }
init-config-header = With this file here, `sharkfuzz check SOLUTION` needs no options. Options override it.
init-config-judging = The judge is boj, codeforces, atcoder or plain. The limits are the statement's.
init-spec-example = Each line here stands for a line of the input. For example:{ -newline }n:1..2e5{ -newline }a[n]:1..1e9

## Libraries

library-none = there is no folder of that name, and no library to look for { $problem } in. To add
    testcase.ac's, run:{ -newline }{"  "}{ -library-command }
library-added = Added { $source }. Name its problems by number, as in `--problem 7576`.
library-known = { $source } has been added before, and is up to date.
library-runs-programs = A library's generators, references, validators and checkers are programs that
    run on this machine, with your rights and no sandbox. Add only a library that you trust.
library-updated = { $source } is up to date.
library-in-place = { $source } is a folder, and is used as it is.
library-removed = Removed { $source } from the libraries.
library-not-added = { $source } is not among the libraries; `sharkfuzz library list` shows them
library-empty = there is no library yet. To add testcase.ac's, run:{ -newline }{"  "}{ -library-command }
library-no-home = there is no place to keep libraries: set HOME
-library-command = sharkfuzz library add https://github.com/testcase-ac/testcase-ac
library-lacks = no library has the problem { $problem }; `sharkfuzz library update` fetches new ones
library-unknown-address = { $address } is not the address of a problem on BOJ or testcase.ac
library-wrong-layout = { $source } is not a library: it has no folder such as testcase/boj
library-git-failed = `git { $command }` failed:{ -newline }{ $words }
library-damaged = the library in { $folder } cannot be read; `sharkfuzz library update` fetches it
    again. { $why }

## Mistakes in a spec. Each says what is wrong, and then the likely remedy.

spec-mistake = line { $line }, column { $column } of the spec: { $what }{ -newline }    { $text }{ -newline }    { $carets }
spec-empty = The spec is empty. Describe each line of the input, as in `n:1..100; a[n]:1..1e9`.
spec-too-long = A spec may have at most { $most } bytes. Is this an input, and not its spec?
spec-too-deep = Blocks and parentheses may lie at most { $most } deep. Take some of them out.
spec-too-many-terms = An expression may have at most { $most } terms. Split it into several rules.
spec-number-too-long = This number has too many digits. For a huge number in the input, use its
    digits, as in `x[1..100]:chars("0-9")`.
spec-bound-too-large = A bound must be a number that fits in 64 bits, with its decimals. For a huge
    number, use its digits, as in `x[1..100]:chars("0-9")`.
spec-other-quotes = Text goes in plain double quotes, as in `"push"`.
spec-unknown-escape = A backslash goes only before `"`, `-` or `\`. For a backslash itself, write `\\`.
spec-unclosed-quote = This text has no closing quote. Add `"`.
spec-unclosed = This is never closed. Add `{ $sign }`.
spec-nothing-to-close = This closes no block. Remove it.
spec-two-dots = A range has two dots and includes both its ends, as in `1..100`.
spec-other-sign = A spec has no `{ $found }`. Write `{ $wanted }`.
spec-missing-times = A number runs into this. To multiply, write `*`, as in `2*n`.
spec-space-in-bound = A bound has spaces only inside parentheses. Write `0..n-1` or `0..(n - 1)`.
spec-value-expected = A number or a name must come here, as in `1..100` or `1..n`.
spec-comma = A spec has no commas here. Part the items of a line by spaces, and write `100000` or `1e5`.
spec-comparison-as-range = Write the bounds of a value as a range: `n:1..100` for 1 ≤ n ≤ 100.
spec-stray = `{ $found }` has no meaning here. If the input has it, put it in double quotes.
spec-stray-modifier = `{ $word }` goes right after the values that it is about, as in `a[n]:1..9 sorted`.
spec-misspelt = `{ $name }` is not known. Did you mean `{ $near }`?
spec-unknown-name = `{ $name }` has no value yet. Declare it earlier, as in `{ $name }:1..100`, or put
    it in double quotes if it is a word of the input.
spec-name-in-block = `{ $name }` belongs to a block that has ended. Move this into that block, or use
    `sum({ $name })` or `max({ $name })`.
spec-name-taken = The name `{ $name }` is taken. Choose another, or `_` if nothing refers to it.
spec-name-expected = A value needs a name, as in `n:1..100`.
spec-range-expected = `{ $name }` needs its values, as in `{ $name }:1..100`. If it is a word of the
    input, put it in double quotes.
spec-text-and-number = This compares text with a number. Put a character in double quotes, as in `"0"`.
spec-not-numeric = This is text, and a number is needed. Use `len(s)` or `count(s, "a")`.
spec-index-from-one = Elements are counted from 1. Write `[1]` for the first.
spec-list-as-value = `{ $name }` has many values, and one is needed. Use an element, `sum({ $name })`,
    `max({ $name })` or `len({ $name })`.
spec-too-many-indices = `{ $name }` is not a list of that depth. Use it as it was declared.
spec-unknown-function = There is no function `{ $name }`. Use `min`, `max`, `abs`, `gcd`, `len`, `sum`,
    `count`, `distinct` or `sorted`, or `chars("a-z")` for a word.
spec-argument-count = `{ $name }` does not take this many arguments. The forms are `min(x, y)`,
    `abs(x)`, `gcd(x, y)`, `sum(a)` and `count(a, 0)`.
spec-total-in-total = One total cannot lie within another. Use the inner one alone: outside a block it
    already covers every repetition.
spec-total-of-nothing = `{ $name }` needs a list or a repeated value, and all its names must be known in
    one block. Write it as in `sum(n)` or `sum(n*m)`.
spec-third-length = A grid has at most two lengths. For layers, put it in a `repeat`.
spec-real-needs-digits = A real needs its number of decimals. Add `digits(6)`, for at most six.
spec-empty-word = A word cannot be empty, or start or end with a space. Use `either` for a part that
    may be missing.
spec-range-of-words = Words have no ranges. For a letter, write `chars("a-z")`.
spec-alphabet-expected = `chars` takes its characters in double quotes, as in `chars("a-z")`.
spec-backward-chars = No character lies from `{ $low }` to `{ $high }`. Swap them, or write `\-` for a minus sign.
spec-needs-list = `{ $word }` is about a list, as in `a[n]:1..9 { $word }`. For a value in a `repeat`,
    add `require distinct(x)` or `require sorted(x)`.
spec-needs-square = `{ $word }` is about a square grid. Give it the same length twice, as in `g[n][n]`.
spec-needs-brackets = `balanced` is about a word of brackets, as in `s[n]:chars("()") balanced`.
spec-needs-numbers = `{ $word }` is about numbers. Put it right after their range.
spec-too-many-digits = This must be from 0 to { $most }. For longer numbers, use `chars("0-9")`.
spec-argument-expected = `{ $word }` takes one value in parentheses, as in `{ $word }(2)`.
spec-block-expected = A block must come here, as in `repeat n { "{" } x:1..9 { "}" }`.
spec-empty-block = This block is empty. Say what its lines hold.
spec-one-line-block = This block describes a part of one line. Close it, and put this after it.
spec-counter-expected = `as` takes a name for the number of the repetition, as in `repeat n as i`.
spec-mark-expected = `until` takes the end mark in double quotes, as in `until "0 0"`.
spec-or-expected = `either` needs a second block. Add `or { "{" } ... { "}" }`.
spec-rule-goes-on = A rule takes the rest of its line. Join rules with `and`, or end this one with `;`.
spec-graph-size-expected = This needs its size. Write `tree n`, or `graph n m` for n vertices and m edges.
spec-first-vertex = Vertices are numbered `from 0` or `from 1`.
spec-graph-rule-expected = This is no rule of a graph. The rules are { $words }. What follows `u v` on a
    line goes in braces, as in `tree n { "{" } w:1..9 { "}" }`.
spec-after-spaces = A text with spaces takes the rest of its line. Put this on the next line.
spec-runs-to-end = This goes on to the end of the input, so nothing can follow it. Give it a count, or
    an end mark as in `repeat 1..9 until "0"`.
spec-runs-to-line-end = This goes on to the end of its line, so nothing can follow it there. Give it a
    count, or an end mark as in `repeat 1..9 until "-1" inline`.
spec-grid-alone = A grid takes lines of its own. Part it from the other items with `;`.

## Rules that an input breaks

spec-at-column = line { $line }, column { $column }: { $what }
spec-input-ends = the input ends, but `{ $wanted }` needs more
spec-line-ends = the line ends, but `{ $wanted }` needs more
spec-line-goes-on = `{ $found }` is here, but the line should have ended
spec-input-goes-on = `{ $found }` is here, but the input should have ended
spec-carriage-return = the line ends in CR LF, and not in LF alone
spec-spare-space = there is spare white space here
spec-no-last-line-break = the last line has no line break
spec-not-literal = `{ $found }` is here, where `{ $wanted }` should be
spec-not-a-number = `{ $found }` is not a number in the form of `{ $field }`
spec-not-allowed = `{ $found }` is not allowed by `{ $field }`
spec-out-of-range = { $found } is not from { $low } to { $high }, as `{ $field }` asks
spec-word-length = this has a length of { $length }, but `{ $field }` asks for { $exact ->
    [1] { $low }
   *[0] { $low } to { $high }
}
spec-too-few = the end mark comes after { $count }, which is too soon for `repeat { $bounds }`
spec-no-length = `{ $bounds }` gives no length here
spec-no-range = the bounds of `{ $field }` cannot be worked out here
spec-too-many-repetitions = the spec repeats too often without getting further in the input
spec-no-block-fits = no block of the `either` has `{ $found }` here
spec-repeated = `{ $found }` came before, which breaks `{ $field }`
spec-unsorted = `{ $found }` is out of order, which breaks `{ $field }`
spec-unmatched = this bracket has no partner, which breaks `{ $field }`
spec-asymmetric = this differs from its mirror image, which breaks `{ $field }`
spec-diagonal = this value cannot stand at this place of `{ $field }`
spec-not-a-vertex = `{ $found }` is not a vertex from { $low } to { $high }, as `{ $graph }` asks
spec-graph-size = `{ $graph }` has no possible size here
spec-edge-loop = this edge joins a vertex to itself, which breaks `{ $graph }`
spec-edge-repeated = this edge came before, which breaks `{ $graph }`
spec-edge-unordered = this edge has its greater vertex first, which breaks `{ $graph }`
spec-edge-cycle = this edge closes a cycle, which breaks `{ $graph }`
spec-edge-parent = this edge gives a vertex one parent too many, which breaks `{ $graph }`
spec-graph-split = the edges from here on leave the graph in pieces, which breaks `{ $graph }`
spec-rule-broken = `{ $rule }` does not hold
spec-rule-broken-by = `{ $rule }` does not hold, as `{ $side }` is { $value }

## Specs that cannot be used

spec-empty-range = No value lies in this range. Put the lesser bound first.
spec-negative-length = This length is always below 0, or its range is empty. Check its bounds.
spec-too-few-values = There are too few values for all of these to be distinct. Widen their range, or ask for fewer.
spec-no-such-graph = No such graph has these numbers of vertices and edges. A connected one needs at
    least n-1 edges, and a simple one has at most n*(n-1)/2.
spec-impossible-rule = No input can keep this rule. Compare it with the ranges of its names.
spec-none-found = No input was found that fits this. If one exists, it is too rare to find by chance:
    say more in the ranges, or leave the rule to a generator.
spec-ambiguous = No input that this spec makes can be read back by it. Give a length to each list or
    `repeat` that something follows, and start each block of an `either` differently.
spec-too-large = This asks for an input of { $vast ->
    [1] more than a terabyte
   *[0] about { $needed } MB
}, and the limit is { $limit } MB. Lower the bound.

## An input's sizes

spec-sizes = { $parts }
spec-size = { $name } = { $value }
spec-size-up-to = { $name } ≤ { $value }
spec-queries = { $count } { $count ->
    [one] query
   *[other] queries
}
spec-repetitions = { $count } { $count ->
    [one] repetition
   *[other] repetitions
}

## Where cases come from

cases-of-spec = case { $index }, from the spec
cases-of-learned-spec = case { $index }, made to go past the problem's own cases and approved by its validator
cases-without-seed = { $name }, which ignores its seed
cases-capped = With all the spec's sizes at their greatest, an input would pass { $megabytes } MB. So each is
    tried at its greatest, but not all at once. If the statement caps a sum, add it: `require sum(n) <= 2e5`.
cases-all-refused = The spec seems to lack a rule, as the first { $count } cases that it makes are all illegal: { $why }

## Comments in a spec that `infer` prints

learn-template =
    Learned from { $count } cases. The bounds are what those cases reached,{ -newline }so widen them to those of the statement.
learn-template-of-few =
    A guess from { $count ->
        [one] one case
       *[other] { $count } cases
    }. Check the layout against the statement.{ -newline }The bounds are only what was seen: fill in those that are marked.
learn-fill-in = fill in from the statement
learn-no-cases = there are no cases to learn from: give a generator, a problem or sample files
learn-no-layout =
    no layout explains { $count ->
        [one] the case
       *[other] the { $count } cases
    }, so the spec has to be written by hand

## Notes on a shrunk input

learn-rests-on-learned = No validator has seen this input. It rests on a spec learned from { $count } cases: { $spec }
learn-below-seen = It goes below the sizes in those cases, so check that the statement allows so small an input.
learn-unexplained = No layout explains this problem's cases, so no input was edited: this is the smallest failure among them. Give --spec or --validator to shrink it, or --unchecked-edits to edit it anyway.
learn-too-few = There are too few cases to learn the input's rules from, so the input was not edited. Give --spec, --validator or --generator to shrink it, or --unchecked-edits to edit it anyway.
learn-not-text = The input is not UTF-8 text, so it was not edited.
learn-unchecked = No validator has seen this input: make sure that it is legal.

## Several tests in one input

learn-fails-after-another =
    Test { $test } passes alone, and fails after { $earlier ->
        [one] test 1
       *[other] the { $earlier } tests before it
    }. Look for state that is not reset between tests, or for input that a test leaves unread.
learn-crashes-only-together = Each of the { $count } tests passes alone, and together they crash. Look for state that is not reset between tests, or for input that a test leaves unread.

## Why a line is suspected

repair-in-cases = in { $all ->
    [1] { $failing ->
        [one] the one failing case
       *[other] all { $failing } failing cases
    }
   *[0] { $bad } of { $failing } failing cases
} and in { $good } of { $passing } passing ones
repair-runs = runs { $cases }
repair-branch = { $holds ->
    [1] is true { $cases }
   *[0] is false { $cases }
}
repair-edit-mends = a small edit here mends { $mended } of { $failing } failing { $failing ->
    [one] case
   *[other] cases
} and breaks { $broken ->
    [0] none
   *[other] { $broken }
} of { $passing } passing ones
repair-fixed-here = { $adds ->
    [1] the tested fix adds a statement beside this one
   *[0] the tested fix changes this
}
repair-lead-here = a small edit here mends every small case that was tried
repair-crashes-here = it crashes here: { $cause }
repair-sanitizer = the sanitizer stops it here: { $cause }
repair-hottest-loop = this loop takes { $percent }% of the time that was measured
repair-hottest-function = this function takes { $percent }% of the time that was measured

## When there is less to say

repair-flat = No line stands out: the failing and the passing cases run much the same code, and no
    small edit that was tried tells them apart.
repair-nothing-passes = No line stands out, because it fails on every small case that was tried.
repair-out-of-time = The time for explaining ran out. `--explain-time` gives it more.
repair-lead-refuted = it mends every small case that was tried, but a longer search still finds a
    failure
repair-lead-untested = it mends every small case that was tried, but there was no time to test it
    in full
repair-lead-uncompared = it ends the failure, but there is no right answer to compare its output with

## Baby Shark: solvers and profiles, as `list` describes them

shark-solver-scan = For each meal, a BFS distance table and then a row-by-row scan.
shark-solver-inline = For each meal, one full BFS that keeps the best fish as it goes.
shark-solver-matrix = For each meal, one BFS from all edible fish, read at the shark.
shark-solver-bitboard = Rows as bit masks in vector lanes. The default reference.
shark-profile-mixed = All the others, small first, chosen for what they newly show.
shark-profile-uniform = Water and each size of fish are equally likely.
shark-profile-sparse = A few fish in open water.
shark-profile-dense = Little or no water.
shark-profile-ties = Many fish that are equally near, some behind walls.
shark-profile-walled = Edible fish behind walls that open late or never.
shark-profile-maze = Winding corridors, with trips of up to 250 steps.
shark-profile-growth = The shark grows past size 10, which needs N of 8 or more.
shark-profile-extreme = Empty, full and regular boards, with the shark at an edge.

## Grids

shark-grid-size = { $side }×{ $side } with { $fish } fish
shark-too-many-grids = N = { $side } has { $count } legal grids, which no run can finish;
    --exhaustive works up to N = { $most }
shark-no-such-grid = there is no grid number { $index }
shark-nothing-catches = nothing catches bug:{ $solver }

## A file that holds no legal grid

grid-place = line { $line }, column { $column }
grid-missing = there is no grid: it must begin with N
grid-only-title = no grid follows this text: a grid begins with N
grid-side-not-alone = a grid begins with N, alone on its line, but this line has more
grid-bad-side = N is { $found }, but it must be 2 to 20
grid-bad-cell = found { $found }, but a cell is 0 (water), 1 to 6 (a fish) or 9 (the shark)
grid-second-shark = a second shark, after the one at { $first }; there must be exactly one
grid-no-shark = this grid has no shark; exactly one cell must be 9
grid-row-length = row { $row } must have { $side } numbers, but has { $found }
grid-ends-early = the input ends after { $done } of the grid's { $side } rows
grid-data-after = there is data after the grid's { $side } rows
grid-too-long = one grid may take at most 1 MiB
grid-not-exact = the judge's exact form has { $wanted } here, not { $found }
grid-byte-end = the end of the file
grid-byte-newline = a newline
grid-byte-return = a carriage return
grid-byte-space = a space
grid-byte-tab = a tab
grid-byte-other = the byte { $byte }

## Routes

shark-your-trace = your trace
shark-trace-hint = To see where your route leaves the right one, print this on stderr after each meal:
shark-steps = { $count } { $count ->
    [one] step
   *[other] steps
}
shark-eats = eats at { $cell }: distance { $distance }, size { $size }, time { $time }
shark-stops = stops, and answers { $answer }
shark-crashes = crashes
shark-runs-on = goes on until it breaks a limit
shark-trace-cut = the rest of the trace was too long to keep

## The rule that a route breaks

rule-wrong-total = It eats the right meals, which take { $right } s, but answers { $wrong }. The
    answer is the time at the last meal.
rule-crashes-at-end = It eats all the right meals, and then crashes.
rule-runs-on-at-end = It eats all the right meals, but goes on until it breaks a limit. The shark
    stops when it can reach no smaller fish.
rule-stops-early = It stops, but the fish of size { $fish } at { $cell } is { $steps } away. The
    shark goes on while it can reach a smaller fish.
rule-crashes-early = It crashes before its trace shows this meal: the fish of size { $fish } at
    { $cell }, { $steps } away.
rule-runs-on-early = It goes on until it breaks a limit, and its trace never shows this meal: the
    fish of size { $fish } at { $cell }, { $steps } away.
rule-wrong-distance = It counts { $counted } s for the way to { $cell }, but the shortest path takes
    { $steps }.
rule-wrong-size = After the meal at { $cell } its size is { $wrong }, not { $right }. The shark grows
    by one after as many meals as its size.
rule-no-fish = It goes to { $cell }, where there is no fish.
rule-too-large = It goes to { $cell }, but a shark of size { $size } cannot eat a fish of size
    { $fish }.
rule-topmost = It goes to { $cell }, but { $winner } is just as near ({ $steps }), and among equals
    the topmost wins.
rule-leftmost = It goes to { $cell }, but { $winner } is just as near ({ $steps }), and among equals
    in one row the leftmost wins.
rule-nearest = It goes to { $cell }, { $farther } away, but { $winner } is only { $steps } away, and
    the shortest path wins.
rule-blocked = It goes to { $cell }, but larger fish block every way there.
rule-should-stop = { $rule } The shark should stop here.

## Why a program fails

shark-two-mistakes = It makes two mistakes, `{ $first }` and `{ $second }`, and this grid shows both.
shark-two-mistakes-one-shown = It makes two mistakes. This grid shows `{ $first }`; `{ $second }`
    shows only on others.
shark-too-few-probes = Too few probes ran in time to name a mistake.
shark-always-crashes = It crashes on every grid that was tried.
shark-never-prints = It prints nothing on any grid that was tried.
shark-always-prints = It prints { $number } on every grid that was tried.
shark-ignores-the-fish = Even with one fish in open water, its output does not follow the distance to
    that fish.
shark-is-this-baby-shark = Is this Baby Shark? A program is tested on that problem (BOJ 16236) unless
    you name another: with `--problem`, or with `--reference` and `--spec` or `--generator`.
shark-fails-some = No known mistake matches. It fails { $failures } of { $probes } probes.
shark-fails-only-when = No known mistake matches. Among { $probes } probes it fails only when
    { $condition } ({ $failures } failures).

## What all its failures share

when-both = { $first } and { $second }
when-tie = { $count ->
    [2] two fish tie
   *[other] { $count } or more fish tie
}
when-tie-in-row = two fish in the same row tie
when-stranded = an edible fish is left out of reach
when-beyond-wall = the shark gets past a fish that blocked it at first
when-size = the shark grows to size { $size } or more
when-meals-at-least = { $count ->
    [1] the shark eats
   *[other] there are { $count } meals or more
}
when-meals-exactly = { $count ->
    [0] the shark eats nothing
   *[other] the number of meals is exactly { $count }
}
when-trip-at-least = a trip is { $steps } steps or more
when-trip-exactly = a trip is exactly { $steps } steps
when-detour = a trip has to go round a wall
when-prey = a fish of size { $size } is eaten
when-side-at-least = N is { $side } or more
when-side-exactly = N is { $side }
when-total = the answer is { $total } or more
when-start = the shark starts at { $cell }
when-meal-at = the fish at { $cell } is eaten

## The known mistakes, and how to mend each

mistake-unreachable-minus-one = The -1 that stands for "not reached" wins as the shortest distance.
mistake-unreachable-minus-one-fix = Skip fish whose distance is still -1 before you compare
    distances.
mistake-unreachable-zero = The distance table starts at 0, so a fish out of reach looks 0 steps
    away.
mistake-unreachable-zero-fix = Consider only fish that the search has visited.
mistake-zero-when-stuck = It prints 0, not the time so far, when edible fish remain out of reach.
mistake-zero-when-stuck-fix = When no fish can be reached, stop and print the time so far.
mistake-small-infinity = The number that stands for "no fish yet" is one that a real trip can reach.
mistake-small-infinity-fix = Use N*N or more: one trip through a maze can take 250 steps.
mistake-depth-first-distance = The search takes the newest cell, not the oldest, so its distances
    are too long.
mistake-depth-first-distance-fix = Take cells from the front of the queue: popleft(), not pop().
mistake-manhattan-distance = The Manhattan distance stands in for the path, which may have to go
    round walls.
mistake-manhattan-distance-fix = Choose the fish by its BFS distance, and add that same distance to
    the time.
mistake-queue-order-first = It eats the first edible fish that the queue meets, whatever else is as
    near.
mistake-queue-order-first-fix = Collect every fish at the least distance, then take the least (row,
    column).
mistake-queue-order-left = It picks the topmost fish, but trusts the queue's order for the leftmost.
mistake-queue-order-left-fix = Compare columns too: no order of directions meets the leftmost fish
    first.
mistake-top-or-left = In a tie, a fish further left replaces the best one even from a lower row.
mistake-top-or-left-fix = Compare columns only when the rows are equal.
mistake-left-before-top = Among equally near fish it prefers the leftmost, and only then the
    topmost.
mistake-left-before-top-fix = Compare (distance, row, column), and check that x and y are not
    swapped.
mistake-tie-reversed = Among equally near fish it prefers the lowest or the rightmost.
mistake-tie-reversed-fix = Keep the least row and column: scan with <, not <=, and check the heap's
    order.
mistake-manhattan-tie = Among equal paths it prefers the smaller Manhattan distance to top and left.
mistake-manhattan-tie-fix = Break ties by row and column alone.
mistake-place-before-distance = It goes to the topmost, leftmost fish within reach, even when
    another is nearer.
mistake-place-before-distance-fix = Sort by distance first: (distance, row, column).
mistake-equal-size-eaten = The shark eats fish of its own size.
mistake-equal-size-eaten-fix = Eat only when fish < size; at fish == size, just swim through.
mistake-equal-size-blocks = A fish of the shark's own size blocks the way.
mistake-equal-size-blocks-fix = Enter a cell when fish <= size.
mistake-larger-passable = The shark swims through larger fish.
mistake-larger-passable-fix = Do not enter a cell when fish > size.
mistake-walls-never-open = Fish that blocked the shark at size 2 still block it after it has grown.
mistake-walls-never-open-fix = Compare with the present size in every search.
mistake-nine-left-behind = The starting 9 stays on the map, as a wall or later as food.
mistake-nine-left-behind-fix = Set the shark's cell to 0 as soon as you have read it.
mistake-diagonal-steps = The shark also moves diagonally.
mistake-diagonal-steps-fix = Use four directions: up, down, left and right.
mistake-edge-wraps = A step off one edge comes back in at the opposite edge.
mistake-edge-wraps-fix = Check 0 <= row < N and 0 <= column < N before you index.
mistake-edge-skipped = The bounds check is one too tight, so a row or column at the edge is never
    entered.
mistake-edge-skipped-fix = Allow every index from 0 to N-1, both included.
mistake-edge-overrun = The bounds check is one too loose, so the shark swims round the outside of
    the grid.
mistake-edge-overrun-fix = Allow only the indices that hold the grid: 0 to N-1, or 1 to N.
mistake-arrays-too-small = The arrays are one too small, so the last row and column are lost when N
    is 20.
mistake-arrays-too-small-fix = Make room for N = 20: 21 cells a side if you count from 1.
mistake-meal-count-not-reset = The count of meals does not start again from 0 when the shark grows.
mistake-meal-count-not-reset-fix = Set the count to 0 each time the size goes up.
mistake-grows-late = The shark grows one meal too late.
mistake-grows-late-fix = Count the meal first, then grow when count == size.
mistake-fixed-growth = The shark grows after a fixed number of meals, whatever its size.
mistake-fixed-growth-fix = Grow after as many meals as the present size.
mistake-counts-fish-sizes = A meal counts as much as the fish is large.
mistake-counts-fish-sizes-fix = Add 1 to the count for each fish, whatever its size.
mistake-never-grows = The shark stays at size 2.
mistake-never-grows-fix = Raise the size after as many meals as the size, and use it in the next
    search.
mistake-size-capped = The shark stops growing at 6, so it never eats a fish of size 6.
mistake-size-capped-fix = Let it grow to 7 at least; only the fish stop at 6.
mistake-fish-not-removed = An eaten fish stays on the map and is eaten again.
mistake-fish-not-removed-fix = Set the cell to 0 after each meal.
mistake-visited-not-cleared = Cells that one search has visited stay closed to the next.
mistake-visited-not-cleared-fix = Clear the visited table and the queue before each search.
mistake-shark-not-moved = Every search starts from the shark's first cell.
mistake-shark-not-moved-fix = Move the shark to the fish that it has eaten.
mistake-start-transposed = The shark's starting row and column are swapped.
mistake-start-transposed-fix = Store the start in the same order in which you index the grid.
mistake-trip-off-by-one = Every trip is counted one second too long or too short.
mistake-trip-off-by-one-fix = The start is at distance 0; if you mark it with 1, take that 1 off
    once.
mistake-time-not-summed = It prints the length of the last trip, not of all trips.
mistake-time-not-summed-fix = Add each distance to the time: +=, not =.
mistake-counts-meals = It prints the number of meals, not the time.
mistake-counts-meals-fix = Add the distance to each fish, not 1.
mistake-last-search-counted = The steps of the last search, which finds no fish, are added to the
    time.
mistake-last-search-counted-fix = Add to the time only when a fish is eaten.
mistake-pops-counted = The distance goes up for each cell taken from the queue, not for each step.
mistake-pops-counted-fix = Keep a distance with each cell, one more than that of the cell it came from.

## The page that `--report` writes: its frame

page-no-script = This report draws itself with JavaScript, which is turned off.
page-theme = Light / dark
page-seed = seed { $seed }
page-shard = shard { $part }/{ $parts }
page-solutions = Solutions
page-no-solution = No solution was checked.
page-ended-early = The run ended early: { $error }
page-passed = no failure found in { $cases }, which is evidence, not proof
page-passed-every = no failure found in { $cases }, which is every grid of this size
page-failed = { $verdict }, after { $cases }
page-answer = The answer is { $answer }
page-solved = { $meals } { $meals ->
    [one] meal
   *[other] meals
} on a { $side }×{ $side } grid
page-saved-as = Saved as
page-repeat-with = Repeat with

## Copy buttons

page-copy = Copy
page-copied = Copied
page-cannot-copy = Cannot copy
page-copy-input = Copy the input
page-copy-path = Copy the path
page-copy-command = Copy the command
page-copy-patch = Copy the patch
page-copy-trace = Copy the line
page-too-long-to-copy = It is too long to copy from this page.

## The inputs of one solution

page-inputs = Inputs
page-input = Input
page-shrunk = Shrunk
page-failing = Failing
page-original = Original
page-nearest-pass = Passing
page-nearest-pass-about = An input much like the failing one, on which the solution is right.
page-slowest = Slowest
page-slowest-about = The slowest case. It passed in { $time }.
page-as-found = As it was found: { $origin }.
page-flaky = It does not fail on this input every time.
page-proved = Proved smallest: the solution passed every input of a smaller size.
page-local = As small as shrinking could make it.
page-stopped = Shrinking stopped early, so a smaller input may fail too.
page-kind-sample = { $shrunk ->
    [1] Shrunk from a sample
   *[0] Sample
}
page-kind-stored = { $shrunk ->
    [1] Shrunk from a stored case
   *[0] Stored case
}
page-kind-saved = { $shrunk ->
    [1] Shrunk from a saved case
   *[0] Saved case
}
page-kind-generated = { $shrunk ->
    [1] Shrunk from a generated case
   *[0] Generated case
}
page-kind-given = { $shrunk ->
    [1] Shrunk from your input
   *[0] Your input
}

## What programs printed

page-expected = Expected
page-actual = Actual
page-output = Output
page-stderr = Standard error
page-compiler = Compiler
page-dialogue = Dialogue
page-solution-says = solution
page-judge-says = judge
page-opinions = What each solution prints
page-nobody-knows = With no reference, nothing says which is right.
page-nothing = nothing
page-ends-here = ends here
page-left-out = { $count } { $count ->
    [one] line
   *[other] lines
} left out

## Why it fails

page-notes = Notes
page-time-at = { $time } at { $name } = { $size }
page-growth = It is over the limit at about { $name } = { $size }. It took { $times }.
page-agreed = On { $cases } it was compared only with the other solutions.
page-timed = On { $cases } its answer was not compared with any.
page-cause = Likely cause
page-cause-also = Also fits
page-cause-of-two = Mistake { $number } of 2
page-fix = Fix
page-fix-at-line = { $fix } Look at line { $line }.
page-evidence = The known mistake `{ $id }` gave the same answer on { $probes } inputs.
page-evidence-of-two = The known mistake `{ $id }`, together with `{ $other }`, gave the same answer on
    { $probes } inputs.
page-suspect-lines = Where to look
page-whole-source = The whole source
page-suspect = { $count ->
    [1] { $reason }
   *[other] Suspect { $rank }: { $reason }
}
page-tested-fix = A tested fix
page-fix-passed = With this edit the program passed { $count } { $count ->
    [one] case
   *[other] cases
}.
page-lead = A lead, not a fix

## The replay. The script fills in the variables of `page-position`, `page-position-step` and
## `page-board`, so they must stand alone: no `->` on them.

page-replay = Replay
page-right-route = Right route
page-mistaken-route = Mistaken route
page-part-at-meal = The routes part at meal { $number }.
page-part-at-end = The routes part after the last meal.
page-agrees = { $is_cut ->
    [1] The route of { $source } is the same, as far as it was kept.
   *[0] The route of { $source } is the same.
}
page-go-to-difference = Go to first difference
page-size = size
page-meals = meals
page-time = time
page-seconds = s
page-board = Shark of size { $size } at ({ $row }, { $column }). Fish: { $edible } edible,
    { $passable } passable, { $walls } wall.
page-position = Meal { $meal } of { $meals }
page-position-step = Meal { $meal } of { $meals }, step { $step }
page-the-end = The end

## Its captions

page-meal-at = Meal { $number } at { $cell }:
page-meal-was-at = Meal { $number } was at { $cell }.
page-food = { $size ->
    [0] no fish
   *[other] a size-{ $size } fish
}
page-way = { $is_own ->
    [1] { $steps } away as it swims
   *[0] { $steps } away
}
page-trip = { $food }, { $way }.
page-trip-miscounted = { $food }, { $way }, counted as { $seconds } s.
page-trip-blocked = { $food }, with no way there, counted as { $seconds } s.
page-then-size = Then its size is { $size }.
page-only-nearest = Nearest: { $names }.
page-tied = { $more ->
    [0] Tied: { $names }.
   *[other] Tied: { $names } and { $more } more.
}
page-meal-count = { $count } { $count ->
    [one] meal
   *[other] meals
}
page-stops = Stops after { $meals } and { $time } s.
page-stops-but-answers = Stops after { $meals } and { $time } s, but answers { $answer }.
page-crashes = Crashes after { $meals } and { $time } s.
page-runs-on = After { $meals } and { $time } s, it goes on until it breaks a limit.
page-trace-cut = After { $meals } and { $time } s, the trace was too long to keep.

## Its controls

page-start = Start
page-previous-meal = Previous meal
page-previous-step = Previous step
page-play = Play
page-pause = Pause
page-play-or-pause = Play or pause (Space)
page-next-step = Next step
page-next-meal = Next meal
page-end = End
page-slider = Position
page-speed = Speed
page-keys = Keys
page-key-space = Space
page-key-play = play
page-key-step = step
page-key-meal = meal
page-key-ends = start, end
page-key-difference = first difference

## Its legend

page-legend = Legend
page-edible = Edible
page-passable = Passable
page-wall = Wall
page-nearest = Nearest, or tied
page-eaten = Eaten, in order
