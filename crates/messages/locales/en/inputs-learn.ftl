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
