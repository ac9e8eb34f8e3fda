## The labels at the left of a result. Each must fit in nine columns.

label-input = Input
label-shrunk = Shrunk
label-smaller = Smaller
label-expected = Expected
label-actual = Actual
label-output = Output
label-outputs = Outputs
label-why = Why
label-caution = Caution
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
label-for-all = For all
label-saved = Saved
label-repeat = Repeat
label-compared = Compared
label-agreed = Agreed
label-timed = Timed
label-slowest = Slowest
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
failed-if-legal = { $verdict } on case { $case }, which may break a promise of the statement
input-proved = { $size }; proved to be the smallest that fails
input-local = { $size }; nothing smaller was found
input-as-found = { $size }; not shrunk
input-stopped = { $size }; shrinking stopped early
result-withdrawn = A closer look has changed the result above. This is the final one:
may-be-illegal = No validator or spec has seen this input, so make sure that it is legal.
saved-by-merge = not yet: `merge` saves the finds of shards
nothing-to-shrink = It passes this input, so there is nothing to shrink.
answer-in-dispute = The solution is not blamed, as it may be right.
nobody-knows = With no reference, nothing says which is right.
reference-unvouched = No sample vouches for the reference. The two programs disagree, and nothing says
    which is right.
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
nearest-pass = It is right on this input, which is much like the failing one.
patch = With this edit it passes { $cases }:
patch-agrees = With this edit it agrees with the reference on { $cases }:
patch-of-mistake = The mistake { $id } is at line { $line }. With this edit it passes { $cases }:
fixed-saved = The fixed copy is in { $path }.
agreeing-saved = The copy that agrees with the reference is in { $path }.

passed = no failure in { $cases }
passed-but = no failure in { $cases }; { $shortfall }
passed-every-input = no failure on any legal input ({ $cases })
passed-every-grid = no failure on any grid of this size ({ $cases })
unsure-after = { $verdict }, after { $cases }
shortfall-limits-alone = no answer was compared, only crashes and limits
shortfall-only-agreed = compared only with the other solutions
shortfall-some-compared = answers compared on { $count }
shortfall-few-cases = only a quick look
passed-until-stopped = interrupted after { $cases }
covered-agreed = { $cases } compared only with the other solutions
covered-timed = { $cases } whose answers were not compared
time-on = { $time } on { $size }
pass-is-evidence = A pass is evidence, not proof.
pass-weak = A pass on only { $cases } is weak evidence.
pass-interrupted = The run was interrupted. A pass so far is evidence, not proof.
pass-exhaustive = Every grid of this size was run. For larger grids, a pass is evidence, not proof.
pass-on-every-input = Every legal input was run. That is a proof only as far as the reference is right.

table-verdict = Verdict
table-solution = Solution
table-passed = Passed
table-result = Result
table-fails = fails { $name }
table-disagrees = differs on { $name }
table-prints = prints { $actual }, not { $expected }, on { $input }
table-ends = { $what } on { $input }
table-input = `{ $text }`
table-long-input = a longer input ({ $size })
table-and-more = { $first }, and fails { $count } more
table-fails-more = fails { $name } and { $count } more
table-slowest = slowest { $time }
table-likewise = likewise

## judge

judged = { $passed } of { $cases } passed; slowest { $time }
judged-with-memory = { $passed } of { $cases } passed; slowest { $time }, peak { $memory }
judged-but = { $summary }; { $shortfall }
judge-instead = { $actual } for { $expected }
judge-first-failure = { $name }, the first that fails: { $verdict }
judge-cut-short = It was interrupted after { $done } of { $all } cases.
judge-uncompared = Answers were not compared on { $count } of the cases, since nothing gave them one.
judge-empty-folder = { $folder } has no .in file, so the problem's own cases are judged
judge-no-cases = there are no stored cases to judge; name a folder of them with --corpus
