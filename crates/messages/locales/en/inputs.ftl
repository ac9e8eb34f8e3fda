## Generated cases

problem-with-seed = { $name } with seed { $seed }
problem-empty-input = the empty input
problem-generated-illegal = the generator made an illegal input: { $why }
problem-generated-nothing = the generator { $name } printed nothing. It must print one input to its standard output
problem-seed-unrepeatable = the generator { $name } ignores its seed, which is its first argument: one
    seed gives different cases, so this run cannot be repeated
problem-seed-constant = the generator { $name } ignores its seed, which is its first argument: every
    seed gives the same case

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
spec-comma = A comma has no meaning here. Part the items of a line by spaces, and choices by `|`. A range is
    `1..100`, and a grid is `g[r][c]`.
spec-comparison-as-range = A comparison here declares a value, between its two bounds: `1 <= n <= 100`,
    or as a range, `n:1..100`. For a rule on earlier values, put `require` before it.
spec-range-or-difference = This could be a range or a difference. Write `{ $range }` for the range, or
    `{ $single }` for that one value.
spec-choice-or-quotient = This could be a choice or a quotient. Write `{ $choice }` for the choice, or
    `{ $single }` for that one value.
spec-bound-or-item = This could be the end of the bound before it. If it is, write `{ $joined }`. If the
    input has it as it stands, write `{ $apart }`.
spec-count-or-range = This could be one count or a range of counts. Write `{ $exact }` for exactly that
    many, or `{ $range }` for any number in the range.
spec-which-characters = Some of these characters look like notation. Write `{ $meant }` to leave them
    out, or `{ $written }` if the input can have them.
spec-word-or-characters = This could be characters or one fixed word. Write `{ $chars }` for the
    characters, or `{ $word }` for that very word.
spec-subscript = `{ $name }` looks like an element of a list. Give the list its length, as in `{ $list }[n]`.
spec-constant-in-rule = A number alone is always true or always false. Compare each one, as in
    `n == 1 or n == 2`.
spec-quotient-rounds-down = `/` of two integers rounds down. For a fraction, write `0.5` or `1.0/2`.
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
    `count`, `distinct`, `sorted`, `prev`, `convex`, `polygon` or `connected`, or `chars("a-z")` for a word.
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
spec-needs-integers = `prime` is about integers, as in `p:2..1e9 prime`.
spec-needs-vertices = `parents` is about a list of vertices, as in `p[n-1]:1..n parents`.
spec-index-needs-element = An `i` or a `j` that is not declared stands for each index, so the rule needs an
    element that has just those, such as `a[i]` or `g[i][j]`.
spec-in-needs-list = After `in` comes the name of a list or of a repeated value, as in `s in names`. For a
    character of a word, write `count(s, c) > 0`.
spec-previous-misused = `prev` takes a number of the same `repeat`, as in `require prev(x) < x`. For a list,
    write `require a[i] < a[i+1]`.
spec-polygon-misused = `{ $name }` takes the two coordinates of a `repeat`, and comes after its block, as in
    `require { $name }(x, y)`.
spec-connected-misused = `connected` first says which cells of a grid are open, as in `connected(g != "#")` or
    `connected(g == 1, g[1][1], g[r][c])`.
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
spec-not-prime = { $found } is not a prime, which breaks `{ $field }`
spec-no-way-to-root = the parent { $found } does not lead to a root, which breaks `{ $field }`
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
spec-rule-broken-at = `{ $rule }` does not hold for { $indices }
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

cases-of-spec = a case from the spec
cases-of-learned-spec = a case made to go past the problem's own cases and approved by its validator
hack-origin = a hack, which many judges' tests do not hold: { $what }
hack-unordered-map = keys that collide in GCC's `unordered_map` and `unordered_set`
hack-python-table = keys that collide in Python's `{ $table }`
hack-thue-morse = Thue-Morse words, whose hashes modulo 2^64 collide
hack-fan = a graph built against SPFA, and against a Dijkstra that follows stale entries
hack-wrapping = values built to collide modulo 2^32
hack-squares = values at and next to squares and other powers
cases-without-seed = { $name }, which ignores its seed
cases-validator-too-slow = The validator is too slow to show all the bounds and rules, so new cases may stay small, and differ
    from run to run. A --spec or a --statement would give them.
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
