use sharkfuzz_inputs::Input;

use crate::{generator, spec};

/// The spec that `seen` becomes, with the `hidden` one as the validator.
fn widened(seen: &str, hidden: &str) -> String {
    let (cases, hidden) = (generator(seen), spec(hidden));
    let cases =
        (10..30).filter_map(|index| cases.case(1, index)).filter(|case| hidden.accepts(case));
    let examples: Vec<_> = cases.map(Input::new).collect();
    format!("{:#}", spec(seen).widened(&examples, 1 << 20, |input| hidden.accepts(input)))
}

#[test]
fn the_validator_s_own_bounds_are_found() {
    for (seen, hidden) in [
        ("n:3..15; repeat n { x:2..97 }", "n:1..300; repeat n { x:1..1e4 }"),
        (
            "n:1..9; a[n]:0..20 distinct sorted",
            "n:1..777; a[n]:-2147483648..999999999 distinct sorted",
        ),
        ("l:1..50 r:l..60", "l:0..1e18 r:l..1e18"),
        (
            "n:2..8 m:1..12; graph n m simple connected { w:1..9 }",
            "n:1..500 m:0..2000; graph n m simple connected { w:1..100 }",
        ),
        ("s[2..9]:chars(\"ab\"); a[3]:0..1", "s[1..1000]:chars(\"ab\"); a[3]:0..1"),
        (
            "t:1..3; repeat t { n:1..9; a[n]:1..9 }",
            "t:1..100; repeat t { n:1..1000; a[n]:1..9 }; require sum(n) <= 1000",
        ),
    ] {
        assert_eq!(widened(seen, hidden), hidden);
    }
}

#[test]
fn a_bound_that_the_validator_does_not_check_stays_as_it_was_seen() {
    let lax = "n:1..1e9; a[n]:1..2^63-1";
    assert_eq!(widened("n:1..9; a[n]:1..20", lax), "n:1..9; a[n]:1..20");
}
