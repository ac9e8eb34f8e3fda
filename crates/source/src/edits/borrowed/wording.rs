//! Writes a piece of the reference with the user's names, and in the user's language.

use super::counterparts::only_value;
use super::likeness::{as_in_c, tokens};
use super::{LONGEST_PIECE, Lender, can_be_lent};
use crate::edits::Finder;
use crate::edits::weights::borrowed as weight;
use crate::syntax::{Base, Kind, Node, Role, Variable};

/// So many ways to name a variable are tried, and so many ways to name all those of a piece.
const MOST_CHOICES: usize = 3;
/// A variable that the user lacks is replaced by its value, and so are that value's, this deep.
const DEEPEST: usize = 2;
const MATH: [&str; 3] = ["min", "max", "abs"];
/// What a program in a typed language can say without having said it before.
const ALWAYS_KNOWN: &str = "int long double char Math Integer Long MAX_VALUE MIN_VALUE size length \
                            charAt equals";

/// A piece, ready to stand in the user's program.
#[derive(Clone)]
pub(super) struct Wording {
    pub text: String,
    /// From 0 to 1: how sure its names are.
    pub confidence: f32,
    /// Whether it reads a 64-bit integer.
    pub is_wide: bool,
}

/// What stands for one of the reference's variables.
#[derive(Clone)]
struct Choice<'a> {
    lent: &'a Variable,
    wording: Wording,
    /// The reference's value for it, if that is what the wording is of.
    value: Option<Node<'a>>,
}

struct Writer<'s, 'a> {
    lender: &'s Lender<'a>,
    finder: &'s Finder<'a>,
    choices: &'s [Choice<'a>],
}

impl<'a> Lender<'a> {
    /// The likeliest ways to write `piece` at a place in the user's program. There may be none.
    pub(super) fn word(&self, finder: &Finder<'a>, piece: Node<'a>, at: Node<'a>) -> Vec<Wording> {
        let mut wordings = self.word_within(finder, piece, at, DEEPEST);
        wordings.retain(|wording| tokens(&wording.text).count() <= LONGEST_PIECE);
        wordings
    }

    fn word_within(
        &self,
        finder: &Finder<'a>,
        piece: Node<'a>,
        at: Node<'a>,
        depth: usize,
    ) -> Vec<Wording> {
        let confidence = |all: &[Choice<'_>]| all.iter().map(|it| it.wording.confidence).product();
        let mut namings = vec![Vec::<Choice<'a>>::new()];
        for lent in piece.all(Kind::Name).filter_map(|name| self.variables.resolve(name)) {
            let is_named = |naming: &Vec<Choice<'_>>| naming.iter().any(|it| it.lent == lent);
            if lent.is_function || self.is_bound_in(piece, lent) || namings.iter().all(is_named) {
                continue;
            }
            let (choices, mut longer) = (self.choices(finder, piece, lent, at, depth), Vec::new());
            for naming in &namings {
                let is_free =
                    |new: &&Choice<'_>| naming.iter().all(|it| it.wording.text != new.wording.text);
                let free = choices.iter().filter(is_free);
                longer.extend(free.map(|new| [&naming[..], std::slice::from_ref(new)].concat()));
            }
            longer.sort_by(|a: &Vec<_>, b| f32::total_cmp(&confidence(b), &confidence(a)));
            longer.truncate(MOST_CHOICES);
            namings = longer;
        }
        let is_wide = self.variables.has_base(piece, Base::Long);
        let write = |choices: &Vec<Choice<'a>>| {
            let writer = Writer { lender: self, finder, choices };
            let text = if self.is_alike { writer.copy(piece, at) } else { writer.translate(piece) };
            let is_wide = is_wide || choices.iter().any(|it| it.wording.is_wide);
            Some(Wording { text: text?, confidence: confidence(choices), is_wide })
        };
        namings.iter().filter_map(write).collect()
    }

    /// Whether the piece has a variable of its own, as a loop has its counter.
    fn is_bound_in(&self, piece: Node<'a>, variable: &Variable) -> bool {
        let name = self.root.at(variable.declared);
        let holder = name.ancestors().find(|outer| !outer.kind().is_pattern());
        piece.contains(name) && !holder.is_some_and(|holder| holder.is(Kind::Assign))
    }

    fn choices(
        &self,
        finder: &Finder<'a>,
        piece: Node<'a>,
        lent: &'a Variable,
        at: Node<'a>,
        depth: usize,
    ) -> Vec<Choice<'a>> {
        // In Python, assigning to a global would hide it from the whole function, in every variant.
        let is_assigned = finder.rules.assignment_declares
            && piece
                .all(Kind::Name)
                .any(|it| it.is_target() && self.variables.resolve(it) == Some(lent));
        let fits = |own: &Variable| {
            self.fits(finder, lent, own)
                && finder.variables.can_read(own, at)
                && (!is_assigned || finder.variables.can_assign(finder.tree, own, at))
        };
        let guesses = self.counterparts.of(lent).iter().filter(|(own, _)| fits(own));
        let choice = |&(own, score): &(&Variable, f32)| {
            let is_here = finder.uses(own).any(|name| at.contains(name));
            let confidence = (score + if is_here { weight::USED_THERE } else { 0.0 }).min(1.0);
            let is_wide = own.kind.base == Base::Long;
            Choice {
                lent,
                wording: Wording { text: own.name.clone(), confidence, is_wide },
                value: None,
            }
        };
        let mut choices: Vec<_> = guesses.map(choice).collect();
        let value = only_value(self.root, lent)
            .filter(|&value| depth > 0 && !value.is(Kind::Lambda) && can_be_lent(value));
        if let Some(value) = value.filter(|_| lent.kind.depth == 0)
            && let Some(mut wording) =
                self.word_within(finder, value, at, depth - 1).into_iter().next()
        {
            wording.confidence *= weight::VALUE_FOR_NAME;
            choices.push(Choice { lent, wording, value: Some(value) });
        }
        choices.sort_by(|a, b| b.wording.confidence.total_cmp(&a.wording.confidence));
        choices.truncate(MOST_CHOICES);
        choices
    }

    /// Whether a compiler would take the one for the other.
    fn fits(&self, finder: &Finder<'_>, lent: &Variable, own: &Variable) -> bool {
        let is_integer = |base: &Base| matches!(base, Base::Int | Base::Long);
        let are_integers = is_integer(&lent.kind.base) && is_integer(&own.kind.base);
        let is_same = self.root.rules().is_typed && lent.kind.base == own.kind.base;
        !finder.rules.is_typed || lent.kind.depth == own.kind.depth && (are_integers || is_same)
    }
}

/// The operator that binds least in an expression.
pub(super) fn loosest(piece: Node<'_>) -> Option<&str> {
    match piece.kind() {
        Kind::Ternary | Kind::Lambda => Some("?"),
        Kind::Binary | Kind::Unary => Some(piece.operator()),
        _ => None,
    }
}

impl<'a> Writer<'_, 'a> {
    fn chosen(&self, name: Node<'a>) -> Option<String> {
        let lent = self.lender.variables.resolve(name)?;
        let Choice { wording, value, .. } = self.choices.iter().find(|it| it.lent == lent)?;
        match value {
            Some(_) if name.is_target() => None,
            Some(value) if let Some(operator) = loosest(*value) => {
                Some(name.fitted(wording.text.clone(), operator))
            }
            _ => Some(wording.text.clone()),
        }
    }

    /// Its lines after the first lose the indentation that it has in the reference.
    fn copy(&self, piece: Node<'a>, at: Node<'a>) -> Option<String> {
        let (text, start) = (piece.text(), piece.range().start);
        let (mut copy, mut done) = (String::new(), 0);
        for leaf in piece.walk().filter(|node| node.walk().nth(1).is_none()) {
            copy += &text[done..leaf.range().start - start];
            copy += &self.copy_leaf(leaf, piece, at)?;
            done = leaf.range().end - start;
        }
        Some((copy + &text[done..]).replace(&format!("\n{}", piece.indent()), "\n"))
    }

    fn copy_leaf(&self, leaf: Node<'a>, piece: Node<'a>, at: Node<'a>) -> Option<String> {
        let Self { lender, finder, .. } = *self;
        let word = leaf.text();
        let is_known = match lender.variables.resolve(leaf) {
            Some(lent) if lent.is_function => {
                finder.variables.all.iter().any(|own| own.is_function && own.name == word)
            }
            Some(lent) if lender.is_bound_in(piece, lent) => {
                let function = at.enclosing_function().map(|function| function.id);
                let is_reusable =
                    |own: &Variable| !finder.rules.is_typed && own.function == function;
                finder.variables.visible(at).all(|own| own.name != word || is_reusable(own))
            }
            Some(_) => return self.chosen(leaf),
            None if !finder.rules.is_typed || leaf.ancestors().any(|it| it.is(Kind::Text)) => true,
            None if MATH.contains(&word) => finder.math(word).is_some(),
            None => {
                !matches!(leaf.kind(), Kind::Name | Kind::Field | Kind::Other)
                    || lender.known_words.contains(word)
                    || ALWAYS_KNOWN.split_whitespace().any(|known| known == word)
            }
        };
        is_known.then(|| word.into())
    }

    /// Only arithmetic, comparisons and assignments mean the same in every language.
    fn translate(&self, node: Node<'a>) -> Option<String> {
        let Finder { words, rules, .. } = self.finder;
        let part = |number| self.translate(node.children().nth(number)?);
        if let Some(value) = node.constant() {
            return Some(self.finder.literal(value));
        }
        Some(match node.kind() {
            Kind::Name => self.chosen(node)?,
            Kind::Text => self.finder.requoted(node, node.parent().is_comparison())?,
            Kind::Bool if node.text().eq_ignore_ascii_case("true") => words.yes.into(),
            Kind::Bool => words.no.into(),
            Kind::Parentheses => format!("({})", part(0)?),
            Kind::Simple if node.children().count() == 1 => format!("{}{}", part(0)?, words.end),
            Kind::Unary if node.is_negation() && !rules.has_strict_types => {
                let is_loose = node.children().any(|inner| loosest(inner).is_some());
                format!(
                    "{}{}",
                    words.not,
                    if is_loose { format!("({})", part(0)?) } else { part(0)? }
                )
            }
            Kind::Unary if node.operator() == "-" => format!("-{}", part(0)?),
            Kind::Assign | Kind::Update if !node.parent().is(Kind::Simple) => return None,
            Kind::Binary | Kind::Assign => self.translate_operation(node)?,
            Kind::Update => format!("{} {}= 1", part(0)?, &node.operator()[..1]),
            Kind::Index => {
                let (table, index) = node.indexing()?;
                format!("{}[{}]", self.translate(table)?, self.translate(index)?)
            }
            Kind::Ternary => {
                // Python puts the condition in the middle.
                let (condition, then) =
                    if node.children().next()?.role() == Role::None { (1, 0) } else { (0, 1) };
                (words.choice)(&part(condition)?, &part(then)?, &part(2)?)
            }
            Kind::Call if node.calls(&MATH) => {
                let (function, arguments) = (node.callee()?.text(), node.arguments());
                let arguments: Vec<_> =
                    arguments.iter().map(|&it| self.translate(it)).collect::<Option<_>>()?;
                let is_usual = arguments.len() == if function == "abs" { 1 } else { 2 };
                format!(
                    "{}({})",
                    self.finder.math(function).filter(|_| is_usual)?,
                    arguments.join(", ")
                )
            }
            _ => return None,
        })
    }

    fn translate_operation(&self, node: Node<'a>) -> Option<String> {
        let Finder { words, rules, .. } = self.finder;
        let is_test = |inner: Node<'_>| inner.bare().is_comparison() || inner.bare().is_logical();
        if rules.has_strict_types && node.is_logical() && !node.children().all(is_test) {
            return None;
        }
        let operands: Vec<_> =
            node.children().map(|it| self.translate(it)).collect::<Option<_>>()?;
        let operation = |(operator, sides): (Node<'_>, &[String])| {
            let operator = match as_in_c(operator.text()) {
                "&&" => words.and.into(),
                "||" => words.or.into(),
                "/" | "/="
                    if !operator.text().starts_with(node.grammar().words().whole_division) =>
                {
                    return None;
                }
                division @ ("/" | "/=") => division.replacen('/', words.whole_division, 1),
                "**" | "**=" | ">>>" | "@" => return None,
                other if other.starts_with(char::is_alphabetic) => return None,
                other => other.to_owned(),
            };
            Some(format!("{} {operator} {}", sides[0], sides[1]))
        };
        // `a < b < c` is two comparisons.
        let operations = node.tokens().zip(operands.windows(2)).map(operation);
        Some(operations.collect::<Option<Vec<_>>>()?.join(&format!(" {} ", words.and)))
    }
}

impl Finder<'_> {
    pub(super) fn literal(&self, value: i64) -> String {
        format!("{value}{}", if i32::try_from(value).is_ok() { "" } else { self.words.wide_suffix })
    }

    /// A plain string of any language. A typed one compares only characters with `==`.
    pub(super) fn requoted(&self, text: Node<'_>, as_character: bool) -> Option<String> {
        let inner = text.text().strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?;
        let inner = inner.strip_suffix("\\n").unwrap_or(inner);
        match (inner.contains(['"', '\'', '\\', '%']), as_character && self.rules.is_typed) {
            (true, _) => None,
            (_, true) => (inner.len() == 1).then(|| format!("'{inner}'")),
            (_, false) => Some(format!("\"{inner}\"")),
        }
    }
}
