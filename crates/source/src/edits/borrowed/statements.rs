//! A statement or a special case that the reference has and the user lacks.

use std::collections::HashSet;

use super::likeness::tokens;
use super::replacements::{Piece, Sort, best};
use super::wording::Wording;
use super::{Lender, can_be_lent};
use crate::edits::Finder;
use crate::edits::special_cases::{Exception, is_answer};
use crate::edits::weights::borrowed as weight;
use crate::site::Form;
use crate::syntax::{Kind, Node, Role, distinct};

/// Each statement is tried at so many places.
const MOST_PLACES: usize = 8;
/// An answer of more tokens would be the reference's method, in the place of the user's.
const LONGEST_ANSWER: usize = 9;
const MOST_SPECIAL_CASES: usize = 12;

/// An answer that the reference gives if a test comes out one way.
#[derive(Clone, Copy)]
struct SpecialCase<'a> {
    test: Node<'a>,
    holds: bool,
    answer: Node<'a>,
}

impl<'a> Lender<'a> {
    /// Puts each beside those of the user's statements that are most like its own neighbours.
    /// `shared` are the pieces that the user has already.
    pub(super) fn lend_statements(
        &self,
        finder: &mut Finder<'a>,
        pieces: &[Vec<Piece<'a>>; 2],
        shared: &HashSet<usize>,
    ) {
        let [lent, own] = pieces
            .each_ref()
            .map(|all| Vec::from_iter(all.iter().filter(|it| it.sort == Sort::Statement)));
        for piece in finder.each(&lent).map(|piece| piece.node) {
            if shared.contains(&piece.id)
                || piece.is(Kind::Return)
                || !can_be_lent(piece)
                || piece.walk().any(is_long_answer)
            {
                continue;
            }
            let mut places = Vec::new();
            for (neighbour, form) in [(piece.previous(), Form::After), (piece.next(), Form::Before)]
            {
                let neighbour = lent.iter().find(|it| Some(it.node) == neighbour);
                let likeness = |own: &Piece<'_>| neighbour.map_or(0.0, |it| it.likeness(own));
                places.extend(own.iter().map(|own| {
                    let is_as_deep = loops_around(own.node) == loops_around(piece);
                    ((likeness(own) + 0.2) * if is_as_deep { 1.0 } else { 0.5 }, (own.node, form))
                }));
            }
            for (fit, (anchor, form)) in best(places.into_iter(), MOST_PLACES) {
                // What the anchor declares can be read only after it.
                let at = anchor.next().filter(|_| form == Form::After).unwrap_or(anchor);
                for wording in self.word(finder, piece, at) {
                    if self.can_run_at(finder, piece, &wording, anchor) {
                        let likelihood = weight::STATEMENT * fit * wording.confidence;
                        finder.borrow(piece, |finder| {
                            finder.insert(anchor, form, &wording.text, likelihood)
                        });
                    }
                }
            }
        }
    }

    /// Whether its jumps have somewhere to go from there, and its values fit what they are put in.
    pub(super) fn can_run_at(
        &self,
        finder: &Finder<'a>,
        piece: Node<'a>,
        wording: &Wording,
        at: Node<'a>,
    ) -> bool {
        let returned = |node: Node<'a>| {
            node.enclosing_function().map(|it| it.field(Role::Type).map_or("", Node::text))
        };
        let can_run = |part: Node<'a>| match part.kind() {
            Kind::Return => returned(at).is_some() && returned(at) == returned(piece),
            Kind::Jump => {
                at.enclosing_loop().is_some()
                    || part.enclosing_loop().is_some_and(|it| piece.contains(it))
            }
            Kind::OuterNames | Kind::Function | Kind::Throw => false,
            _ => true,
        };
        let may_narrow = finder.rules.has_strict_types && wording.is_wide && !self.is_alike;
        let ends_flow = finder.rules.has_strict_flow && piece.can_complete() != at.can_complete();
        piece.walk().all(can_run) && !may_narrow && !ends_flow
    }

    pub(super) fn lend_special_cases(&self, finder: &mut Finder<'a>) {
        let results = finder.results();
        let cases = distinct(self.root.walk().filter(|&it| it.is_condition() && can_be_lent(it)));
        let mut cases: Vec<_> = cases.into_iter().flat_map(special_cases).collect();
        cases.retain(|case| self.is_test_for(finder, case.test));
        for case in finder.each(cases.into_iter().take(MOST_SPECIAL_CASES)) {
            for &result in &results {
                let word = |finder: &Finder<'a>, at| self.word_case(finder, case, result, at);
                finder.borrow(case.test, |finder| finder.treat_specially(result, word));
            }
        }
    }

    /// Each way to write the condition at a place, with the answer as it would stand for `result`.
    fn word_case(
        &self,
        finder: &Finder<'a>,
        case: SpecialCase<'a>,
        result: Node<'a>,
        at: Node<'a>,
    ) -> Vec<Exception> {
        let answer = if case.answer.is(Kind::Text) {
            let text = finder.requoted(case.answer, false);
            let end = if result.text().ends_with("\\n\"") { "\\n\"" } else { "\"" };
            let text = text.map(|text| format!("{}{end}", &text[..text.len() - 1]));
            text.filter(|_| result.is(Kind::Text) || !finder.rules.is_typed)
        } else {
            let answer = self.word(finder, case.answer, at).into_iter().next();
            let is_number = self.variables.is_number(case.answer) && !result.is(Kind::Text);
            let fits =
                |it: &Wording| is_number && self.is_number_for(finder, case.answer, it, result);
            answer.filter(|it| !finder.rules.is_typed || fits(it)).map(|it| it.text)
        };
        let Some(answer) = answer else { return Vec::new() };
        let with_answer = |Wording { text, confidence, .. }| Exception {
            test: if case.holds { text } else { format!("{}({text})", finder.words.not) },
            answer: answer.clone(),
            likelihood: weight::SPECIAL_CASE * confidence,
        };
        self.word(finder, case.test, at).into_iter().map(with_answer).collect()
    }
}

fn loops_around(node: Node<'_>) -> usize {
    node.ancestors().filter(|outer| outer.kind().is_loop()).count()
}

fn is_long_answer(node: Node<'_>) -> bool {
    is_answer(node) && tokens(node.text()).count() > LONGEST_ANSWER
}

/// What the two branches of a condition answer at once.
fn special_cases(test: Node<'_>) -> Vec<SpecialCase<'_>> {
    let owner = test.owner();
    let answers = match owner.kind() {
        Kind::If => [owner.body(), owner.field(Role::Alternative)].map(|branch| {
            let first = branch?
                .walk()
                .find(|it| it.is_statement() && !it.is(Kind::Block) || it.is(Kind::If))?;
            let is_set = |it: Node<'_>| it.assigned_to().is_some() && it.constant().is_some();
            first.walk().find(|&it| is_answer(it) || is_set(it)).filter(|_| !first.is(Kind::If))
        }),
        Kind::Ternary => {
            let mut values = owner.children().filter(|it| !it.contains(test));
            [values.next(), values.next()]
        }
        _ => [None; 2],
    };
    let case = |(answer, holds): (Option<_>, _)| {
        Some(SpecialCase {
            test,
            holds,
            answer: answer.filter(|&it| can_be_lent(it) && !is_long_answer(it))?,
        })
    };
    answers.into_iter().zip([true, false]).filter_map(case).collect()
}
