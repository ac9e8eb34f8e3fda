//! With real toolchains: an instrumented program with no edit switched on behaves as the original.

use std::sync::{Arc, OnceLock};

use sharkfuzz_core::{Cancel, Case, Check, Oracle, Problem, Request, Solver, Suite, Verdict};
use sharkfuzz_process::{BuildRequest, Builder, Limits, Settings};
use sharkfuzz_source::{Clues, Instrumentation, Language, ParsedSource, Switch};

use super::fake::{Counting, Function, Number};
use super::{AMPLE, ORIGINAL, RIGHT};
use crate::HeadStart;
use crate::budget::Budget;
use crate::context::Context;
use crate::runner::{Processes, Run};

fn assert_unchanged(language: Language, name: &str, text: &str) {
    let builder = &Builder::new(Settings::default()).unwrap();
    let request = &BuildRequest { text: Some(text.into()), ..BuildRequest::new(name) };
    let limits = Limits::default();
    let original = match builder.build(request, limits) {
        Ok(built) => built.unwrap(),
        Err(error) if std::env::var_os("CI").is_none() => return eprintln!("skipped: {error}"),
        Err(error) => panic!("{error}"),
    };
    let source = &Arc::new(ParsedSource::parse(language, text.as_bytes()).unwrap());
    let mut edits = source.edits(&Clues::default(), &Cancel::default());
    edits.retain(|edit| !edit.needs_own_build());
    edits.truncate(400);

    let reference = Function(RIGHT);
    let oracle = &Oracle::new(&Counting, Some(&reference));
    let found = Check::new(oracle, Cancel::default()).search(&[&Function(ORIGINAL.1)]);
    Budget::spend(
        crate::Allowance { time: AMPLE, ..Default::default() },
        &Cancel::default(),
        Cancel::default(),
        || false,
        |budget| {
            let context = Context {
                source,
                reference: None,
                guide: &|_| None,
                observer: &|_| {},
                name,
                is_sanitized: false,
                solver: &Function(ORIGINAL.1),
                runner: &Processes { builder, request, limits },
                oracle,
                failure: found.each[0].counterexample.as_ref().unwrap(),
                stored: &Suite::default(),
                budget,
                trouble: OnceLock::new(),
            };
            let program = context.build_instrumented(&edits).pop();
            assert_eq!(context.trouble.get(), None);
            let program = program.unwrap();
            let held = edits.iter().filter(|edit| program.instrumentation.switch(edit).is_some());
            assert!(held.count() * 10 >= edits.len() * 8, "most edits compile");

            for case in (0..6).map(|n| Counting.generate(n).unwrap().unwrap()) {
                let expected = original.run(&case, Request::default()).unwrap();
                assert_eq!(expected.verdict, Verdict::Accepted, "{}", expected.stderr);
                let input = &case.text();
                let arguments =
                    [Switch::default().argument(9999), Instrumentation::coverage_argument(9999)];
                let runs = arguments.map(|argument| Run { input, argument });
                let outcomes = context.run(&program, &runs, Request::default());
                assert_eq!(outcomes.len(), runs.len());
                for actual in outcomes {
                    assert_eq!(actual.verdict, Verdict::Accepted, "{}", actual.stderr);
                    assert_eq!(actual.output.text(), expected.output.text(), "{case:?}");
                }
            }
        },
    );
}

#[test]
fn a_head_start_holds_the_likeliest_edits_and_is_given_once() {
    let builder = &Builder::new(Settings::default()).unwrap();
    let text = "int main(int count, char **words) { return count < 2; }";
    let request = &BuildRequest { text: Some(text.into()), ..BuildRequest::new("a.c") };
    if builder.build(request, Limits::default()).is_err() && std::env::var_os("CI").is_none() {
        return eprintln!("skipped: there is no C compiler");
    }
    let head_start =
        HeadStart::<Number>::begin(builder, request, Limits::default(), Vec::new()).unwrap();
    let instrumentation = head_start.finish().unwrap().instrumentation;
    let edits = instrumentation.source().edits(&Clues::default(), &Cancel::default());
    assert!(instrumentation.switch(&edits[0]).is_some());
    assert!(head_start.finish().is_none());
}

#[test]
fn c() {
    let text = r#"#include <stdio.h>
#define LIMIT 4
#define EACH(i, n) for (int i = 0; i < n; i++)
const int steps[] = {1, -2, 3};
int walk(int n) { static int calls = 0; return n <= 0 ? calls : (calls++, walk(n - 1) + steps[n % 3]); }
int main(void) {
    int n, sum = 0, seen[LIMIT + 2] = {0};
    scanf("%d", &n);
    EACH(i, n) sum += i;
    do seen[sum % LIMIT]++; while (--sum > 0);
    switch (n) { case 1: sum = 7; case 2: sum++; break; default: if (n < 0 || n >= 4) goto end; }
    for (int i = 0, j = n; i < j; i++, j--) if (i == 1) continue; else sum += seen[i];
end:
    printf("%d %d\n", sum, walk(n));
}
"#;
    assert_unchanged(Language::C, "a.c", text);
}

#[test]
fn cpp() {
    let text = r#"#include <cstdio>
struct Point { int x, y; bool operator<(const Point &o) const { return x < o.x; } };
constexpr int twice(int n) { return 2 * n; }
template <class T> T larger(T a, T b) { return a < b ? b : a; }
int main() {
    int n, total{};
    std::scanf("%d", &n);
    Point points[twice(1)] = {{n, 1}, {3, n}};
    auto add = [&](int value) { total += value * 2; };
    for (auto [x, y] : points) if (int gap = x - y; gap > 0) add(gap);
    std::printf("%d %d\n", total, larger(points[0], points[1]).y);
}
"#;
    assert_unchanged(Language::Cpp, "a.cpp", text);
}

#[test]
fn java_with_records_and_no_class() {
    let text = r#"import java.util.*;
record Point(int x, int y) {
    Point { if (x < 0) x = 0; }
}
final int[] steps = {1, -2};
int sign(int n) {
    while (true) { if (n > 2) return 1; else if (n < 2) return -1; n++; }
}
void main() {
    int n = new Scanner(System.in).nextInt(), total;
    total = switch (n) { case 0, 1 -> 5; default -> { yield n + 1; } };
    var points = new ArrayList<Point>(List.of(new Point(n - 2, 1), new Point(1, n)));
    points.sort((a, b) -> a.x() - b.x());
    outer: for (int i = 0; i < 2; i++) for (int step : steps) { if (step > n) continue outer; total += step; }
    System.out.println(total + " " + sign(n) + " " + points.get(0).y());
}
"#;
    assert_unchanged(Language::Java, "Main.java", text);
}

#[test]
fn javascript() {
    let text = r#""use strict"
const n = Number(require("fs").readFileSync(0, "utf8"))
class Counter { count = 1; add(step = 2) { this.count += step; return this } }
let [a, b] = [n, 2], text = ""
for (const i of [1, 2]) if (i < n) [a, b] = [b, a + i]; else break
switch (n) { case 1: text = `${a}${b}`; break; default: text = hoisted(a) }
function hoisted(x) { return x > 2 && x % 2 }
console.log(text, new Counter().add(b).add().count)
"#;
    assert_unchanged(Language::JavaScript, "a.js", text);
}

#[test]
fn python_with_match() {
    let text = r#"from functools import cache
n = int(input()); total = 0
@cache
def count(k):
    """Adds to the total."""
    if k < 2: return 1
    global total
    total += k
    return count(k - 1) + count(k - 2)
for i in range(2):
    match (n + i, [n]):
        case (0, _) | (1, _): total -= 1
        case (k, [m]) if k > 3 and m < 5:
            total += count(k)
        case _: break
else:
    try: total //= n - 1
    except ZeroDivisionError: total = -total
print(f"{total + 1:>3}", [x * 2 for x in range(n) if x != 1], """a
  b""")
"#;
    assert_unchanged(Language::Python, "a.py", text);
}
