use std::cell::Cell;

use sharkfuzz_inputs::{Edits, Generation, Input, Model, Reply, Spec};
use sharkfuzz_messages::Say;

use crate::{generator, input, spec};

fn generation() -> Generation {
    Generation::new(1, 1 << 20)
}

/// A validator that gives no reasons.
fn silent(hidden: &Spec) -> impl Fn(&[u8]) -> Reply {
    |input| if hidden.accepts(input) { Reply::Approved } else { Reply::Refused(String::new()) }
}

/// One that says what is wrong, as most do.
fn talkative(hidden: &Spec) -> impl Fn(&[u8]) -> Reply {
    |input| {
        hidden
            .validate(input)
            .map_or_else(|why| Reply::Refused(why.message().to_string()), |_| Reply::Approved)
    }
}

/// The spec that `seen` becomes, with the `hidden` one as the validator.
fn widened(seen: &str, hidden: &str) -> String {
    let (cases, hidden) = (generator(seen), spec(hidden));
    let cases =
        (10..30).filter_map(|index| cases.case(1, index)).filter(|case| hidden.accepts(case));
    let examples: Vec<_> = cases.map(Input::new).collect();
    format!("{:#}", spec(seen).widened(&examples, &generation(), silent(&hidden)).spec)
}

fn learned(samples: &[&str], validator: impl Fn(&[u8]) -> Reply) -> Model {
    let samples = samples.iter().map(|lines| Input::new(input(lines))).collect();
    let model = Model::learned(samples, Edits::Validated);
    model.widen(generation(), validator);
    model
}

fn first_line(case: &Input) -> &str {
    str::from_utf8(case.bytes()).unwrap().lines().next().unwrap()
}

#[test]
fn a_size_that_the_examples_show_with_gaps_is_still_widened() {
    assert_eq!(widened("n:2..3|6; a[n]:1..9", "n:1..500; a[n]:1..9"), "n:1..500; a[n]:1..9");
}

#[test]
fn a_sample_or_two_lead_to_legal_cases_at_the_bounds() {
    for (samples, hidden, greatest) in [
        // Indices that the sample does not show to be any.
        (
            &["6 3/5 1 4 1 5 9/1 2/2 3/1 1"][..],
            "n:1..3000 q:1..2000; a[n]:1..1e9; repeat q { l:1..n r:l..n }",
            "3000 2000",
        ),
        // Values that look like indices.
        (&["4/1 3 4 2", "3/2 1 3"], "n:1..4321; a[n]:1..1e9", "4321"),
        // A rule that chance seldom keeps.
        (
            &["4/1 9/3 2/7 7/2 1"],
            "n:1..5000; repeat n { x:1..1e4 y:1..1e4 }; require distinct(x)",
            "5000",
        ),
        (
            &["3 4/S..#/.#../..#G", "2 3/#.G/S.."],
            r##"r:2..90 c:2..80; g[r][c]:chars(".#SG"); require count(g, "S") == 1 and count(g, "G") == 1"##,
            "90 80",
        ),
    ] {
        let hidden = spec(hidden);
        let model = learned(samples, talkative(&hidden));
        let small = (0..100).filter_map(|index| model.case(index));
        assert!(small.filter(|case| hidden.accepts(case.bytes())).count() > 90, "{hidden:#}");
        let largest = model.case(model.largest()[0]).unwrap();
        assert!(hidden.accepts(largest.bytes()), "{hidden:#}");
        assert_eq!(first_line(&largest), greatest);
    }
}

#[test]
fn the_sides_of_a_grid_may_be_bound_together() {
    let hidden = spec(r##"r:1..5e4 c:1..5e4; require r*c <= 5e4; g[r][c]:chars(".#")"##);
    let model = learned(&["2 3/.#./...", "3 4/#.../.#../..##"], talkative(&hidden));
    let largest: Vec<_> =
        model.largest().into_iter().filter_map(|index| model.case(index)).collect();
    assert!(largest.iter().all(|case| hidden.accepts(case.bytes()) && case.bytes().len() > 40_000));
    assert!(!largest.is_empty());
}

#[test]
fn a_rule_that_no_spec_states_leaves_small_cases_free_and_large_ones_legal() {
    // No two points of one row are neighbours.
    let layout = spec("n:1..2000; repeat n { x:1..30 y:1..1e5 }");
    let validator = |input: &[u8]| {
        let reply = talkative(&layout)(input);
        let text = str::from_utf8(input).unwrap();
        let point = |line: &str| {
            Some((line.split_once(' ')?.0.parse::<i64>().ok()?, line.split_once(' ')?.1.to_owned()))
        };
        let points: std::collections::BTreeSet<_> = text.lines().filter_map(point).collect();
        let touches = |(x, y): &(i64, String)| points.contains(&(x.saturating_add(1), y.clone()));
        let is_crowded = points.len() + 1 < text.lines().count() || points.iter().any(touches);
        if reply == Reply::Approved && is_crowded { Reply::Refused("touch".into()) } else { reply }
    };
    let model = learned(&["3/1 5/9 5/20 700"], validator);
    let is_legal = |case: &Input| validator(case.bytes()) == Reply::Approved;
    let mut largest = model.largest().into_iter().filter_map(|index| model.case(index));
    assert!(largest.any(|case| first_line(&case) == "2000" && is_legal(&case)));
    let shares_a_row = |case: &Input| {
        let rows =
            str::from_utf8(case.bytes()).unwrap().lines().filter_map(|it| it.split_once(' '));
        let rows: Vec<_> = rows.map(|(_, y)| y).collect();
        rows.iter().skip(1).any(|y| *y == rows[0])
    };
    assert!((0..200).filter_map(|it| model.case(it)).any(|it| is_legal(&it) && shares_a_row(&it)));
}

#[test]
fn a_size_that_a_talkative_validator_does_not_check_stays_as_it_was_seen() {
    let lax = spec("n:1..1e9; a[n]:1..99");
    let model = learned(&["3/4 50 6", "5/9 8 70 6 5"], talkative(&lax));
    assert_eq!(first_line(&model.case(model.largest()[0]).unwrap()), "5");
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
            "n:2..500 m:1..2000; graph n m simple connected { w:1..100 }",
        ),
        ("s[2..9]:chars(\"ab\"); a[3]:0..1", "s[1..1000]:chars(\"ab\"); a[3]:0..1"),
        (
            "t:1..3; repeat t { n:1..9; a[n]:1..9 }",
            "t:1..100; repeat t { n:1..1000; a[n]:1..9 }; require sum(n) <= 1000",
        ),
        (
            "t:1..3; repeat t { n:1..9; a[n]:1..9 }",
            "t:1..100; repeat t { n:1..1000; a[n]:1..9 }; require sum(n) <= 5000",
        ),
    ] {
        assert_eq!(widened(seen, hidden), hidden);
    }
}

#[test]
fn words_from_an_earlier_list_are_found_and_grow_with_it() {
    let hidden = spec(
        r#"n:1..30 m:0..200; w[n][1..12]:chars("a-z") distinct
           repeat m { a[1..12]:chars("a-z") b[1..12]:chars("a-z"); require a in w and b in w and a != b }
           require distinct(a, b)"#,
    );
    let samples = ["2 0/ann/bertil", "3 2/ann/carlos/bertil/ann carlos/bertil ann"];
    let model = learned(&samples, silent(&hidden));
    let cases = (0..200).chain(model.largest()).filter_map(|index| model.case(index));
    let legal: Vec<_> = cases.filter(|case| hidden.accepts(case.bytes())).collect();
    let lines = |case: &Input| case.bytes().iter().filter(|&&byte| byte == b'\n').count();
    assert!(legal.len() > 190, "{}", legal.len());
    assert!(legal.iter().any(|case| case.bytes().starts_with(b"30 ") && lines(case) > 50));
}

#[test]
fn a_bound_that_the_validator_does_not_check_stays_as_it_was_seen() {
    let lax = "n:1..1e9; a[n]:1..2^63-1";
    assert_eq!(widened("n:1..9; a[n]:1..20", lax), "n:1..9; a[n]:1..20");
    assert_eq!(widened("x:1..20 y:1..9", "x:-2^31..2^31-1 y:0..9"), "x:1..20 y:0..9");
}

#[test]
fn a_list_may_be_empty_only_if_the_validator_has_a_lower_bound_for_it() {
    let least = |hidden: &str| {
        let (hidden, lax) = (spec(hidden), hidden.starts_with("n:-"));
        let validator = |input: &[u8]| match talkative(&hidden)(input) {
            Reply::Refused(_) if lax && !input.starts_with(b"1000") => {
                Reply::Refused("length".into())
            }
            reply => reply,
        };
        first_line(&learned(&["3/4 50 6"], validator).case(0).unwrap()).to_owned()
    };
    assert_eq!(["n:0..99; a[n]:1..99", "n:-9..99; a[n]:1..99"].map(least), ["0", "1"]);
}

#[test]
fn a_validator_that_cannot_answer_in_time_sets_no_bound_and_is_not_asked_again() {
    let (lax, stalls) = (spec("n:1..1e9; a[n]:1..99"), Cell::new(0));
    let approves = |input: &[u8]| {
        stalls.set(stalls.get() + usize::from(input.len() > 1000));
        if input.len() <= 1000 { silent(&lax)(input) } else { Reply::Unsure }
    };
    let widened = spec("n:1..9; a[n]:1..20").widened(&[], &generation(), approves).spec;
    assert_eq!((format!("{widened:#}"), stalls.get()), ("n:1..9; a[n]:1..99".into(), 1));
}

#[test]
fn a_small_learned_spec_is_exhaustive_only_if_the_validator_refuses_all_around_it() {
    let learned = |examples: &[&str], hidden: &str| {
        let model = learned(examples, silent(&spec(hidden)));
        (model.case_count(), model.is_exhaustive())
    };
    assert_eq!(learned(&["4", "7"], "n:1..25"), (Some(25), true));
    assert_eq!(learned(&["4 1", "2 3"], "a:1..5 b:0..3"), (Some(20), true));
    assert_eq!(learned(&["4", "7"], "n:1..9|12"), (Some(9), false));
    assert_eq!(learned(&["4", "7"], "repeat 1..5 { n:1..9 }"), (Some(9), false));
    assert!(!learned(&["100", "200"], "n:1..900; require n % 100 == 0").1);
    assert!(!learned(&["4", "7"], "n:1..2^63-1").1);
}
