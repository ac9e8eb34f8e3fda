//! The bounds of each quantity, and the order in which the single ones can be declared.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use sharkfuzz_core::Type;

use super::facts::{Fact, Sentence};
use super::formula::{Term, constant};
use super::names::{Names, Path, Quantity};

/// The facts, and which of them the spec has taken in so far.
pub(super) struct Ledger<'a> {
    pub names: &'a Names<'a>,
    /// Each with the index of its sentence.
    pub facts: Vec<(usize, &'a Fact)>,
    used: RefCell<BTreeSet<usize>>,
    /// What the spec calls each quantity that can be seen at this point.
    pub scope: BTreeMap<Quantity, String>,
    /// The same for the lists, as they stand within `sum` or `max`.
    pub totals: BTreeMap<Quantity, String>,
    /// Whether a bound has come from the examples since this was last taken.
    pub has_guessed: bool,
}

/// Quantities that are equal, and have one value in a case.
pub(super) type Class = Vec<Quantity>;

/// The bounds that the statement gives on each side.
#[derive(Default)]
struct Sides {
    exact: Option<String>,
    lows: Vec<String>,
    highs: Vec<String>,
    facts: Vec<usize>,
}

impl<'a> Ledger<'a> {
    pub(super) fn new(names: &'a Names<'a>, sentences: &[&'a Sentence]) -> Self {
        let facts =
            sentences.iter().flat_map(|it| it.facts.iter().map(|fact| (it.index, fact))).collect();
        let (scope, totals) = Default::default();
        Self { names, facts, used: RefCell::default(), scope, totals, has_guessed: false }
    }

    pub(super) fn mark(&self, fact: usize) {
        self.used.borrow_mut().insert(fact);
    }

    /// The facts that are left, each with its place. One between the ends of a chain follows from others.
    pub(super) fn unused(&self) -> Vec<(usize, &'a Fact)> {
        let is_left = |&(at, fact): &(usize, &Fact)| {
            !self.used.borrow().contains(&at) && !matches!(fact, Fact::Order { distance: 2.., .. })
        };
        self.facts.iter().map(|(_, fact)| *fact).enumerate().filter(is_left).collect()
    }

    /// The first fact that `pick` makes something of. All such facts count as used.
    pub(super) fn take<T>(&self, pick: impl Fn(&'a Fact) -> Option<T>) -> Option<T> {
        let picked =
            self.facts.iter().enumerate().filter_map(|(at, (_, fact))| Some((at, pick(fact)?)));
        picked
            .inspect(|(at, _)| self.mark(*at))
            .collect::<Vec<_>>()
            .into_iter()
            .next()
            .map(|(_, it)| it)
    }

    pub(super) fn has(&self, property: &str, is_about: impl Fn(&Path) -> bool) -> bool {
        self.take(|fact| {
            matches!(fact, Fact::Has(path, it) if *it == property && is_about(path)).then_some(())
        })
        .is_some()
    }

    pub(super) fn written(&self, term: &Term) -> Option<String> {
        term.written(&|it, is_total| {
            if is_total { &self.totals } else { &self.scope }.get(it).cloned()
        })
    }

    /// Joins those of the `singles` that the statement calls equal, with its own names for them.
    pub(super) fn classes(&self, singles: Vec<Quantity>) -> Vec<Class> {
        let mut classes: Vec<Class> = singles.into_iter().map(|single| vec![single]).collect();
        for (at, (_, fact)) in self.facts.iter().enumerate() {
            let Fact::Equal(a, b) = fact else { continue };
            let Some((a, b)) = a.lone().zip(b.lone()) else { continue };
            for alias in [a, b].into_iter().filter(|it| matches!(it, Quantity::Alias(_))) {
                if classes.iter().all(|class| !class.contains(alias)) {
                    classes.push(vec![alias.clone()]);
                }
            }
            let [a, b] = [a, b].map(|it| classes.iter().position(|class| class.contains(it)));
            let has_value =
                |at: usize| classes[at].iter().any(|it| matches!(it, Quantity::Value(_)));
            if let Some((a, b)) =
                a.zip(b).filter(|&(a, b)| a == b || !(has_value(a) && has_value(b)))
            {
                if a != b {
                    let later = classes.remove(a.max(b));
                    classes[a.min(b)].extend(later);
                }
                self.mark(at);
            }
        }
        classes.retain(|class| class.iter().any(|it| it.path().is_some()));
        // The `n` of `nums.length == 2 * n`.
        for (_, fact) in &self.facts {
            let Fact::Equal(a, b) = fact else { continue };
            for (length, formula) in [(a, b), (b, a)] {
                if let (Some(Quantity::Length(_)), None) = (length.lone(), formula.lone())
                    && let [alias @ Quantity::Alias(_)] =
                        formula.quantities().collect::<Vec<_>>()[..]
                    && classes.iter().all(|class| !class.contains(alias))
                    && self.is_bounded(alias)
                {
                    classes.insert(0, vec![alias.clone()]);
                }
            }
        }
        self.place_aliases(&mut classes);
        classes
    }

    /// An `n` that nothing defines is the first length that has no bounds of its own.
    fn place_aliases(&self, classes: &mut [Class]) {
        let bounded = self.facts.iter().filter_map(|(_, fact)| match fact {
            Fact::Order { low, .. } => {
                low.lone().filter(|it| matches!(it, Quantity::Alias(name) if name.len() <= 4))
            }
            _ => None,
        });
        for alias in bounded {
            let is_open = |class: &&mut Class| {
                let sides = self.sides(class);
                class.iter().all(|it| matches!(it, Quantity::Length(_)))
                    && sides.highs.is_empty()
                    && !self.is_tied(class)
            };
            if classes.iter().all(|class| !class.contains(alias))
                && let Some(class) = classes.iter_mut().find(is_open)
            {
                class.push(alias.clone());
            }
        }
        // Of one number, or of one length, any other name is a second name.
        let lone = self.facts.iter().filter_map(|(_, fact)| match fact {
            Fact::Order { low, high, .. } => Some([(low.lone(), true), (high.lone(), false)]),
            _ => None,
        });
        for (alias, is_bounded) in lone.flatten() {
            let Some(alias @ Quantity::Alias(name)) = alias else { continue };
            let is_meant = |class: &&mut Class| match class[0] {
                Quantity::Length(_) => name == "n" && !is_bounded && !self.is_bounded(alias),
                _ => is_bounded && self.names.parameters.len() == 1 && !self.is_tied(class),
            };
            if classes.iter().all(|class| !class.contains(alias))
                && let [class] = &mut classes.iter_mut().filter(is_meant).collect::<Vec<_>>()[..]
            {
                class.push(alias.clone());
            }
        }
    }

    fn is_tied(&self, class: &[Quantity]) -> bool {
        let is_it = |term: &Term| term.lone().is_some_and(|it| class.contains(it));
        self.facts.iter().any(|(_, fact)| match fact {
            Fact::Equal(a, b) => is_it(a) != is_it(b),
            Fact::Order { low, .. } => is_it(low),
            _ => false,
        })
    }

    /// Which class to declare next: one that waits for no other, or else one that has its bounds.
    pub(super) fn readiest(&self, classes: &[Class]) -> usize {
        let rank = |class: &Class| {
            let is_it = |term: &Term| term.lone().is_some_and(|it| class.contains(it));
            let is_later = |it: &Quantity| {
                !class.contains(it) && classes.iter().any(|other| other.contains(it))
            };
            let waits = self.facts.iter().any(|(_, fact)| match fact {
                Fact::Order { low, high, .. } => {
                    is_it(low) && high.quantities().any(is_later)
                        || is_it(high) && low.lone().is_none() && low.quantities().any(is_later)
                }
                Fact::Equal(a, b) => [(a, b), (b, a)]
                    .iter()
                    .any(|(own, other)| is_it(own) && other.quantities().any(is_later)),
                _ => false,
            });
            let sides = self.sides(class);
            (sides.exact.is_none() && sides.highs.is_empty(), waits)
        };
        (0..classes.len()).min_by_key(|&at| rank(&classes[at])).unwrap_or(0)
    }

    fn sides(&self, class: &[Quantity]) -> Sides {
        let is_it =
            |term: &Term| term.lone().is_some_and(|said| class.iter().any(|it| said.covers(it)));
        let is_real = class
            .iter()
            .any(|it| matches!(it, Quantity::Value(path) if self.names.kind(path) == Type::Real));
        let mut sides = Sides::default();
        // By sentence and side: only the nearest link of a chain that can be used here is needed.
        let mut nearest = BTreeMap::<(usize, bool), (usize, Vec<String>)>::new();
        for (at, &(sentence, fact)) in self.facts.iter().enumerate() {
            match fact {
                Fact::Equal(a, b) if is_it(a) != is_it(b) => {
                    let Some(other) = self.written(if is_it(a) { b } else { a }) else { continue };
                    if sides.exact.as_ref().is_none_or(|known| *known == other) {
                        sides.exact = Some(other);
                        sides.facts.push(at);
                    }
                }
                Fact::Order { low, high, gap, distance } if is_it(low) != is_it(high) => {
                    let is_upper = is_it(low);
                    let Some(other) = self.written(if is_upper { high } else { low }) else {
                        continue;
                    };
                    let bound = match (is_real, *gap as i64) {
                        // Every real that is made has two decimals or more.
                        (true, 1..) => format!("{other}{}0.01", if is_upper { '-' } else { '+' }),
                        (_, gap) => shifted(other, if is_upper { -gap } else { gap }),
                    };
                    let (least, bounds) =
                        nearest.entry((sentence, is_upper)).or_insert((*distance, Vec::new()));
                    if *distance < *least {
                        (*least, *bounds) = (*distance, Vec::new());
                    }
                    bounds.extend((*distance == *least).then_some(bound));
                    sides.facts.push(at);
                }
                _ => {}
            }
        }
        for ((_, is_upper), (_, bounds)) in nearest {
            if is_upper { &mut sides.highs } else { &mut sides.lows }.extend(bounds);
        }
        sides
    }

    /// Whether it has no upper bound but one such as `sum(nums)`, and so comes after the lists.
    pub(super) fn waits_for_list(&self, single: &Quantity) -> bool {
        let highs = self.facts.iter().filter_map(|(_, fact)| match fact {
            Fact::Order { low, high, .. } if low.lone() == Some(single) => Some(high),
            _ => None,
        });
        let is_total =
            |high: &Term| high.written(&|_, is_total| (!is_total).then(String::new)).is_none();
        highs.map(is_total).reduce(|a, b| a && b).unwrap_or(false)
    }

    /// Whether the statement bounds it from above, or fixes it.
    pub(super) fn is_bounded(&self, quantity: &Quantity) -> bool {
        let sides = self.sides(std::slice::from_ref(quantity));
        sides.exact.is_some() || !sides.highs.is_empty()
    }

    /// Its least and greatest value. What the statement leaves open, the examples give.
    pub(super) fn ends(&mut self, class: &[Quantity]) -> (String, String) {
        let Sides { exact, lows, highs, facts } = self.sides(class);
        facts.into_iter().for_each(|at| self.mark(at));
        if let Some(exact) = exact {
            return (exact.clone(), exact);
        }
        let seen: Vec<_> = class.iter().flat_map(|it| self.names.numbers(it)).collect();
        let (least, most) =
            seen.iter().fold((1.0_f64, 1.0_f64), |(low, high), &it| (low.min(it), high.max(it)));
        let is_length = class.iter().any(|it| matches!(it, Quantity::Length(_)));
        self.has_guessed |= highs.is_empty() || (lows.is_empty() && !is_length && least < 0.0);
        // A length that is the same in several examples may be the only one.
        if is_length && highs.is_empty() && seen.len() > 1 && seen.iter().all(|it| *it == most) {
            return (most.to_string(), most.to_string());
        }
        let low = tightest(lows, "max").unwrap_or_else(|| least.floor().to_string());
        // A size that is not stated is surely allowed a little beyond the examples.
        let most =
            if is_length && seen.iter().any(|it| *it != most) { most.max(10.0) } else { most };
        let high = tightest(highs, "min")
            .unwrap_or_else(|| most.max(constant(&low).unwrap_or(most)).ceil().to_string());
        // A spec holds 64 bits.
        let is_huge = |end: &str| constant(end).is_some_and(|end| end.abs() > 9.3e18);
        (
            if is_huge(&low) { "-10^18".into() } else { low },
            if is_huge(&high) { "10^18".into() } else { high },
        )
    }
}

/// `low..high`, or the one value.
pub(super) fn range((low, high): (String, String), sign: &str) -> String {
    if low != high {
        return format!("{low}{sign}{high}");
    }
    // Without its parentheses, `n-1` could be taken for a range.
    if low.contains(['-', '/']) { format!("({low})") } else { low }
}

fn shifted(bound: String, by: i64) -> String {
    match bound.parse::<i64>() {
        _ if by == 0 => bound,
        Ok(number) => number.saturating_add(by).to_string(),
        Err(_) => format!("{bound}{by:+}"),
    }
}

/// The `min` or the `max` of some bounds, with one constant at most.
fn tightest(mut bounds: Vec<String>, function: &str) -> Option<String> {
    let sign = if function == "min" { 1.0 } else { -1.0 };
    let constants = bounds.iter().filter_map(|it| Some((sign * constant(it)?, it.clone())));
    let best = constants.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, bound)| bound);
    bounds.retain(|bound| constant(bound).is_none());
    bounds.sort();
    bounds.dedup();
    bounds.into_iter().chain(best).reduce(|a, b| format!("{function}({a},{b})"))
}
