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
