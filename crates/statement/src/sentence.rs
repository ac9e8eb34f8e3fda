//! Cuts a section into sentences, and each sentence into the phrases and formulas that it has.
//!
//! A phrase is matched against an outline of the sentence, where each formula is one character
//! that tells its kind. So `between {value} and {value}` fits any two bounds.

use std::cmp::Reverse;
use std::ops::Range;

use crate::formula::{Atom, Chain, Expr, Function, Name, Parser, Token, in_digits, plain, tokens};
use crate::phrases::{Phrase, Table, pattern, table};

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
#[derive(Debug, Default)]
pub(crate) struct Mark {
    pub(crate) meaning: &'static str,
    pub(crate) argument: &'static str,
    pub(crate) atoms: Vec<Atom>,
    /// The words that begin within it.
    pub(crate) words: Vec<String>,
    /// Where it begins in the outline.
    start: usize,
}

/// A sentence with one character for each formula.
#[derive(Default)]
struct Outline {
    text: String,
    atoms: Vec<Atom>,
    /// With where each begins.
    words: Vec<(usize, String)>,
}

impl Mark {
    pub(crate) fn values(&self) -> impl Iterator<Item = &Expr> {
        self.atoms.iter().filter_map(|atom| match atom {
            Atom::Value(value) => Some(value),
            Atom::Chain(_) => None,
        })
    }

    pub(crate) fn says(&self, word: &str) -> bool {
        self.words.iter().any(|it| it == word)
    }

    /// The comparison, if it is nothing else.
    pub(crate) fn chain(&self) -> Option<&Chain> {
        if let [Atom::Chain(chain)] = &self.atoms[..] { Some(chain) } else { None }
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

    fn new(text: &str, section: Section, is_korean: bool) -> Self {
        let table: &Table = if is_korean { &KOREAN } else { &ENGLISH };
        let tokens = tokens(&table.rewrite(&in_digits(text)), is_korean);
        let words: Vec<_> = text.split_whitespace().collect();
        let text = words.join(" ").replace('$', "");
        if tokens.len() > MOST_TOKENS {
            let marks = vec![Mark { meaning: "opaque", ..Mark::default() }];
            return Self { text, section, marks, picture: None };
        }
        let outline = Outline::new(&tokens, if is_korean { "" } else { " " });
        Self { text, section, marks: outline.marks(table), picture: outline.picture() }
    }
}

pub(crate) fn sentences(text: &str, section: Section, is_korean: bool) -> Vec<Sentence> {
    let text = plain(text);
    let pieces = text.lines().flat_map(split).filter(|piece| !piece.trim().is_empty());
    pieces.map(|piece| Sentence::new(piece, section, is_korean)).collect()
}

/// The values of a text such as `x y z`, if it has nothing else.
pub(crate) fn pictured(text: &str) -> Option<Vec<Expr>> {
    let tokens = tokens(text, false);
    (tokens.len() <= MOST_TOKENS).then(|| Outline::new(&tokens, " ").picture())?
}

/// Whether a name stands between two bounds anywhere, as a number does.
pub(crate) fn is_measured(sentences: &[Sentence], name: &Name) -> bool {
    let mut chains = sentences.iter().flat_map(|it| &it.marks).filter_map(Mark::chain);
    chains.any(|chain| {
        chain.signs.len() > 1 && chain.groups.iter().flatten().any(|it| it.name() == Some(name))
    })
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

impl Outline {
    fn new(tokens: &[(Token, bool)], space: &str) -> Self {
        let mut outline = Self { text: space.into(), ..Self::default() };
        let mut parser = Parser::new(tokens);
        while let Some((token, _)) = tokens.get(parser.at) {
            if let Some(atom) = parser.atom() {
                let code = FIRST_FORMULA + 256 * kind(&atom) + outline.atoms.len() as u32;
                outline.text.extend(char::from_u32(code));
                outline.atoms.push(atom);
            } else {
                parser.at += 1;
                match token {
                    Token::Word(word) | Token::Name(word) => {
                        outline.words.push((outline.text.len(), word.clone()));
                        outline.text += word;
                    }
                    Token::Sign(sign) => outline.text.push(*sign),
                    Token::Value(_) => {}
                }
            }
            outline.text += space;
        }
        outline
    }

    fn atom(&self, char: char) -> Option<&Atom> {
        let code = u32::from(char).checked_sub(FIRST_FORMULA)? as usize;
        self.atoms.get(code % 256).filter(|_| code < 256 * KINDS.len())
    }

    fn picture(&self) -> Option<Vec<Expr>> {
        let value = |char| match self.atom(char) {
            Some(Atom::Value(value)) => Some(value.clone()),
            _ => "…⋮:.".contains(char).then_some(Expr::Dots),
        };
        let values: Option<Vec<_>> = self.text.chars().filter(|&it| it != ' ').map(value).collect();
        values.filter(|values| !values.is_empty())
    }

    /// Of two phrases that overlap the earlier wins, then the longer, and then the first in the table.
    fn marks(&self, table: &'static Table) -> Vec<Mark> {
        let mut found = Vec::new();
        for phrase in &table.phrases {
            let mut at = 0;
            while let Some(groups) = phrase.pattern.captures_at(&self.text, at) {
                let Some(span) = groups.name("phrase").filter(|it| !it.is_empty()) else { break };
                // A group named `ahead` must follow the phrase, and is no part of it.
                at = groups.name("ahead").map_or(span.end(), |ahead| ahead.start());
                found.push((span.start()..at, phrase));
            }
        }
        found.sort_by_key(|(span, _)| (span.start, Reverse(span.end)));
        let mut marks = Vec::new();
        let mut at = 0;
        for (span, &Phrase { meaning, argument, .. }) in found {
            if span.start >= at {
                self.add_unknown(&mut marks, at..span.start);
                at = span.end;
                let start = span.start;
                let atoms = self.text[span].chars().filter_map(|it| self.atom(it)).cloned();
                let atoms = atoms.collect();
                marks.push(Mark { meaning, argument, atoms, start, words: Vec::new() });
            }
        }
        self.add_unknown(&mut marks, at..self.text.len());
        for (start, word) in &self.words {
            if let Some(mark) = marks.iter_mut().rfind(|mark| mark.start <= *start) {
                mark.words.push(word.clone());
            }
        }
        marks
    }

    fn add_unknown(&self, marks: &mut Vec<Mark>, span: Range<usize>) {
        for (at, char) in self.text[span.clone()].char_indices() {
            let mark = Mark { start: span.start + at, ..Mark::default() };
            if let Some(atom) = self.atom(char) {
                marks.push(Mark { meaning: "formula", atoms: vec![atom.clone()], ..mark });
            } else if char.is_alphabetic() && marks.last().is_none_or(|it| it.meaning != "words") {
                marks.push(Mark { meaning: "words", ..mark });
            }
        }
    }
}

/// Its place in `KINDS`.
fn kind(atom: &Atom) -> u32 {
    match atom {
        Atom::Value(Expr::Text(_)) => 3,
        Atom::Value(Expr::Call(Function::Tuple | Function::Range | Function::Sequence, _)) => 4,
        Atom::Value(Expr::Name(_)) => 1,
        Atom::Value(value) if value.is_constant() => 0,
        Atom::Value(_) => 2,
        Atom::Chain(_) => 5,
    }
}
