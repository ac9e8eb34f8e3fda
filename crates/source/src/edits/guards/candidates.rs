//! The tests that could be missing at a place, from what the program reads there and elsewhere.

use std::collections::BTreeSet;
use std::fmt::Display;

use crate::edits::Finder;
use crate::edits::constants::LEAST_INFINITY;
use crate::edits::weights::guards as weight;
use crate::syntax::{Base, Kind, Node, distinct};

const MOST_CHARACTERS: usize = 6;

/// What the whole program says about the tests that it may need.
pub(super) struct Material<'a> {
    /// Values that stand for "none", such as -1 or `INF`.
    pub(super) sentinels: Vec<Node<'a>>,
    /// What indices and counters stay below.
    bounds: Vec<Node<'a>>,
    tests: Vec<Node<'a>>,
}

/// A test, and its opposite.
pub(super) struct Guard {
    pub(super) holds: String,
    pub(super) fails: String,
    pub(super) weight: f32,
}

pub(super) fn material<'a>(finder: &Finder<'a>) -> Material<'a> {
    let is_extreme = |node: Node<'_>| {
        let name = node.text().to_lowercase();
        let is_named =
            ["inf", "int_max", "max_value", "maxsize"].iter().any(|word| name.contains(word));
        node.integer().is_some_and(|value| {
            value == -1 || value.unsigned_abs() >= LEAST_INFINITY.unsigned_abs()
        }) || is_named
            && name.len() < 20
            && matches!(node.kind(), Kind::Name | Kind::Member | Kind::Call)
    };
    let is_stored = |node: Node<'_>| {
        node.assigned_to().is_some()
            || matches!(node.parent().kind(), Kind::List | Kind::Arguments | Kind::Return)
    };
    let is_bound = |node: Node<'a>| {
        let is_end = node.next().is_none()
            && (node.parent().is_ordering() || node.parent().parent().calls(&["range"]));
        is_end
            && node.is(Kind::Name)
            && finder.variables.resolve(node).is_some_and(|bound| {
                bound.kind.is_integer()
                    && finder.uses(bound).filter(|name| name.is_target()).count() <= 1
            })
    };
    let is_copyable = |test: &Node<'_>| {
        !test.reads_input() && !test.is(Kind::Bool) && test.all(Kind::Update).next().is_none()
    };
    let all = || finder.root.walk();
    let conditions = all().filter(|node| node.is_condition() && !node.parent().is(Kind::For));
    let mut sentinels = distinct(all().filter(|&node| is_extreme(node) && is_stored(node)));
    let mut bounds = distinct(all().filter(|&node| is_bound(node)));
    let mut tests = distinct(conditions.flat_map(Node::tests).filter(is_copyable));
    sentinels.truncate(4);
    bounds.truncate(4);
    tests.truncate(40);
    Material { sentinels, bounds, tests }
}

/// The tests that could be made at one place.
struct Guards<'f, 'a> {
    finder: &'f Finder<'a>,
    material: &'f Material<'a>,
    at: Node<'a>,
    /// The code that a test here would protect, besides `at` itself.
    guarded: Option<Node<'a>>,
    found: Vec<Guard>,
}

pub(super) fn guards<'a>(
    finder: &Finder<'a>,
    material: &Material<'a>,
    at: Node<'a>,
    guarded: Option<Node<'a>>,
) -> Vec<Guard> {
    let mut guards = Guards { finder, material, at, guarded, found: Vec::new() };
    guards.of_numbers();
    guards.of_the_input();
    guards.of_sums();
    guards.of_cells();
    guards.of_lists();
    guards.of_characters();
    guards.of_other_lists();
    guards.of_other_tests();
    guards.found
}

impl<'a> Guards<'_, 'a> {
    fn add(&mut self, holds: String, fails: String, weight: f32) {
        self.found.push(Guard { holds, fails, weight });
    }

    fn compare(&mut self, a: impl Display, operator: &str, b: impl Display, weight: f32) {
        let opposite = match operator {
            "==" => "!=",
            "!=" => "==",
            "===" => "!==",
            "!==" => "===",
            "<" => ">=",
            ">=" => "<",
            ">" => "<=",
            _ => ">",
        };
        self.add(format!("{a} {operator} {b}"), format!("{a} {opposite} {b}"), weight);
    }

    /// Every node that a test here would protect.
    fn scope(&self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.at.walk().chain(self.guarded.into_iter().flat_map(Node::walk))
    }

    /// Those that would mean the same here, once each.
    fn usable(&self, nodes: impl IntoIterator<Item = Node<'a>>) -> Vec<Node<'a>> {
        distinct(nodes.into_iter().filter(|&node| self.finder.variables.can_copy(node, self.at)))
    }

    /// `d != -1`, `i < n` and the like.
    fn of_numbers(&mut self) {
        let own = self.finder.terms(self.at);
        let later = self.guarded.into_iter().flat_map(|guarded| self.finder.terms(guarded));
        let terms = self.usable(own.iter().copied().chain(later));
        let sentinels = self.usable(self.material.sentinels.clone());
        let bounds = self.usable(self.material.bounds.clone());
        for (rank, &term) in terms.iter().take(8).enumerate() {
            let is_term = |other: Node<'_>| other.text() == term.text();
            if bounds.iter().chain(&sentinels).copied().any(is_term) {
                continue;
            }
            let factor = if rank < own.len() { 1.0 } else { weight::READ_ONLY_LATER };
            let is_index = self.scope().any(|it| it.is_index() && it.all(Kind::Name).any(is_term));
            let [not_negative, below, up_to] = if is_index {
                [weight::INDEX_NOT_NEGATIVE, weight::INDEX_BELOW_BOUND, weight::INDEX_UP_TO_BOUND]
            } else {
                [weight::NOT_NEGATIVE, weight::BELOW_BOUND * factor, weight::UP_TO_BOUND * factor]
            };
            for sentinel in &sentinels {
                self.compare(term, "!=", sentinel, weight::NOT_SENTINEL * factor);
            }
            self.compare(term, "!=", 0, weight::NOT_ZERO * factor);
            self.compare(term, ">", 0, weight::POSITIVE * factor);
            self.compare(term, ">=", 0, not_negative);
            self.compare(term, "==", 0, weight::OTHER_COMPARISON * factor);
            self.compare(term, "<", 0, weight::OTHER_COMPARISON * factor);
            self.compare(term, ">", 1, weight::OTHER_COMPARISON * factor);
            for bound in &bounds {
                self.compare(term, "<", bound, below);
                self.compare(term, "<=", bound, up_to);
            }
            for &other in &terms[..rank] {
                if other.kind() == term.kind() && !bounds.contains(&other) {
                    self.compare(other, "!=", term, weight::OTHER_COMPARISON * factor);
                    for order in ["<", "<=", ">", ">="].into_iter().filter(|_| rank < 4) {
                        self.compare(other, order, term, weight::OTHER_ORDER * factor);
                    }
                }
            }
        }
    }

    /// `n != 1`, where the failing input has that.
    fn of_the_input(&mut self) {
        for (variable, value) in self.finder.special_values(self.at) {
            self.compare(&variable.name, "!=", value, weight::NOT_AS_IN_INPUT);
        }
    }

    /// `c != 'y'`, beside `c != 'a'`, for the first few characters of the failing input.
    fn of_characters(&mut self) {
        let is_letter = |it: Node<'_>| it.is(Kind::Text) && it.text().len() == 3;
        let mut tests = self.at.tests().into_iter().filter(|it| it.is_comparison());
        let Some((value, letter)) = tests.find_map(|it| it.sides().filter(|it| is_letter(it.1)))
        else {
            return;
        };
        let (quote, input) = (&letter.text()[..1], self.finder.clues.input.concat());
        let has = |text: String| self.at.text().contains(&text);
        let has_both_cases = has(letter.text().to_lowercase()) && has(letter.text().to_uppercase());
        let words = self.finder.words;
        let seen = BTreeSet::from_iter(input.chars().filter(char::is_ascii_alphanumeric));
        for other in seen.into_iter().take(MOST_CHARACTERS) {
            self.compare(value, "!=", format!("{quote}{other}{quote}"), weight::OTHER_CHARACTER);
            let cases = [other.to_ascii_lowercase(), other.to_ascii_uppercase()];
            if has_both_cases && other.is_alphabetic() {
                let tests = |is: &str| cases.map(|it| format!("{value} {is} {quote}{it}{quote}"));
                let [and, or] = [words.and, words.or].map(|it| format!(" {it} "));
                self.add(tests("!=").join(&and), tests("==").join(&or), weight::OTHER_CHARACTER);
            }
        }
    }

    /// `y[i] == y[j]`, beside `x[i] == x[j]`.
    fn of_other_lists(&mut self) {
        let (finder, at) = (self.finder, self.at);
        for test in at.tests().into_iter().filter(|it| it.is_comparison()) {
            let Some((left, right)) = test.sides() else { continue };
            let tables = [left, right].map(Node::table);
            let [Some(list), Some(same)] = tables.map(|it| finder.variables.resolve(it)) else {
                continue;
            };
            if list != same || !left.is(Kind::Index) {
                continue;
            }
            for other in
                finder.variables.visible(at).filter(|it| it.kind == list.kind && *it != list)
            {
                let [a, b] = [left, right].map(|it| it.text().replacen(&list.name, &other.name, 1));
                self.compare(a, test.operator(), b, weight::TEST_OF_OTHER_LIST);
            }
        }
    }

    /// `i + 1 < n`, for `a[i + 1]`.
    fn of_sums(&mut self) {
        let sums = self.usable(self.scope().filter(|sum| sum.is_index() && sum.is_arithmetic()));
        for sum in sums.into_iter().take(3) {
            self.compare(sum, ">=", 0, weight::INDEX_NOT_NEGATIVE);
            for bound in self.usable(self.material.bounds.clone()) {
                self.compare(sum, "<", bound, weight::SUM_BELOW_BOUND);
            }
        }
    }

    /// The same cell of another table, such as `seen[y][x]` beside `grid[y][x]`.
    fn of_cells(&mut self) {
        let (variables, at) = (self.finder.variables, self.at);
        let cells = self.scope().filter(|cell| cell.is(Kind::Index) && cell.element().1 == 0);
        for cell in self.usable(cells).into_iter().take(3) {
            let indices = &cell.text()[cell.table().text().len()..];
            let depth = cell.table().element().1;
            // A test that is made of other cells, such as `grid[y][x] != '#'`, may be due here too.
            for (other, value) in self.material.tests.iter().filter_map(|test| test.sides()) {
                let table = other.table();
                let is_alike = table.element().1 == depth && variables.can_copy(table, at);
                if is_alike && matches!(value.kind(), Kind::Text | Kind::Number) {
                    let [equal, unequal] =
                        ["==", "!="].map(|is| format!("{table}{indices} {is} {value}"));
                    self.add(equal.clone(), unequal.clone(), weight::CELL_AS_ELSEWHERE);
                    self.add(unequal, equal, weight::CELL_AS_ELSEWHERE);
                }
            }
            for table in variables.visible(at).filter(|table| table.kind.depth == depth) {
                let cell = format!("{}{indices}", table.name);
                match table.kind.base {
                    Base::Int | Base::Long if self.finder.rules.has_strict_types => {
                        self.add(format!("{cell} == 0"), format!("{cell} != 0"), weight::UNMARKED);
                    }
                    Base::Int | Base::Long | Base::Bool => {
                        self.add(
                            format!("{}{cell}", self.finder.words.not),
                            cell,
                            weight::UNMARKED,
                        );
                    }
                    _ => {}
                }
            }
        }
    }

    /// That a list is not empty, before something is taken from one of its ends.
    fn of_lists(&mut self) {
        const TAKERS: [&str; 8] =
            ["top", "front", "back", "pop", "peek", "poll", "popleft", "shift"];
        let is_end = |index: Node<'_>| index.is(Kind::Number) || index.text().contains("length");
        let lists = self.scope().filter_map(|node| match node.indexing() {
            Some((list, index)) if !node.rules().is_typed && is_end(index) => Some(list),
            _ => node.receiver().filter(|_| node.calls(&TAKERS)),
        });
        for list in self.usable(lists) {
            let (has_some, is_empty) = self.finder.phrases.emptiness(list);
            self.add(has_some, is_empty, weight::NOT_EMPTY);
        }
    }

    /// A test that the program makes elsewhere, or its opposite.
    fn of_other_tests(&mut self) {
        let (words, here) = (self.finder.words, self.at.text());
        let tests = self.usable(self.material.tests.clone()).into_iter();
        for test in tests.filter(|test| !here.contains(test.text())).take(12) {
            self.add(test.operand(words.and), words.negation(test), weight::TEST_FROM_ELSEWHERE);
            self.add(words.negation(test), test.operand(words.and), weight::DENIAL_FROM_ELSEWHERE);
        }
    }
}
