//! Reads a description of the input in words: "Each of the next m lines contains u and v".

use super::forms::{forms_in_text, kind_of_query, kinds_of_query};
use super::{Row, Step, Times};
use crate::formula::{Atom, Expr, Function, Name};
use crate::sentence::{Mark, Section, Sentence, is_measured, pictured};

/// The part of a sentence that is about one row.
#[derive(Default)]
struct Clause<'a> {
    /// The names in the comparisons of the whole description.
    compared: &'a [&'a Name],
    row: Row,
    /// Whether it says that a new line begins, and not only "each line" or nothing.
    is_new_line: bool,
    is_first_line: bool,
    is_about_lines: bool,
    is_of_case: bool,
    has_verb: bool,
    /// Whether the values are over, and the rest only explains them.
    is_aside: bool,
    /// Whether a verb that ends a clause has come, as Korean's do.
    is_closed: bool,
}

pub(super) fn outline(sentences: &[Sentence]) -> (Vec<Step>, Vec<usize>) {
    let (mut steps, mut used) = (Vec::new(), Vec::new());
    let marks = sentences.iter().filter(|it| it.is_about_input()).flat_map(|it| &it.marks);
    let has_spaces = marks.clone().any(|mark| mark.argument == "space");
    let chains = marks.flat_map(|mark| &mark.atoms).filter(|it| matches!(it, Atom::Chain(_)));
    let compared: Vec<_> = chains.flat_map(Atom::values).filter_map(Expr::name).collect();
    for (index, sentence) in sentences.iter().enumerate() {
        if sentence.section != Section::Input {
            continue;
        }
        if let Some(kind) = kind_of_query(sentence)
            && let Some(Step::Row(row)) = steps.last_mut()
            && row.times != Times::Once
        {
            row.kinds.push((kind, (index, 0)));
            used.push(index);
            continue;
        }
        for mut clause in clauses(sentence, index, &compared) {
            (clause.row.has_spaces, clause.row.is_placed) = (has_spaces, clause.is_new_line);
            // In "the string's length n (1 ≤ n ≤ 9)", the line has a number.
            clause.row.is_text &= !matches!(&clause.row.things[..], [Expr::Name(name)] if is_measured(sentences, name));
            // What came before the first line only told of the input as a whole.
            if clause.is_first_line && steps.iter().all(is_preface) {
                (steps, used) = (Vec::new(), Vec::new());
            }
            if add(&mut steps, clause) {
                used.push(index);
            }
        }
    }
    if let Some(Step::Row(row)) = steps.last_mut()
        && row.times != Times::Once
        && row.kinds.is_empty()
    {
        row.kinds = forms_in_text(sentences, row.place.0);
        used.extend(row.kinds.iter().map(|(_, place)| place.0));
    }
    // "Each of the next q lines is a query" leaves their forms to the story.
    let kinds = kinds_of_query(sentences);
    if let Some(Step::Row(row)) = steps.last_mut()
        && row.times != Times::Once
        && row.is_blank()
        && row.kinds.is_empty()
        && kinds.len() > 1
        && kinds.iter().any(|(kind, _)| kind.len() > 1)
    {
        used.extend(kinds.iter().map(|(_, place)| place.0));
        row.kinds = kinds;
    }
    (steps, used)
}

impl Row {
    pub(super) fn is_blank(&self) -> bool {
        self.things.is_empty() && self.amount.is_none()
    }

    fn take_in(&mut self, other: Self) {
        self.things.extend(other.things);
        self.mentions.extend(other.mentions);
        self.limits.extend(other.limits);
        self.amount = other.amount.or(self.amount.take());
        self.is_text |= other.is_text;
    }
}

fn is_preface(step: &Step) -> bool {
    matches!(step, Step::Row(row) if !row.is_placed && row.things.is_empty())
}

/// Returns whether the clause told anything of the layout.
fn add(steps: &mut Vec<Step>, mut clause: Clause) -> bool {
    // "The next lines describe each case" told of the block, which the first line now begins.
    if let ([.., Step::Open(_), Step::Row(row)], true) = (&steps[..], clause.is_first_line)
        && row.is_blank()
        && row.times == Times::Unknown
    {
        steps.pop();
    }
    let has_rows = steps.iter().any(|step| matches!(step, Step::Row(_)));
    let is_open = steps.iter().any(|step| matches!(step, Step::Open(_)));
    let opens = has_rows && !is_open && (clause.is_of_case || clause.is_first_line);
    if opens {
        // "The next t lines describe the cases" told of this block, and not of a row.
        steps.pop_if(
            |step| matches!(step, Step::Row(row) if row.is_blank() && row.times != Times::Once),
        );
        steps.push(Step::Open(None));
    }
    // "Each case begins with two integers n and m" needs no verb that we know.
    let is_sure = clause.row.amount.is_some() || clause.row.is_spaced;
    let has_values = is_sure && !clause.row.things.is_empty() || clause.row.is_text;
    clause.has_verb |= clause.is_of_case && has_values;
    // "The next 3n lines describe the teams. Three lines have a, b and c each" is one row.
    if let (Some(Step::Row(last)), Times::Given(Expr::Number(count))) =
        (steps.last(), &clause.row.times)
        && let Times::Given(Expr::Binary('*', factor, _)) = &last.times
        && last.is_blank()
        && factor.number() == Some(*count)
    {
        clause.is_new_line = false;
    }
    let gives = clause.has_verb && (!clause.row.is_blank() || clause.row.is_text);
    match steps.last_mut() {
        Some(Step::Row(last)) if !clause.is_new_line => {
            let is_repeated = last.times != Times::Once;
            // "Each row begins with k. Then k integers follow."
            let is_counted = |size: &Expr| {
                let bases = || last.things.iter().filter_map(Expr::name).map(|it| &it.base);
                size.names().any(|size| bases().any(|base| *base == size.base))
            };
            let ends = clause.row.things.iter().filter_map(Expr::sequence).map(|it| it.1);
            let mut sizes = clause.row.amount.iter().chain(ends.flat_map(|it| &it.indices));
            let goes_on = clause.is_about_lines || last.amount.is_none() && sizes.any(is_counted);
            if gives && (last.things.is_empty() || goes_on && is_repeated) {
                last.take_in(clause.row);
            } else if gives && clause.is_about_lines {
                steps.push(Step::Row(clause.row));
            } else {
                last.mentions.extend(clause.row.mentions);
                return clause.is_about_lines && clause.has_verb;
            }
        }
        _ if clause.is_new_line || clause.has_verb => steps.push(Step::Row(clause.row)),
        _ => return opens,
    }
    true
}

fn clauses<'a>(sentence: &Sentence, index: usize, compared: &'a [&Name]) -> Vec<Clause<'a>> {
    let start = |mark| {
        let row = Row { place: (index, mark), ..Row::default() };
        Clause { row, compared, ..Clause::default() }
    };
    let mut clauses = Vec::new();
    let mut clause = start(0);
    for (position, mark) in sentence.marks.iter().enumerate() {
        let has_begun = clause.has_verb || !clause.row.things.is_empty();
        let is_line = matches!(mark.meaning, "line" | "first-line" | "lines");
        // "From line n+2" begins new rows, even if those before it have had no verb.
        let is_from = mark.argument == "unknown" && !mark.atoms.is_empty();
        let is_next =
            clause.is_new_line && (has_begun || is_from || clause.row.times == Times::Once);
        if is_line && is_next || mark.meaning == "case" && has_begun && mark.argument == "next" {
            clauses.push(std::mem::replace(&mut clause, start(position)));
        }
        // The last of "x, y를" is a value like the others, though its particle makes it a mention.
        let is_listed = matches!(&sentence.marks[..position], [.., name, and]
            if and.meaning == "and" && name.values().eq(clause.row.things.last()) && name.meaning == "formula");
        clause.read(mark, sentence.marks.get(position + 1), is_listed);
    }
    clauses.push(clause);
    clauses
}

impl Clause<'_> {
    /// A long name may be only a word, such as "BFS", unless some formula bounds it.
    fn is_word(&self, name: &Name) -> bool {
        name.base.len() > 2 && name.indices.is_empty() && !self.compared.contains(&name)
    }

    fn read(&mut self, mark: &Mark, next: Option<&Mark>, is_listed: bool) {
        let value = mark.values().last().cloned();
        match mark.meaning {
            "line" | "first-line" => {
                self.is_new_line = true;
                self.row.is_numbered = mark.argument == "numbered";
                self.is_first_line |= mark.meaning == "first-line" && self.row.times == Times::Once;
            }
            "lines" => {
                (self.is_new_line, self.row.is_numbered) = (true, false);
                let count = match mark.argument {
                    "unknown" => None,
                    "span" => value
                        .zip(mark.values().next())
                        .map(|(last, first)| last.join('-', first.clone()).plus(1)),
                    _ => value,
                };
                match count {
                    // In "3n lines, three lines for each team", the first count stands.
                    Some(Expr::Number(_)) if matches!(self.row.times, Times::Given(_)) => {}
                    Some(count) => self.row.times = Times::Given(count),
                    None if self.row.times == Times::Once => self.row.times = Times::Unknown,
                    None => {}
                }
            }
            "each-line" if !self.is_aside => {
                self.row.is_column |= mark.argument == "one";
                self.is_about_lines = true;
                if self.row.times == Times::Once && !self.is_new_line {
                    self.row.times = Times::Unknown;
                }
            }
            "case" => self.is_of_case |= !self.is_aside && self.row.things.is_empty(),
            "gives" => {
                self.has_verb |= !self.is_aside;
                self.is_closed |= mark.argument == "last";
                self.is_aside |= self.is_closed;
            }
            "consists" => {
                self.has_verb |= !self.is_aside && (self.is_of_case || self.is_about_lines);
            }
            "aside" => {
                // In "three integers — n, m and k", the names are still to come.
                let leads_to_names = self.row.things.is_empty()
                    && next.is_some_and(|it| it.meaning == "formula")
                    && self.row.amount.as_ref().is_some_and(Expr::is_constant);
                let is_early = leads_to_names || (self.row.is_blank() && mark.argument == "weak");
                self.is_aside |= (self.has_verb || !self.row.things.is_empty()) && !is_early;
            }
            "guarantee" | "opaque" | "if" => self.is_aside |= self.has_verb || !self.is_new_line,
            "amount" if !self.is_aside || self.row.is_blank() => {
                self.is_aside &= !self.row.is_blank() || self.is_closed;
                let is_better = self.row.amount.as_ref().is_none_or(Expr::is_constant);
                self.row.amount = value.filter(|_| is_better).or(self.row.amount.take());
                self.row.is_text |= mark.argument == "text";
            }
            "text" => self.row.is_text |= !self.is_aside || self.row.is_blank(),
            "noun" => self.row.is_sequence |= mark.argument == "list" && !self.is_aside,
            "grid" => self.row.is_grid = true,
            "spacing" => self.row.is_spaced = true,
            "formula" | "mention" => {
                let is_mention = mark.meaning == "mention" && !is_listed;
                mark.atoms.iter().for_each(|atom| self.atom(atom, is_mention, next));
            }
            _ => {}
        }
    }

    fn atom(&mut self, atom: &Atom, is_mention: bool, next: Option<&Mark>) {
        let value = match atom {
            Atom::Chain(chain) => {
                if let ([low, Expr::Name(name), high], ['≤', '≤']) =
                    (&chain.groups.concat()[..], &chain.signs[..])
                    && low.is_constant()
                    && high.is_constant()
                {
                    self.row.limits.push((name.clone(), [low.clone(), high.clone()]));
                }
                return self.row.mentions.extend(chain.names().cloned());
            }
            Atom::Value(value) => value,
        };
        self.row.mentions.extend(value.names().cloned());
        // In "n (1 ≤ n ≤ 9), the size, and k (1 ≤ k ≤ n)", the bounds show that k is a value too.
        let is_bounded = next
            .and_then(Mark::chain)
            .is_some_and(|it| it.names().any(|name| Some(name) == value.name()));
        let is_late_list = value.sequence().is_some() && self.row.things.is_empty();
        if is_mention || (self.is_aside && !is_bounded && !is_late_list) {
            return;
        }
        match value {
            Expr::Call(Function::Tuple, parts) => self.row.things.extend(parts.iter().cloned()),
            Expr::Name(name) if self.is_word(name) && !is_bounded => {}
            Expr::Name(_) | Expr::Call(Function::Sequence, _) => {
                self.row.things.push(value.clone())
            }
            Expr::Text(text) if text.contains(' ') => {
                self.row.things.extend(pictured(text).unwrap_or_default());
            }
            _ => {}
        }
    }
}
