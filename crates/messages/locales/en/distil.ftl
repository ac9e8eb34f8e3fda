
## distil: its steps

distil-searching = searching for cases that differ
distil-making-large = making large cases
distil-running-mutants = running the mutants of the reference
distil-shrinking = choosing and shrinking cases

## What a test is there for

distil-tests = Cases
distil-smallest = the smallest input found
distil-bound = { $quantity } is { $value }, the { $greatest ->
    [1] greatest
   *[other] least
    } found
distil-first-number = number { $place } of the first line
distil-later-number = a later number
distil-first-of-answer = the answer's first number
distil-answer-is = an answer that starts with { $answer }
distil-answer-empty = an empty answer
distil-answer-negative = an answer below -1
distil-answer-positive = an answer above 1
distil-answer-wide = an answer that does not fit { $bits } bits
distil-answer-fraction = an answer with a decimal point
distil-branch = line { $line }, `{ $code }` being { $holds ->
    [1] true
   *[other] false
    }
distil-takes = takes a branch of the reference: { $branch }
distil-mutant-as = line { $line } as `{ $code }`
distil-mutant-without = line { $line } without `{ $code }`
distil-fails-mutant = fails the reference with { $mutant }
distil-other-mutants = and { $count } more { $count ->
    [one] mutant
   *[other] mutants
    }
distil-fails-hard = fails { $count } of the { $all } mutants that took longest to fail
distil-for-variety = for variety of size and answer
distil-fails-solutions = fails { $names }{ $others ->
    [0] { "" }
   *[other] { " " }and { $others } more
    }
distil-at-bounds = among the largest: { $origin }
distil-heavy = built to cost a slow solution the most
distil-largest-found = the largest input found
distil-shape = another shape of input
distil-costly-shape = a shape on which the reference takes many steps

## What the tests leave undone

distil-mutants = Mutants of the reference that the small cases fail: { $failed } of { $all }.{ $left ->
    [0] { "" }
   *[other] { " " }These may be as right as the reference, or need a case that is not here:
    }
distil-branches = Branches that the cases take: { $taken } of { $all }.{ $left ->
    [0] { "" }
   *[other] { " " }None was seen to take:
    }
distil-untried = Mutants that there was no time to run on every small case, so that one may fail them: { $count }.
distil-branches-untraced = Branches that the cases take: at least { $taken } of { $all }. There was no time to look for these in every case:
distil-others-remain = Other cases that remain in this folder, and are not listed here: { $count }.
distil-more-in-index = and { $count } more, in README.txt
distil-no-mutants = No mutant of the reference could be run, so only inputs and answers chose the cases.
distil-lacked-room = There was no room for a case for every bound, kind of answer, mutant and branch that was found.
distil-cut-short = The time ran out, so this seed may give other cases another time. A longer --time does the whole work, and so does --cases with no --time.
distil-left-out-input = left out, with any like it: { $why }{ -newline }{ $input }
distil-left-out-large = a large case ({ $size }) is left out, with any like it: { $why }
distil-contradicted = the reference does not give the stored answer of { $name }
distil-unsteady = the reference { $name } gives an answer that is refused, or that differs from run to run
distil-undefined = the sanitizers object to the reference { $name }: { $report }
distil-fails-peer = { $name } is meant to be right, and its verdict would be: { $verdict }
distil-nothing = no case was found that is legal and that the reference answers soundly, so nothing was written

## What distil is given

distil-spec-in-doubt = the spec is in doubt, so its inputs may be illegal. Mend it if need be and give it as
    --spec, or give a --validator:{ -newline }{ $spec }
distil-spec-left-out = the spec is in doubt, so it makes no case. Give it as --spec if it is right
distil-foreign-index = distil would replace { $file }, which it did not write; move that file, or give another --out
distil-in-the-way = { $file } is in the way of a sample; move it, or give --force to replace it
distil-group-form = give a name of letters and digits, a colon and one rule, such as 'small: n <= 100'
distil-group-needs-spec = a group's rule is about the names of a spec; give --spec or --statement
distil-group-twice = two groups are named { $name }. The last one, for the whole problem, is always { $whole }
distil-too-many-groups = there can be { $most } groups at most
