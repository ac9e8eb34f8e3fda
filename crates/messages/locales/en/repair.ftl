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
repair-edit-fixes = a small edit here fixes { $fixed } of { $failing } failing { $failing ->
    [one] case
   *[other] cases
}{ $passing ->
    [0] {""}
   *[other] {" "}and breaks { $broken ->
        [0] none
       *[other] { $broken }
    } of { $passing } passing ones
}
repair-fixed-here = { $adds ->
    [1] the tested fix adds a statement beside this one
   *[0] the tested fix changes this
}
repair-agrees-here = { $adds ->
    [1] a statement beside this one
   *[0] an edit here
} makes it agree with the reference
repair-edit-too-slow = A small edit at line { $line } passes every small case, but the program then runs out of time on a
    large one. It may be too slow as well as wrong.
repair-edit-reads-unset = A small edit at line { $line } passes every small case, but not once the variables that the
    program never sets hold other values. Give each variable and array a first value.
repair-edit-refuted = a small edit here passes every small case that was tried, but a longer search
    still finds a failure
repair-edit-untested = a small edit here passes every small case that was tried, but could not be
    tested in full
repair-edit-uncompared = a small edit here ends the failure, but there is no right answer to compare
    its output with
repair-crashes-here = it crashes here: { $cause }
repair-sanitizer = the sanitizer stops it here: { $cause }
repair-overflows-here = a number overflows here: { $what }
repair-hottest-loop = this loop takes { $percent }% of the time that was measured
repair-hottest-function = this function takes { $percent }% of the time that was measured
repair-costly-call = this takes longer the more items there are, and runs again and again in a loop
    that takes { $percent }% of the time that was measured

## How far a fix was tested

repair-borrowed = The edit borrows from line { $line } of the reference{ $unvouched ->
    [1] {""}, which no sample vouches for.
   *[0] {"."}
}
repair-compared-up-to = The fix's answers were compared up to { $sizes }.
repair-not-compared = { $count ->
    [one] One more case has no right answer to compare with, so the fix was tested on it
   *[other] { $count } more cases have no right answer to compare with, so the fix was tested on them
} only for crashes and limits.

## When there is less to say

repair-flat = No line stands out: the failing and the passing cases run much the same code, and no
    small edit that was tried tells them apart.
repair-flat-without-edits = No line stands out: the failing and the passing cases run much the same
    code.
repair-nothing-passes = No line stands out, because it fails on every small case that was tried.
repair-out-of-time = The time for explaining ran out. `--explain-time` gives it more.
repair-unsure = No edit is offered as a fix, because a check of the edited program would end as
    UNSURE. { $doubt }
repair-unconfined = No fix was looked for, because with `{ $code }` an edited program might change
    your files, and this system cannot keep it from that. That takes Linux with Landlock.
repair-not-parsed = No fix was looked for, because the source could not be parsed: { $why }.
repair-unknown-syntax = sharkfuzz does not know the syntax at line { $line }
repair-too-long = it has too much code
repair-too-deep = it is nested too deeply
repair-not-rewritten = Most edits were not tried, because the source could not be rewritten to hold
    them: { $why }
repair-copy-differs = the rewritten copy does not fail as the original does.
repair-broke-down = Part of the search for a fix could not be made: { $error }
