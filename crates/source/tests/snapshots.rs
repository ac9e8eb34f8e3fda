//! The edits that each family proposes for small programs, with their likelihoods.
//!
//! After a change that is meant, `INSTA_UPDATE=always cargo test --test snapshots` rewrites them.

use std::collections::BTreeMap;
use std::fmt::Write;

use sharkfuzz_core::Cancel;
use sharkfuzz_source::{Clues, Edit, Family, Language, ParsedSource};

/// Each family is shown by its likeliest edits in each language.
const MOST_SHOWN: usize = 8;

const CPP: &str = "#include <algorithm>
#include <vector>
int seen[100], best, row;
void visit(int v, int d) {
    seen[v] = 1;
    if (d < best) { best = d; row = v; }
    visit(v + 1, d * d);
}
int main() {
    int sum;
    std::vector<int> a(9);
    for (int &x : a) scanf(\"%d\", &x);
    for (int x : a) sum += std::max(x, 0);
    visit(0, sum);
    printf(\"%d\", sum);
}
";
const JAVA: &str = "class Main {
    public static void main(String[] words) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int[] a = new int[3];
        int product = 1;
        for (int i = 0; i < 3; i++) a[i] = in.nextInt();
        for (int i = 0; i < 3; i++) {
            if (words[i] == \"x\") product *= a[i];
        }
        System.out.println(product);
    }
}
";
const JAVASCRIPT: &str = "const rows = readLines().map((line) => line.split(' '));
rows.sort((a, b) => a[0] - b[0]);
const seen = new Set();
for (const [x, y] of rows) {
  seen.add(`${x}${y}`);
}
console.log(rows);
console.log(seen);
console.log(seen.size / 2);
";
const PYTHON: &str = "n = int(input())
a = [input() for _ in range(n)]
count = 0
for word in sorted(a, key=len):
    if len(word) < n:
        count += 1
print(count)
";

/// The lines that differ, as `old → new`.
fn change(source: &ParsedSource, edit: &Edit) -> String {
    let edited = String::from_utf8(source.edited(edit)).unwrap();
    let only_in = |text: &str, other: &str| {
        let mut lines: Vec<_> = text.lines().map(str::trim).collect();
        for shared in other.lines() {
            if let Some(at) = lines.iter().position(|line| *line == shared.trim()) {
                lines.remove(at);
            }
        }
        lines.join(" … ")
    };
    format!("{} → {}", only_in(source.text(), &edited), only_in(&edited, source.text()))
}

#[test]
fn the_edits_of_each_family() {
    let (expected, actual) = ("1".into(), "1000000008".into());
    let clues =
        Clues { input: vec!["1".into()], expected, actual, overflows: true, ..Clues::default() };
    let mut shown = BTreeMap::<Family, String>::new();
    for (language, text) in [
        (Language::Cpp, CPP),
        (Language::Java, JAVA),
        (Language::JavaScript, JAVASCRIPT),
        (Language::Python, PYTHON),
    ] {
        let source = ParsedSource::parse(language, text.as_bytes()).unwrap();
        let mut edits = source.edits(&clues, &Cancel::default());
        edits.sort_by_key(|edit| edit.family);
        for family in edits.chunk_by(|a, b| a.family == b.family) {
            let text = shown.entry(family[0].family).or_default();
            writeln!(text, "{language:?}, {} in all", family.len()).unwrap();
            for edit in family.iter().take(MOST_SHOWN) {
                let (line, change) = (source.places(edit)[0].line, change(&source, edit));
                writeln!(text, "  {:.2} line {line}: {}", edit.likelihood, change.trim()).unwrap();
            }
        }
    }
    assert_eq!(shown.len(), 17, "each family proposes something");
    for (family, text) in shown {
        insta::assert_snapshot!(format!("{family:?}").to_lowercase(), text);
    }
}
