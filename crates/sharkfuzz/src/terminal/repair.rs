//! Suspect lines, drawn as a compiler would, and edits as diffs.

use anstyle::Style;
use sharkfuzz_messages::{Say, say};

use super::result::notes;
use super::screen::{BAD, CAUTION, COLUMNS, FAINT, GOOD, MARGIN, Screen, paint};
use crate::locale::word;
use crate::report::{Entry, Suspect, Words};
use crate::text::{clipped, inline, width};

/// A longer passing input would not be taken in at a glance.
const LINES_OF_A_PASS: usize = 8;
const LINES_OF_A_PATCH: usize = 40;

/// `further_notes` are those that came with the repair.
pub(crate) fn repair(entry: &Entry, further_notes: &[Words]) -> String {
    let (mut screen, repair) = (Screen::default(), &entry.repair);
    repair.suspects.iter().for_each(|it| suspect(&mut screen, &entry.solution, it));
    let pass = repair.nearest_pass.as_ref().map(|run| run.input_text());
    if let Some(input) =
        pass.filter(|input| repair.fixes.is_empty() && input.lines().count() <= LINES_OF_A_PASS)
    {
        screen.paragraph(say::LabelPasses, say::NearestPass);
        screen.verbatim(&input, LINES_OF_A_PASS);
    }
    for fix in &repair.fixes {
        let cases = say::Cases { count: fix.cases };
        screen.paragraph(
            say::LabelPatch,
            match entry.causes.iter().find(|cause| cause.line == Some(fix.line)) {
                Some(cause) => {
                    say::PatchOfMistake { id: &cause.id, line: fix.line.to_string(), cases }
                        .message()
                }
                None => say::Patch { cases }.message(),
            },
        );
        patch(&mut screen, &fix.patch);
    }
    for lead in &repair.leads {
        screen.paragraph(say::LabelLead, &lead.reason);
        patch(&mut screen, &lead.patch);
    }
    notes(&mut screen, further_notes);
    if !screen.0.is_empty() {
        screen.0.insert(0, '\n');
    }
    screen.0
}

fn suspect(screen: &mut Screen, file: &str, Suspect { line, reason, text, span }: &Suspect) {
    let number = line.to_string();
    screen.paragraph(say::LabelLine { line: &number }, reason);
    let (before, marked) = text.get(..span.start).zip(text.get(span.clone())).unwrap_or(("", text));
    let room = COLUMNS - MARGIN - number.len() - 3;
    // A long line loses its start, so that the mark stays in view.
    let lead = before.trim_start();
    let lead = &lead[if width(lead) + width(marked) > room {
        lead.ceil_char_boundary(lead.len().saturating_sub(room / 3))
    } else {
        0
    }..];
    let code = clipped(&format!("{lead}{}", &text[before.len()..]), room);
    let carets = "^".repeat(width(marked).min(room.saturating_sub(width(lead))).max(1));
    let gutter = |text: &str| paint(FAINT, &format!("{text:>0$} | ", number.len()));
    screen.indented([
        paint(FAINT, &format!("{}:{line}:{}", inline(file), before.chars().count() + 1)),
        gutter(&number) + &code,
        gutter("") + &" ".repeat(width(lead)) + &paint(CAUTION, &carets),
    ]);
}

/// Without the names of the files, and without the indentation that all its lines share.
fn patch(screen: &mut Screen, patch: &str) {
    let lines: Vec<_> = patch
        .lines()
        .skip_while(|line| !line.starts_with("@@"))
        .filter(|line| !line.starts_with('\\'))
        .collect();
    let code = lines.iter().filter(|line| !line.starts_with("@@")).filter_map(|line| line.get(1..));
    let indent = |line: &str| line.len() - line.trim_ascii_start().len();
    let shared = code.filter(|line| !line.trim_ascii().is_empty()).map(indent).min().unwrap_or(0);
    let draw = |line: &&str| {
        let (sign, code) = line.split_at_checked(1).unwrap_or_default();
        let style = match sign {
            "@" => return paint(FAINT, &inline(line)),
            "+" => GOOD,
            "-" => BAD,
            _ => Style::new(),
        };
        paint(
            style,
            &clipped(&format!("{sign} {}", code.get(shared..).unwrap_or_default()), 3 * COLUMNS),
        )
    };
    screen.indented(lines.iter().take(LINES_OF_A_PATCH).map(draw));
    if let Some(count @ 1..) = lines.len().checked_sub(LINES_OF_A_PATCH) {
        screen.indented([paint(FAINT, &word(say::MoreLines { count }))]);
    }
}
