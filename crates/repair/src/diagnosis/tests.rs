//! Symptoms, from pairs of a right answer and an output.

use super::symptom::{Miss, name};

fn symptom(pairs: &[(impl ToString, impl ToString)]) -> String {
    let miss = |(expected, actual): &(_, _)| Miss {
        input: "100000000".into(),
        expected: ToString::to_string(expected),
        actual: ToString::to_string(actual),
    };
    let misses: Vec<_> = pairs.iter().map(miss).collect();
    let answers: Vec<_> = misses.iter().map(|miss| miss.expected.clone()).collect();
    name(&misses, &answers).map_or(String::new(), |symptom| symptom.id)
}

#[test]
fn one_case_shows_what_chance_would_not() {
    for (expected, actual, id) in [
        ("3", "1000000010", "modulus"),
        ("998244352", "-1", "negative-remainder"),
        ("2147483657", "-2147483639", "overflow"),
        ("18446744073709551617", "1", "overflow"),
        ("999999999999999937", "1000000000000000000", "rounded"),
        ("0.333333333333", "0.333333", "digits"),
        ("1234567", "1.23457e+06", "exponent"),
        ("1000000", "1e+06", "exponent"),
        ("3", "3.0", "decimal-point"),
        ("05", "5", "format"),
        ("07:00", "7:0", "format"),
        ("Yes", "YES", "case"),
        ("-1", "inf", "sentinel"),
        ("5 -1", "5 2147483647", "sentinel"),
        ("0", "None", "no-value"),
        ("1 2", "[1, 2]", "list"),
        ("3", "eat 1 1\n3", "debug-output"),
        ("3", "answer: 3", "debug-output"),
        ("3", "시간=3", "debug-output"),
        ("YES", "i = 3\nYES", "debug-output"),
        ("YES", "YES\nNO", "surplus"),
        ("3", "3\nImpossible", "surplus"),
        ("4294967296", "0", "overflow"),
    ] {
        assert_eq!(symptom(&[(expected, actual)]), id, "{actual} for {expected}");
    }
}

#[test]
fn a_real_number_for_an_integer_has_not_too_few_digits() {
    assert_eq!(
        symptom(&[("1", "1.0"), ("99999999980000000001", "9.999999998e+19")]),
        "decimal-point"
    );
    assert_eq!(symptom(&[("0.5", "0.50"), ("0.333333", "0.33")]), "");
}

#[test]
fn a_plain_wrong_answer_has_no_symptom() {
    for (expected, actual) in [
        ("3", "4"),
        ("3", "13"),
        ("3", "-3"),
        ("3", "answer: 13"),
        ("3", "0 0 3\n5"),
        ("3", ""),
        ("", "3"),
        ("1 2", "2 1"),
        ("1 2", "1  2"),
        ("3.5", "3"),
        ("0.25", "0.5"),
        ("0.51", "0.52"),
        ("FOUND", "NOT FOUND"),
        ("999999999", "1000000000"),
        ("9007199254740993", "9007199254740992"),
        ("2000000010", "1000000003"),
        ("170141183460469231731687303715884105727", "-170141183460469231731687303715884105728"),
        ("0", "100000000"),
        ("8589934592", "17179869184"),
        ("5", "1152921504606846981"),
        ("1e999", "1e998"),
        ("nan", "5"),
    ] {
        assert_eq!(symptom(&[(expected, actual)]), "", "{actual} for {expected}");
    }
}

#[test]
fn many_cases_show_a_pattern_unless_one_breaks_it() {
    type Wrong = fn(i64) -> (String, String);
    let patterns: [(Wrong, &str); 10] = [
        (|n| (format!("{n}"), format!("{}", n + 1)), "offset"),
        (|n| (format!("{n}"), format!("{}", -n)), "sign"),
        (|n| (format!("{n}"), format!("{}", 2 * n)), "double"),
        (|n| (format!("{n}"), format!("{}", n + n * 9901)), "modulus"),
        (|n| (format!("{n}.5"), format!("{n}")), "fraction"),
        (|n| (format!("{}", 1_000_000_000 + n), "1000000000".into()), "capped"),
        (|n| (format!("0 {n} 9"), format!("9 0 {n}")), "order"),
        (|n| (format!("0\n{n}\n"), "0\n".into()), "missing-line"),
        (|n| (format!("0 {n}"), format!("0{n}")), "separator"),
        (|n| (format!("{n}"), String::new()), "nothing"),
    ];
    for (wrong, id) in patterns {
        let mut pairs: Vec<_> = (1..8).map(wrong).collect();
        assert_eq!(symptom(&pairs), id);
        pairs.push(("70".into(), "12".into()));
        assert_eq!(symptom(&pairs), "", "{id}");
    }
}

#[test]
fn a_round_error_is_a_modulus_only_if_answers_come_near_to_it() {
    let off_by_a_billion = |answers: [i64; 5]| symptom(&answers.map(|it| (it, it + 1_000_000_000)));
    assert_eq!(off_by_a_billion([3, 14, 15, 92, 65]), "offset");
    assert_eq!(off_by_a_billion([3, 14, 15, 92, 653_589_793]), "modulus");
}
