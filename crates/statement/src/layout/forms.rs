//! Finds the forms of a query, such as `1 x y`, wherever a statement gives them.

use super::{Line, Place};
use crate::formula::Expr;
use crate::phrases::pattern;
use crate::sentence::{Mark, Section, Sentence, pictured};

pub(super) fn is_query(line: &[Expr]) -> bool {
    matches!(line.first(), Some(Expr::Number(_) | Expr::Text(_)))
}

/// The forms such as `1 x y`: those of the input's section, or if it has none those of the story.
pub(super) fn kinds_of_query(sentences: &[Sentence]) -> Vec<(Line, Place)> {
    let within = |section| {
        let sentences = sentences.iter().enumerate().filter(|(_, it)| it.section == section);
        sentences.filter_map(|(index, it)| Some((kind_of_query(it)?, (index, 0)))).collect()
    };
    let kinds: Vec<_> = within(Section::Input);
    if kinds.is_empty() { within(Section::Story) } else { kinds }
}

/// The form of a query that a sentence begins with.
pub(super) fn kind_of_query(sentence: &Sentence) -> Option<Line> {
    let command =
        pattern!(r"^`?([a-z][a-z_]+|[A-Z]{3,}|[-+?!])`?((?: [A-Za-z](?:_?[0-9])?)*)`? ?:");
    if let Some(found) = command.captures(&sentence.text) {
        let word = Expr::Text(found[1].into());
        return Some([vec![word], names(&found[2]).unwrap_or_default()].concat());
    }
    if let Some(line) = kind_by_condition(&sentence.marks) {
        return Some(line);
    }
    let marks = sentence.marks.iter().skip_while(|mark| mark.meaning == "kind");
    let formulas = marks.take_while(|mark| mark.meaning == "formula" && mark.values().count() == 1);
    let line: Line = formulas.flat_map(|mark| mark.values().cloned()).collect();
    let is_heading = sentence.picture.is_some() || sentence.text.contains([':', '—']);
    if let [Expr::Text(text), rest @ ..] = &line[..]
        && (rest.is_empty() || text.contains(' '))
    {
        let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
        let rest = names(rest);
        let is_form = rest.is_some() || (is_heading && word == text);
        return is_form.then(|| [vec![Expr::Text(word.into())], rest.unwrap_or_default()].concat());
    }
    let has_names = line.len() > 1 && line[1..].iter().all(|it| !it.is_constant());
    (is_query(&line) && (has_names || (line.len() == 1 && is_heading))).then_some(line)
}

/// "If t = 1, two integers l and r follow" is the form `1 l r`.
fn kind_by_condition(marks: &[Mark]) -> Option<Line> {
    let [first, condition, rest @ ..] = marks else { return None };
    let chain = condition.chain().filter(|_| first.meaning == "if")?;
    let ([Expr::Name(_), kind @ Expr::Number(_)], ['=']) =
        (&chain.groups.concat()[..], &chain.signs[..])
    else {
        return None;
    };
    let is_bound = |mark: &Mark| mark.chain().is_some();
    let told = &rest[..rest.iter().position(|it| is_bound(it) || it.meaning == "aside")?];
    let values = told.iter().skip_while(|mark| mark.meaning != "noun").flat_map(Mark::values);
    let names: Vec<_> = values.filter(|value| value.name().is_some()).cloned().collect();
    let is_given = told.iter().any(|mark| mark.meaning == "gives") && !names.is_empty();
    is_given.then(|| [vec![kind.clone()], names].concat())
}

/// The forms within the sentences from `first` on, as in "a query is `1 x` or `2 l r`", if there are several.
pub(super) fn forms_in_text(sentences: &[Sentence], first: usize) -> Vec<(Line, Place)> {
    let mut forms: Vec<(Line, Place)> = Vec::new();
    let told = sentences.iter().enumerate().skip(first);
    let told = told.filter(|(_, it)| it.section == Section::Input && !it.has("example"));
    for (index, sentence) in told {
        for at in 0..sentence.marks.len() {
            let form = form_at(&sentence.marks[at..]);
            let form = form.filter(|form| forms.iter().all(|known| known.0[0] != form[0]));
            forms.extend(form.map(|form| (form, (index, at))));
        }
    }
    if forms.len() > 1 { forms } else { Vec::new() }
}

/// A number or a word, and then some names.
fn form_at(marks: &[Mark]) -> Option<Line> {
    let is_value =
        |mark: &&Mark| matches!(mark.meaning, "formula" | "mention") && mark.chain().is_none();
    let values: Line = marks.iter().take_while(is_value).flat_map(Mark::values).cloned().collect();
    let line = match &values[..] {
        [Expr::Text(text), ..] if let Some((word, rest)) = text.split_once(' ') => {
            [vec![Expr::Text(word.into())], names(rest)?].concat()
        }
        _ => values,
    };
    (is_query(&line) && line.len() > 1 && line[1..].iter().all(|it| it.name().is_some()))
        .then_some(line)
}

fn names(text: &str) -> Option<Line> {
    pictured(&format!("${text}$"))
}
