//! Cuts a section into sentences, and each sentence into the phrases and formulas that it has.
//!
//! A phrase is matched against an outline of the sentence, where each formula is one character
//! that tells its kind. So `between {value} and {value}` fits any two bounds.

use std::cmp::Reverse;

use crate::formula::{Atom, Expr, Function, Parser, Token, in_digits, plain, tokens};
use crate::phrases::{Table, pattern, table};

/// A longer sentence is reported and not read, which keeps the time linear.
const MOST_TOKENS: usize = 250;
/// The kinds of formula, in the order of their characters. Each kind has 256 of those.
const KINDS: [&str; 6] = ["{number}", "{name}", "{expression}", "{quote}", "{group}", "{chain}"];
const FIRST_FORMULA: u32 = 0xE000;

// English is matched by whole words. Korean is matched without its spaces, which vary.
table!(ENGLISH, "en.txt", |pattern| format!(" (?<phrase>{}) ", with_kinds(pattern)));
table!(KOREAN, "ko.txt", |pattern| format!("(?<phrase>{})", with_kinds(pattern).replace(' ', "")));

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Section {
    Input,
    Constraints,
    Story,
}

#[derive(Debug)]
pub(crate) struct Sentence {
    /// As it is quoted to the user.
    pub(crate) text: String,
    pub(crate) section: Section,
    pub(crate) marks: Vec<Mark>,
    /// Its values, if it has nothing else, as a line that pictures the input.
    pub(crate) picture: Option<Vec<Expr>>,
}

/// A phrase, a formula (whose meaning is `formula`), or a run of unknown `words`.
#[derive(Debug)]
pub(crate) struct Mark {
    pub(crate) meaning: &'static str,
    pub(crate) argument: &'static str,
    pub(crate) atoms: Vec<Atom>,
}

impl Mark {
    pub(crate) fn values(&self) -> impl Iterator<Item = &Expr> {
        self.atoms.iter().filter_map(|atom| match atom {
            Atom::Value(value) => Some(value),
            Atom::Chain(_) => None,
        })
    }
}

impl Sentence {
    pub(crate) fn has(&self, meaning: &str) -> bool {
        self.marks.iter().any(|mark| mark.meaning == meaning)
    }

    /// A story is about the input only where it promises something.
    pub(crate) fn is_about_input(&self) -> bool {
        self.section != Section::Story || self.has("guarantee")
    }

    pub(crate) fn new(text: &str, section: Section, is_korean: bool) -> Self {
        let table: &Table = if is_korean { &KOREAN } else { &ENGLISH };
        let tokens = tokens(&table.rewrite(&in_digits(text)), is_korean);
        let words: Vec<_> = text.split_whitespace().collect();
        let text = words.join(" ").replace('$', "");
        if tokens.len() > MOST_TOKENS {
            let marks = vec![Mark { meaning: "opaque", argument: "", atoms: Vec::new() }];
            return Self { text, section, marks, picture: None };
        }
        let (outline, atoms) = outline(&tokens, if is_korean { "" } else { " " });
        let picture = picture(&outline, &atoms);
        Self { text, section, marks: marks(table, &outline, &atoms), picture }
    }
}

pub(crate) fn sentences(text: &str, section: Section, is_korean: bool) -> Vec<Sentence> {
    let text = plain(text);
    let pieces = text.lines().flat_map(split).filter(|piece| !piece.trim().is_empty());
    pieces.map(|piece| Sentence::new(piece, section, is_korean)).collect()
}

fn split(line: &str) -> Vec<&str> {
    let mut rest = pattern!(r"^\s*[-*•] ").find(line).map_or(line, |dot| &line[dot.end()..]);
    // A remark in parentheses after the full stop still belongs to the sentence.
    let end = pattern!(
        r"([^ ][.!?]|다\. ?\$?\((?:[^()]|\([^()]*\))*\)\$?) +[A-Z가-힣$`'‘0-9]|(다\.)(?:[가-힣]| +[a-z]| ?\$?\([^()]*\)\$?[과와은는이가])"
    );
    let mut pieces = Vec::new();
    while let Some(stop) = end.captures(rest).and_then(|found| found.get(1).or(found.get(2))) {
        let (piece, after) = rest.split_at(stop.end());
        pieces.push(piece);
        rest = after;
    }
    pieces.push(rest);
    pieces
}

fn with_kinds(pattern: &str) -> String {
    let put = |pattern: String, (kind, first): (&&str, u32)| {
        pattern.replace(kind, &format!(r"[\x{{{first:X}}}-\x{{{:X}}}]", first + 255))
    };
    KINDS.iter().zip((FIRST_FORMULA..).step_by(256)).fold(pattern.into(), put)
}

fn outline(tokens: &[(Token, bool)], space: &str) -> (String, Vec<Atom>) {
    let (mut outline, mut atoms) = (space.to_string(), Vec::new());
    let mut parser = Parser::new(tokens);
    while let Some((token, _)) = tokens.get(parser.at) {
        if let Some(atom) = parser.atom() {
            let kind = match &atom {
                Atom::Value(Expr::Text(_)) => 3,
                Atom::Value(Expr::Call(
                    Function::Tuple | Function::Range | Function::Sequence,
                    _,
                )) => 4,
                Atom::Value(Expr::Name(_)) => 1,
                Atom::Value(value) if value.is_constant() => 0,
                Atom::Value(_) => 2,
                Atom::Chain(_) => 5,
            };
            outline.extend(char::from_u32(FIRST_FORMULA + 256 * kind + atoms.len() as u32));
            atoms.push(atom);
        } else {
            parser.at += 1;
            match token {
                Token::Word(word) | Token::Name(word) => outline += word,
                Token::Sign(sign) => outline.push(*sign),
                Token::Value(_) => {}
            }
        }
        outline += space;
    }
    (outline, atoms)
}

fn atom(char: char, atoms: &[Atom]) -> Option<&Atom> {
    let code = u32::from(char).checked_sub(FIRST_FORMULA)? as usize;
    atoms.get(code % 256).filter(|_| code < 256 * KINDS.len())
}

fn picture(outline: &str, atoms: &[Atom]) -> Option<Vec<Expr>> {
    let value = |char| match atom(char, atoms) {
        Some(Atom::Value(value)) => Some(value.clone()),
        _ => "…⋮:.".contains(char).then_some(Expr::Dots),
    };
    let values: Option<Vec<_>> = outline.chars().filter(|&char| char != ' ').map(value).collect();
    values.filter(|values| !values.is_empty())
}

/// Of two phrases that overlap the earlier wins, then the longer, and then the first in the table.
fn marks(table: &'static Table, outline: &str, atoms: &[Atom]) -> Vec<Mark> {
    let mut found = Vec::new();
    for phrase in &table.phrases {
        let mut at = 0;
        while let Some(groups) = phrase.pattern.captures_at(outline, at) {
            let Some(span) = groups.name("phrase").filter(|span| !span.is_empty()) else { break };
            // A group named `ahead` must follow the phrase, and is no part of it.
            at = groups.name("ahead").map_or(span.end(), |ahead| ahead.start());
            found.push((span.start()..at, phrase));
        }
    }
    found.sort_by_key(|(span, _)| (span.start, Reverse(span.end)));
    let mut marks = Vec::new();
    let mut at = 0;
    for (span, phrase) in found {
        if span.start >= at {
            add_unknown(&mut marks, &outline[at..span.start], atoms);
            at = span.end;
            let atoms =
                outline[span].chars().filter_map(|char| atom(char, atoms)).cloned().collect();
            marks.push(Mark { meaning: phrase.meaning, argument: phrase.argument, atoms });
        }
    }
    add_unknown(&mut marks, &outline[at..], atoms);
    marks
}

fn add_unknown(marks: &mut Vec<Mark>, outline: &str, atoms: &[Atom]) {
    for char in outline.chars() {
        if let Some(atom) = atom(char, atoms) {
            marks.push(Mark { meaning: "formula", argument: "", atoms: vec![atom.clone()] });
        } else if char.is_alphabetic() && marks.last().is_none_or(|last| last.meaning != "words") {
            marks.push(Mark { meaning: "words", argument: "", atoms: Vec::new() });
        }
    }
}
