//! The solution's source with its suspect lines, and the edits that mend it or help.

use serde::Serialize;
use sharkfuzz_messages::say;

use super::listing::{LineKind, ListedLine, Listing, Row, shown};
use crate::locale::word;
use crate::report::{Repair, Suspect};
use crate::text::clipped;

/// Lines shown above and below a suspect.
const CONTEXT: usize = 3;
/// A longer source is shown only around its suspects, so that the page opens at once.
const MOST_LINES: usize = 2000;
const MOST_COLUMNS: usize = 400;

#[derive(Serialize)]
pub(super) struct SourceView {
    suspects: Listing,
    whole: Listing,
    patches: Vec<Patch>,
}

#[derive(Serialize)]
struct Patch {
    title: String,
    about: String,
    diff: Listing,
    clipboard: String,
}

impl SourceView {
    /// `None` if there is nothing to point at.
    pub(super) fn of(repair: &Repair) -> Option<Self> {
        let Repair { suspects, fixes, leads, source, .. } = repair;
        let fixes = fixes.iter().map(|fix| {
            Patch::of(
                &fix.patch,
                word(say::PageTestedFix),
                word(say::PageFixPassed { count: fix.cases }),
            )
        });
        let leads =
            leads.iter().map(|it| Patch::of(&it.patch, word(say::PageLead), shown(&it.reason)));
        let patches: Vec<_> = fixes.chain(leads).collect();

        // A report that was read from a file has no source, but each suspect has its own line.
        let mut lines: Vec<_> = (1..).zip(source.lines()).collect();
        let total = lines.len();
        if source.is_empty() {
            lines.extend(suspects.iter().map(|suspect| (suspect.line, &*suspect.text)));
            lines.sort_unstable();
            lines.dedup();
        }
        let listing = |reach: usize| {
            let is_near =
                |number: usize| suspects.iter().any(|it| it.line.abs_diff(number) <= reach);
            let near = lines.iter().filter(|&&(number, _)| is_near(number));
            let listed = near.map(|&(number, text)| (number, source_line(number, text, suspects)));
            Listing::with_gaps(listed, if suspects.is_empty() { 0 } else { total })
        };
        let around = listing(CONTEXT);
        let has_gap = around.0.iter().any(|row| matches!(row, Row::Gap { .. }));
        let fits = (1..=MOST_LINES).contains(&total);
        let whole = if has_gap && fits { listing(usize::MAX) } else { Listing::default() };
        (!suspects.is_empty() || !patches.is_empty()).then_some(Self {
            suspects: around,
            whole,
            patches,
        })
    }
}

fn source_line(number: usize, text: &str, suspects: &[Suspect]) -> ListedLine {
    let plain = code_line(number, text, None);
    let Some(rank) = suspects.iter().position(|suspect| suspect.line == number) else {
        return plain;
    };
    let Suspect { reason, text, span, .. } = &suspects[rank];
    let note = shown(say::PageSuspect { count: suspects.len(), rank: rank + 1, reason });
    let noted = ListedLine { kind: Some(LineKind::Suspect), note: Some(note), ..plain };
    let Some(marked) = text.get(span.clone()).filter(|marked| !marked.is_empty()) else {
        return noted;
    };
    let [text, mark, rest] =
        [&text[..span.start], marked, &text[span.end..]].map(|part| clipped(part, MOST_COLUMNS));
    ListedLine { text, mark: Some(mark), rest, ..noted }
}

fn code_line(number: usize, text: &str, kind: Option<LineKind>) -> ListedLine {
    let (number, text) = (number.to_string(), clipped(text, MOST_COLUMNS));
    ListedLine { number, text, kind, ..ListedLine::default() }
}

impl Patch {
    /// `patch` is a unified diff. An added line has its new number, and any other its old one.
    fn of(patch: &str, title: String, about: String) -> Self {
        let mut rows = Vec::new();
        let (mut old, mut new) = (0, 0);
        for line in patch.lines().skip_while(|line| !line.starts_with("@@")).take(MOST_LINES) {
            let (number, kind) = match line.bytes().next() {
                Some(b'@') => {
                    let [old_start, new_start] = ['-', '+'].map(|sign| hunk_start(line, sign));
                    rows.extend(Row::gap(old_start.saturating_sub(old)).filter(|_| old > 0));
                    (old, new) = (old_start, new_start);
                    continue;
                }
                Some(b'\\') => continue,
                Some(b'+') => (new, Some(LineKind::Added)),
                Some(b'-') => (old, Some(LineKind::Removed)),
                _ => (old, None),
            };
            old += usize::from(!line.starts_with('+'));
            new += usize::from(!line.starts_with('-'));
            rows.push(Row::Line(code_line(number, line, kind)));
        }
        Self { title, about, diff: Listing(rows), clipboard: patch.into() }
    }
}

/// The 12 of `@@ -12,7 +14,8 @@` for the sign `-`, and the 14 for `+`.
fn hunk_start(header: &str, sign: char) -> usize {
    let range = header.split(' ').find_map(|range| range.strip_prefix(sign));
    range.and_then(|range| range.split(',').next()?.parse::<u32>().ok()).unwrap_or(1) as usize
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn drawn(listing: &Listing) -> Vec<String> {
        let draw = |row: &Row| match row {
            Row::Gap { gap } => gap.clone(),
            Row::Line(ListedLine { number, text, mark, rest, .. }) => {
                let mark = mark.as_ref().map(|mark| format!("[{mark}]")).unwrap_or_default();
                format!("{number}|{text}{mark}{rest}")
            }
        };
        listing.0.iter().map(draw).collect()
    }

    fn view(source: &str, repair: Value) -> SourceView {
        let repair = Repair { source: source.into(), ..serde_json::from_value(repair).unwrap() };
        SourceView::of(&repair).unwrap()
    }

    #[test]
    fn a_suspect_is_marked_among_its_neighbours_or_alone_if_the_source_is_gone() {
        let span = json!({"start": 7, "end": 8});
        let repair =
            json!({"suspects": [{"line": 2, "reason": "", "text": "상어 < 3", "span": span}]});
        let with_source = view("a\r\n상어 < 3\r\nc\nd\ne\nf\ng\n", repair.clone());
        let expected = ["1|a", "2|상어 [<] 3", "3|c", "4|d", "5|e", "2 lines left out"];
        assert_eq!(
            (drawn(&with_source.suspects), with_source.whole.0.len()),
            (expected.map(String::from).into(), 7)
        );
        assert_eq!(drawn(&view("", repair).suspects), ["1 line left out", "2|상어 [<] 3"]);
    }

    #[test]
    fn a_patch_is_numbered_across_its_hunks() {
        let patch = "--- a\n+++ b\n@@ -2,2 +2,3 @@\n a\n-b\n+c\n+d\n@@ -9 +10 @@\n--x\n\\ No newline\n++x\n";
        let view = view("", json!({"fixes": [{"patch": patch, "cases": 5, "line": 3}]}));
        let expected = ["2| a", "3|-b", "3|+c", "4|+d", "5 lines left out", "9|--x", "10|++x"];
        assert_eq!(drawn(&view.patches[0].diff), expected);
    }
}
