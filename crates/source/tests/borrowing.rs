//! What is borrowed from a reference, and how it is written in the user's program.

use sharkfuzz_core::Cancel;
use sharkfuzz_source::Language::{C, Cpp, Java, JavaScript, Python};
use sharkfuzz_source::{Clues, Family, Language, ParsedSource};

type Program<'a> = (Language, &'a str);

/// The user's program after each borrowed edit, the likeliest first.
fn borrowed(user: Program<'_>, reference: Program<'_>) -> Vec<String> {
    let [user, reference] = [user, reference]
        .map(|(language, text)| ParsedSource::parse(language, text.as_bytes()).unwrap());
    let edits = user.edits_with(Some(&reference), &Clues::default(), &Cancel::default());
    let edits = edits.iter().filter(|edit| edit.family == Family::Borrowed);
    edits.map(|edit| String::from_utf8(user.edited(edit)).unwrap()).collect()
}

#[track_caller]
fn assert_borrowed(user: Program<'_>, reference: Program<'_>, old: &str, new: &str) {
    let all = borrowed(user, reference);
    assert!(user.1.contains(old));
    assert!(all.contains(&user.1.replace(old, new)), "no {new:?} in:\n{}", all.join("\n"));
}

const TICKETS: Program<'_> = (
    Python,
    "people, seats = map(int, input().split())
if people == 1:
    print(0)
else:
    buses = (people + seats - 1) // seats
    print(buses * 350 % 998244353)
",
);

#[test]
fn constants_expressions_and_special_cases_cross_languages() {
    let c = "#include <stdio.h>
int main(void) {
    int n, k;
    scanf(\"%d %d\", &n, &k);
    int count = (n + k) / 2;
    printf(\"%d\\n\", count * 305 % 1000000007);
}
";
    assert_borrowed((C, c), TICKETS, "305", "350");
    assert_borrowed((C, c), TICKETS, "1000000007", "998244353");
    assert_borrowed((C, c), TICKETS, "(n + k) / 2", "(n + k - 1) / k");
    let early = "&k);\n    if (n == 1) { printf(\"%d\\n\", 0); return 0; }";
    assert_borrowed((C, c), TICKETS, "&k);", early);

    let python = "a, b = map(int, input().split())\nprint(a // b)\n";
    assert_borrowed((Python, python), TICKETS, "a // b", "0 if a == 1 else a // b");
    assert_borrowed(
        (Python, python),
        TICKETS,
        "print",
        "if a == 1:\n    print(0)\n    exit()\nprint",
    );
    assert_borrowed((Python, python), (C, c), "a // b", "(a + b) // 2");
}

#[test]
fn a_missing_statement_or_test_is_written_with_the_user_s_names() {
    let reference = "size, limit = map(int, input().split())
values = list(map(int, input().split()))
total = 0
for value in values:
    if value > limit and value % 7 != 3:
        total += value
    limit = max(limit, value - 5)
print(total)
";
    let user = "n, k = map(int, input().split())
a = list(map(int, input().split()))
s = 0
for x in a:
  if x > k:
    s += x
print(s)
";
    let (user, reference) = ((Python, user), (Python, reference));
    assert_borrowed(user, reference, "x > k", "x > k and x % 7 != 3");
    assert_borrowed(user, reference, "print", "  k = max(k, x - 5)\nprint");
}

#[test]
fn a_slice_stands_only_for_a_slice() {
    let (user, reference) = ("s = input()\nprint(len(s), s[:2])\n", "t = input()\nprint(t[-3:])\n");
    assert_borrowed((Python, user), (Python, reference), ":2", "-3:");
    assert!(!borrowed((Python, user), (Python, reference)).concat().contains("(-3:"));
}

#[test]
fn a_type_is_borrowed() {
    let program = |kind| format!("int main() {{\n{kind} mean = 0;\nmean += 1;\nreturn mean;\n}}\n");
    assert_borrowed(
        (Cpp, &program("float")),
        (Cpp, &program("long double")),
        "float",
        "long double",
    );
}

#[test]
fn nothing_is_borrowed_that_the_user_s_program_could_not_say() {
    let reference = "#include <cstdio>
#define TWICE(x) (2 * (x))
typedef long long ll;
int helper(int x) { return x + 1; }
int main() { int n; scanf(\"%d\", &n); n = helper(n); n = TWICE(n); n = (ll)n * n; printf(\"%d\", n); }
";
    let user =
        "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n); n = n * 3; printf(\"%d\", n); }";
    let all = borrowed((Cpp, user), (Cpp, reference)).concat();
    assert!(!["helper", "TWICE", "ll"].iter().any(|word| all.contains(word)), "{all}");
}

#[test]
fn the_reference_is_never_pasted_whole() {
    let steps = "x = (x * 31 + 7) % 1009\n".repeat(3);
    let formula = Vec::from_iter((2..12).map(|power| format!("x ** {power}"))).join(" + ");
    let reference = format!("x = int(input())\n{steps}print({formula})\n");
    let user = "n = int(input())\nprint(n)\n";
    for fixed in borrowed((Python, user), (Python, &reference)) {
        assert!(
            fixed.lines().count() <= 3 && !fixed.contains("** 11 ") && !fixed.contains("** 10 +"),
            "{fixed}"
        );
    }
}

#[test]
fn every_borrowed_edit_can_be_parsed() {
    let programs = [
        (Cpp, include_str!("../../sharkfuzz/tests/programs/right.cpp")),
        (Java, include_str!("../../sharkfuzz/tests/programs/right.java")),
        (JavaScript, include_str!("../../sharkfuzz/tests/programs/right.js")),
        (Python, include_str!("../../sharkfuzz/tests/programs/right.py")),
    ];
    for (user, reference) in programs.iter().flat_map(|&user| programs.map(|it| (user, it))) {
        for fixed in borrowed(user, reference).iter().step_by(25) {
            assert!(ParsedSource::parse(user.0, fixed.as_bytes()).is_ok(), "{fixed}");
        }
    }
}

#[test]
fn no_piece_hides_a_global_from_a_python_function() {
    let user = "step = 3\ndef main():\n    n = int(input())\n    print(n * step)\nmain()\n";
    let reference = "n = int(input())\nstep = 3\nstep += n\nfor step in range(2):\n    n += 1\nprint(n * step)\n";
    let all = borrowed((Python, user), (Python, reference));
    let hides = |text: &&String| {
        ["    step =", "    step +=", "    for step"].iter().any(|it| text.contains(it))
    };
    assert_eq!(all.iter().find(hides), None);
    assert!(!all.is_empty());
}

#[test]
fn the_method_of_a_short_reference_is_not_pasted() {
    let user = "n = int(input())\nprint('Yes' if pow(2, n, n) == 2 else 'No')\n";
    let reference = "n = int(input())\nprint('Yes' if n > 1 and all(n % d for d in range(2, int(n ** .5) + 1)) else 'No')\n";
    let all = borrowed((Python, user), (Python, reference));
    assert!(!all.is_empty() && all.iter().all(|text| !text.contains("all(n % d")));
}

#[test]
fn the_loop_that_is_a_reference_s_method_is_not_pasted() {
    let user = "n, step = map(int, input().split())\ncount = n\nprint(count)\n";
    let reference = "n, step = map(int, input().split())\ncount = 0\nwhile n > 0:\n    n -= step\n    count += 1\nprint(count)\n";
    let has_loop =
        |reference| borrowed((Python, user), (Python, reference)).concat().contains("while");
    let longer = format!("{reference}{}", "print(count + step * n)\n".repeat(6));
    assert!(!has_loop(reference) && has_loop(&longer));
}

#[test]
fn a_modulus_is_borrowed() {
    let user = "a, b = map(int, input().split())\nprint(abs(a - b))\n";
    let reference = "int main() { const int HOURS = 24; int t; scanf(\"%d\", &t); t %= HOURS; }";
    assert_borrowed((Python, user), (C, reference), "a - b", "(a - b) % 24");
}
