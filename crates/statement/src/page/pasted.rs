//! Mends text that was copied from a browser, where formulas fall apart or come twice.

use regex::Captures;

use super::{PAGE, Page};
use crate::formula::plain;
use crate::phrases::{pattern, table};

table!(PASTED, "pasted.txt");

pub(super) fn mend(page: &mut Page) {
    let is_doubled = has_doubled_bound(&page.input) || has_doubled_bound(&page.constraints);
    for text in [&mut page.story, &mut page.input, &mut page.constraints, &mut page.output] {
        let mended = drop_drawings(&unwrap_lines(&PASTED.rewrite(text)));
        *text = if is_doubled { undouble(&plain(&mended)) } else { mended };
    }
    let bounds = plain(&format!("{}{}", page.input, page.constraints));
    if bounds.contains('^') {
        return;
    }
    // Nobody writes 2·105 for 210, so one such product shows that all powers have come down.
    let is_certain = pattern!(r"[*·×] ?10[2-9]").is_match(&bounds);
    let power = pattern!(r"(^|[^0-9,.])10([2-9]|1[0-8])((?:[^0-9,.]|[,.][^0-9]|,[0-9]+ ?[≤<]))");
    // A round number such as 230 is the likelier a power for being just out of reach.
    let of_two = pattern!(r"(< ?)2([236]0)(\b[^,]|, )|([-−≤<] ?)2(3[12]|6[234])(\b[^,]|, )");
    for text in [&mut page.input, &mut page.constraints] {
        page.has_guessed_powers |= of_two.is_match(text);
        *text = of_two.replace_all(text, "$1${4}2^{$2$5}$3$6").into_owned();
        page.has_guessed_powers |= !is_certain && power.is_match(text);
        // Twice, as one sign may end a match and begin the next.
        for _ in 0..2 {
            *text = power.replace_all(text, "${1}10^{$2}$3").into_owned();
        }
    }
}

/// Joins the lines that are pieces of one sentence.
pub(super) fn unwrap_lines(text: &str) -> String {
    let mut joined = String::new();
    let mut last = "";
    for line in text.lines() {
        let goes_on = !line.trim().is_empty()
            && !last.trim().is_empty()
            && (PAGE.find("unfinished", last).is_some() || PAGE.find("sequel", line).is_some());
        if !joined.is_empty() {
            joined.push(if goes_on { ' ' } else { '\n' });
        }
        joined += line;
        last = line;
    }
    joined + "\n"
}

fn has_doubled_bound(text: &str) -> bool {
    let words = text.split([' ', '\n', '(']).map(|word| word.trim_end_matches([')', ',', '.']));
    words.filter_map(half).any(|half| half.contains('≤'))
}

fn half(word: &str) -> Option<&str> {
    let (first, second) = word.split_at_checked(word.len() / 2)?;
    (first == second && !first.is_empty()).then_some(first)
}

/// `nn (1≤n≤91≤n≤9)` is `n (1≤n≤9)`.
fn undouble(text: &str) -> String {
    let once = |found: &Captures| {
        let word = &found[0];
        let starts = [0, usize::from(word.starts_with('('))];
        let ends = [word.len(), word.trim_end_matches([',', '.', ';', ':']).len()];
        let spans = starts.into_iter().flat_map(|start| {
            let bare = |end: usize| [end, word[..end].strip_suffix(')').map_or(end, str::len)];
            ends.into_iter().flat_map(bare).map(move |end| (start, end))
        });
        let mut halves = spans.filter_map(|(start, end)| {
            Some([&word[..start], half(word.get(start..end)?)?, &word[end..]].concat())
        });
        halves.next().unwrap_or_else(|| word.into())
    };
    pattern!(r"[^\s-]+(?:-[^\sa-z][^\s-]*)*|-\S+").replace_all(text, once).into_owned()
}

/// `1≤N≤105$1 \le N \le 10^5$` has the formula as it was drawn, and then its source.
fn drop_drawings(text: &str) -> String {
    let is_shown = |char: &char| !char.is_whitespace() && !"^_{}$".contains(*char);
    let source_alone = |found: &Captures| {
        let (before, source) = (&found[1], &found[2]);
        let drawn: String = plain(source).chars().filter(is_shown).collect();
        let before = plain(before);
        format!("{}{source}", before.strip_suffix(&drawn).unwrap_or(&before))
    };
    pattern!(r"([^\s$]*)(\$[^$\n]+\$)").replace_all(text, source_alone).into_owned()
}
