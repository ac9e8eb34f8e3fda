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
