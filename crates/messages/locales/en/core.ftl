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
verdict-unsure = too little evidence for a pass
verdict-wrong-answer = wrong answer
verdict-time-limit = time limit exceeded
verdict-memory-limit = memory limit exceeded
verdict-output-limit = output limit exceeded
verdict-runtime-error = runtime error
verdict-compile-error = compile error
verdict-flaky = a failure that does not repeat
complaint = { $verdict } ({ $reason })
complaint-with-stderr = { $complaint }{ -newline }{ $stderr }
generated-case = a generated case

## Comparing outputs

token-differs = token { $place } is `{ $actual }`, not `{ $expected }`
token-missing = the output ends before token { $place }, which is `{ $expected }`
token-surplus = token { $place } is `{ $actual }`, after the end of the answer
nothing-printed = it prints nothing
spacing-differs = line { $line } differs in its spaces or line breaks
accepted-by-option = `{ $option }` would accept this output. Give it if your judge does.
rejected-by-lines = Its spaces or line breaks differ from the right answer's. That is accepted here,
    but `--compare lines` would reject it.

## The reference

no-reference = there is no reference: give --reference, or add a `correct*` file
reference-failed = the reference { $name } failed: { $complaint }
reference-is-solution = { $path } is both the solution and the reference, so they could never differ.
    Give another --reference
reference-too-slow = it is too slow, and a longer --time would wait longer for it
reference-answered-nothing = the reference { $name } answered no case: { $complaint }
reference-missed = The reference gave no answer on the larger cases: { $why }.
reference-varies = the reference gave two different answers to the same input
checker-rejects-reference = the checker rejects the reference's own answer
reference-fault-on = { $what }{ -newline }The input:{ -newline }{ $input }
reference-hangs = the reference { $name } does not finish a small input, so size is not the reason
reference-fails-sample = the reference { $name } fails the sample { $sample }: it prints `{ $actual }`,
    not `{ $expected }`. If several answers are right, give a --checker
reference-fails-sample-as = the reference { $name } fails the sample { $sample }: { $reason }. If several
    answers are right, give a --checker
reference-undefined = the reference { $name } differs from the solution where its own behaviour is
    undefined: { $report }
reference-silent = the reference { $name } prints nothing, on this input or on the others that were
    tried. Does it call its main function?
reference-outvoted = the reference { $name } gives another answer than { $others } and the solution
reference-set-aside = Set aside: { $fault }
reference-prints = The first reference prints:{ -newline }{ $answer }
disputed-by-reference = The references { $name } and { $other } disagree on this input, and the solution
    agrees with the second. Nothing says which is right.
disputed-by-stored = The reference { $name } also disagrees with the stored answer of { $stored }, which
    the solution gives. Nothing says which is right.
disputed-by-overflow = The reference { $name } overflows on this input ({ $report }), so the solution may
    be the one that is right.
disputed-for-want-of-checker = This problem accepts several answers, so both may be right. A --checker
    would tell, or a --tolerance for real numbers.
fails-if-legal = If the input is legal, this is { $verdict }: { $what }. `sharkfuzz shrink --input` with the saved
    file takes your word for that, and looks for the faulty line.
wrong-by-denial = This problem accepts several answers, but by its statement `{ $denial }` means that there is
    none. Only one of the two programs prints that.
nothing-certain = The search went on past this case. No failure that needs no checker, such as a crash, showed in { $count } { $count ->
    [one] case
   *[other] cases
}.
smaller-inputs-in-doubt = The reference's answer to the shrunk input is in doubt, so this one is shown as
    it was found.

## What a pass lacks, and what would supply it

doubt-no-output = Nothing was printed on any case. A solution must read standard input and print its
    answer, which a file that only defines a function does not do.
doubt-no-reference = { $inputs ->
    [0] No answer was compared,
    [one] Only one answer was compared,
   *[other] Only { $inputs } answers were compared,
} since there is no reference. Give one with --reference FILE: a brute force will do, or someone's
    accepted code.
doubt-slow-reference = The reference answered only { $inputs } different { $inputs ->
    [one] input
   *[other] inputs
} ({ $why }). A --reference that copes with larger inputs would supply more.
doubt-no-generator = There { $inputs ->
    [one] is only one input
   *[other] are only { $inputs } different inputs
} to try. A --spec would make more.
doubt-repeated-inputs = The { $cases } compared cases held only { $inputs } different { $inputs ->
    [one] input
   *[other] inputs
}. A --spec would make more, or list them all if there are no more. A generator must take its seed from
    its first argument.
doubt-out-of-time = Only { $inputs } different { $inputs ->
    [one] input was
   *[other] inputs were
} compared before the budget ran out. A larger --time or --cases would compare more.
doubt-same-answer = The answer was `{ $answer }` on { $others ->
    [0] every input
   *[other] every input but { $others }
}, so a program that knows no other would hardly be caught. A --generator of inputs with other answers
    would test the rest.
doubt-shared-overflow = The solution overflows ({ $own }), and so does the reference ({ $reference }), so
    they may agree on a wrong answer. A --reference with wider or unsigned types would tell.
doubt-ended-early = The run ended before it was complete. Run it again to its end.
few-different-inputs = The compared cases held only { $inputs } different { $inputs ->
    [one] input
   *[other] inputs
}.
busy-past-difference = An output differs but may be right. Searching on for a certain failure
busy-with-many = Searching on, so that each solution gets its share
busy-for-evidence = Searching on, since there is too little evidence for a pass

## Sanitizers

busy-sanitizing = Running under the sanitizers
overflow-at = line { $line }: { $what }
not-sanitized = It was not run under the sanitizers, so an overflow or an index out of bounds may have
    gone unseen: { $why }
only-under-sanitizers = The sanitizers show this. Without them the behaviour is undefined: it may print
    a wrong answer, crash, or pass by luck.

## Stored cases

sample-case = sample { $name }
stored-case = stored case { $name }
given-input = the given input
stored-case-skipped = a stored case was skipped: { $why }
unchecked-case-skipped = { $path } was skipped: it was made or edited with nothing to say that it is legal.
    A --validator or a --spec can approve it
case-of-old-generator-skipped = { $path } was skipped: the generator that it came from has changed,
    and nothing else says that it is legal. A --validator or a --spec can approve it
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

verdict-disagreement = another program disagrees
verdict-untested = no case was run
unconfirmed = It got { $verdict } on { $origin }, but the run ended before that was confirmed.
speculative-case = It was found on a case beyond the problem's own, which the validator approves. If
    the statement promises something that the validator does not check, hold the input to that.
doubt-disputed-input = It fails on an input that the validator approves, but the accepted programs do not all agree
    on that input either. If the statement allows it, the solution is wrong. If not, give a --spec that rules it out. The input:{ -newline }{ $input }
jury-is-divided = Some inputs that the validator approves were left out, since programs that the judge
    accepts crash, disagree or are too slow on them. They may break a promise of the statement. The solution
    fails on this one:{ -newline }{ $input }
needed-fresh-processes = It behaved differently in a warm process, so it got a fresh one for every case.
flaky = The same input does not always fail. Look for uninitialised memory, an index out of bounds,
    hash order, random numbers or threads.
depends-on-hash-order = It passes this input with another hash seed, so its answer depends on the
    order of a set. A judge chooses that seed anew for each run.
while-shrinking = on the shrunk input
slow-not-stuck = The program is slow, not stuck: it ends after { $seconds } s on this input, the
    slowest of those it finished.
not-shrunk-since-slow = It was not shrunk, since a smaller input only makes a slow program faster.
not-shrunk-since-sample = This sample was not shrunk, since a smaller input might break the statement.
not-shrunk-for-want-of-answers = It was not shrunk, since nothing gives the answer to a smaller input.
    A --reference would, even a brute force.
smaller-inputs-within-limit = The smaller inputs that were tried stay within the limit.
smaller-inputs-unreliable = Smaller inputs did not fail reliably, so this one is shown as it was found.
smaller-input-passed-over = A smaller input was passed over because { $why }
shrunk-for-another = An earlier solution failed the same case in the same way, and this input was shrunk
    for that one.
