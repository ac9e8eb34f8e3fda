## Errors and warnings of the command line

label-error = error
label-warning = warning
standard-input = standard input
standard-output = standard output
not-overwritten = { $path } was not overwritten, since it is not a file that { $option } wrote, or has been
    edited since. Name another file, or give --force
bad-log-filter = SHARKFUZZ_LOG cannot be `{ $wanted }`; give a level such as debug, or sharkfuzz_repair=trace
no-workers = cannot start the workers: { $cause }
no-solution = there is no file { $path }, nor a built-in solver of that name
no-sources = there is no source file in { $folder }
no-folder = there is no folder { $folder }
no-mistake = there is no known mistake `{ $name }`; `sharkfuzz list` shows them all
no-solver = there is no built-in solver `{ $name }`; `sharkfuzz list` shows them all
reference-does-not-compile = the reference { $path } does not compile:{ -newline }{ $words }
reference-is-no-shark = no input is described, so the problem was taken to be Baby Shark, which the reference
    { $path } does not solve ({ $verdict } on the shipped case { $case }). For another problem, say
    what its inputs are: --spec, --generator or --problem
only-for-baby-shark = --size, --profile and --exhaustive are for Baby Shark only
baby-shark-has-its-parts = Baby Shark has its own inputs and rules; of the options that describe a problem, it
    takes only --reference
using-samples-here = the samples in `{ $folder }` are no Baby Shark grids, so that folder is taken as the
    problem. For Baby Shark, give --problem baby-shark
shard-needs-seed = --shard needs --seed, so that all shards split the same run
needs = this needs { $what }
needs-solution = a solution to check
needs-cases = a generator or a spec: --statement, --spec, --generator, or a generator* file in the folder
needs-cases-to-learn = cases to learn from: sample files, --statement, --generator or --problem
needs-rules = a validator or a spec: --statement, --spec, --validator, or validator.cpp in the folder
needs-reference = a reference: --reference, or a correct* file in the folder
not-saved = the case was not saved: { $why }
save-fixed-over-input = --save-fixed writes a copy, but { $path } is one of this run's own files
save-fixed-of-several = --save-fixed takes one solution
answers-refreshed = refreshed { $count } saved { $count ->
    [one] answer
   *[other] answers
}
distil-unanswered-left-out = { $name } is left out, since the reference could not answer it and a package needs an answer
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
slip-of-time = { $option } { $text } means { $time }, which is likely a slip. For milliseconds, write
    { $number }ms; for seconds, { $number }s
slip-of-memory = --memory-limit { $text } means { $size }, which is likely a slip. Give the unit, as in 256M,
    1G or 262144K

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

distil-not-empty = { $folder } is not empty; distil writes to a new folder, unless it is given --force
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
progress-fixing = looking for the faulty line
progress-testing-edit = testing an edit of line { $line }
