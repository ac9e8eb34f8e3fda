//! Promises that a spec cannot state, but that a case visibly keeps or breaks.
//!
//! A word in a sentence that was not understood, such as "anagram", suggests some tests. The examples
//! show which test is meant, and of which arguments. A new case that fails it is left out.

use std::collections::{BTreeMap, BTreeSet};

use sharkfuzz_core::Value;

use super::input::Shown;
use super::{Parts, shapes};
use crate::phrases::pattern;

/// A test, by its name in an `invariant` phrase, and the places of its two arguments. They are the
/// same for a test of one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Invariant {
    test: &'static str,
    places: [usize; 2],
    /// Those of a design class that the sentence names.
    methods: BTreeSet<String>,
}

/// Any two values may pass these by chance.
const WEAK: [&str; 3] = ["different", "lesser", "divides"];
/// A word such as "unique" may mean much more than these test.
const LOOSE: [&str; 7] =
    ["distinct", "distinct-rows", "distinct-columns", "sorted", "among", "disjoint", "as-long"];

impl Invariant {
    /// Of the tests that a phrase lists, the first that the examples pass is meant.
    pub(super) fn suggested_by(sentence: &str, parts: &Parts, shown: Shown<'_>) -> Vec<Self> {
        let (phrases, (claim, _)) = (parts.phrases, parts.without_hedges(sentence));
        if phrases.find("no-invariant", &claim).is_some() {
            return Vec::new();
        }
        let words = pattern!(r"[A-Za-z0-9_]+").find_iter(&claim).map(|it| it.as_str());
        let words = Vec::from_iter(words);
        let is_on_topic = |test: &&str| {
            let mut topics = phrases.meaning("topic").filter(|it| it.argument == *test);
            topics.all(|it| it.pattern.is_match(&parts.prose))
        };
        let passed = |test| Self::passed(test, &words, shown);
        let phrases = phrases.meaning("invariant").filter(|it| it.pattern.is_match(&claim));
        let tests = phrases.map(|phrase| phrase.argument.split(',').filter(is_on_topic));
        tests.filter_map(|mut tests| tests.find_map(passed)).flatten().collect()
    }

    /// The test, for those arguments that pass it and that a sentence of these words can be about.
    fn passed(test: &'static str, words: &[&str], shown: Shown<'_>) -> Option<Vec<Self>> {
        let Shown { parameters, cases } = shown;
        let mention = |at: usize| words.iter().position(|word| *word == parameters[at].name());
        let named = |it: &Self| it.places.into_iter().filter_map(mention).count();
        let calls = cases.iter().filter_map(|case| case.last()).flat_map(Value::elements);
        let methods = calls.filter_map(|call| text(call.elements().first()?));
        let methods: BTreeSet<_> =
            methods.filter(|it| words.contains(it)).map(String::from).collect();
        let places = 0..parameters.len();
        let pairs = places.clone().flat_map(|a| places.clone().map(move |b| [a, b]));
        let mut all: Vec<_> =
            pairs.map(|places| Self { test, places, methods: methods.clone() }).collect();
        // What is said of one list or string is no promise about another.
        let least = all.iter().filter(|it| cases.iter().all(|case| it.tried(case).is_some()));
        let least = least.map(named).max()?.min(1);
        all.retain(|it| cases.iter().all(|case| it.holds(case)));
        let most = all.iter().map(named).max().filter(|most| *most >= least)?;
        all.retain(|it| named(it) == most);
        // Both ways round, "`a` is within `b`" would leave only the cases where they are equal.
        let passing = BTreeSet::from_iter(all.iter().map(|it| it.places));
        let rank = |at: usize| (mention(at).unwrap_or(usize::MAX), at);
        all.retain(|&Self { places: [a, b], .. }| rank(a) <= rank(b) || !passing.contains(&[b, a]));
        (all.len() == 1 || !WEAK.contains(&test)).then_some(all)
    }

    /// Whether a case that passes may still break the sentence.
    pub(super) fn is_loose(&self) -> bool {
        WEAK.contains(&self.test) || LOOSE.contains(&self.test)
    }

    pub(super) fn is_about(&self, place: usize) -> bool {
        self.places.contains(&place)
    }

    pub(super) fn is_of_calls(&self) -> bool {
        self.test == "never-empty"
    }

    pub(super) fn holds(&self, case: &[Value<'_>]) -> bool {
        self.tried(case) == Some(true)
    }

    /// `None` if the test is not about such values.
    fn tried(&self, case: &[Value<'_>]) -> Option<bool> {
        match self.places.map(|at| case.get(at)) {
            [Some(calls), _] if self.is_of_calls() && self.places[0] == self.places[1] => {
                is_never_empty(calls, &self.methods)
            }
            [Some(one), _] if self.places[0] == self.places[1] => of_one(self.test, one),
            [Some(a), Some(b)] => of_two(self.test, a, b),
            _ => None,
        }
    }
}

/// The elements of a list, or the characters of a string.
fn items<'v>(value: &'v Value<'_>) -> Option<Vec<Value<'v>>> {
    match value {
        Value::List(all) => Some(all.clone()),
        Value::Text(text) => Some(
            text.split_inclusive(|_| true)
                .filter(|it| !it.is_empty())
                .map(|it| Value::Text(it.into()))
                .collect(),
        ),
        _ => None,
    }
}

fn numbers(value: &Value<'_>) -> Option<Vec<i128>> {
    items(value)?.iter().map(|it| it.integer().map(i128::from)).collect()
}

fn text<'v>(value: &'v Value<'_>) -> Option<&'v str> {
    if let Value::Text(text) = value { Some(text) } else { None }
}

fn tally<T: Ord>(all: impl IntoIterator<Item = T>) -> BTreeMap<T, usize> {
    let mut tally = BTreeMap::new();
    all.into_iter().for_each(|it| *tally.entry(it).or_default() += 1);
    tally
}

/// How often each different item comes, from the commonest.
fn counts(value: &Value<'_>) -> Option<Vec<usize>> {
    let mut counts = Vec::from_iter(tally(items(value)?).into_values());
    counts.sort_by(|a, b| b.cmp(a));
    Some(counts)
}

/// `None` if the test is not about such a value.
fn of_one(test: &str, value: &Value<'_>) -> Option<bool> {
    let list = if let Value::List(all) = value { Some(all) } else { None };
    let rows = || list?.iter().map(numbers).collect::<Option<Vec<_>>>();
    let is_distinct = || list.map(|all| tally(all).len() == all.len());
    let all_but = |usual: usize, singles: usize| {
        let others = Vec::from_iter(counts(value)?.into_iter().filter(|count| *count != usual));
        Some(others == vec![1; singles])
    };
    let sizes = || {
        let json = value.length().map(|_| value.to_string())?;
        let digits = pattern!("[0-9]+").find_iter(&json);
        digits.map(|it| it.as_str().parse().ok()).collect::<Option<Vec<f64>>>()
    };
    let fits = |size: f64| size <= i32::MAX.into();
    Some(match test {
        "mountain" => {
            let all = numbers(value)?;
            let top = all.windows(2).take_while(|it| it[0] < it[1]).count();
            top > 0 && top + 1 < all.len() && all[top..].is_sorted_by(|a, b| a > b)
        }
        "rotated" => {
            let all = numbers(value)?;
            all.iter().zip(all.iter().cycle().skip(1)).filter(|(a, b)| a > b).count() <= 1
        }
        "progression" => numbers(value).map(|all| {
            all.windows(3).all(|it| it[0] + it[2] == 2 * it[1])
                || all.windows(3).all(|it| it[0] * it[2] == it[1] * it[1])
                    && all.windows(2).all(|it| it[1] != 0 && it[1].checked_rem(it[0]) == Some(0))
        })?,
        "palindrome" => items(value).map(|all| all.iter().eq(all.iter().rev()))?,
        "shuffled-palindrome" => counts(value)?.iter().filter(|count| *count % 2 == 1).count() < 2,
        "no-zero-at-an-end" => {
            numbers(value).map(|all| !matches!(all[..], [0, _, ..] | [.., _, 0]))?
        }
        "no-zero" => !numbers(value)?.contains(&0),
        "not-all-zero" => numbers(value)?.iter().any(|it| *it != 0),
        "odd" => numbers(value)?.iter().all(|it| it % 2 != 0),
        "one-greatest" => numbers(value).map(|all| tally(all).values().last() == Some(&1))?,
        "majority" => 2 * counts(value)?.first()? > value.length()?,
        "one-commonest" => !matches!(counts(value)?[..], [a, b, ..] if a == b),
        "twice-but-one" => all_but(2, 1)?,
        "twice-but-two" => all_but(2, 2)?,
        "thrice-but-one" => all_but(3, 1)?,
        "at-most-twice" => counts(value)?.iter().all(|count| *count <= 2),
        "one-repeated" => counts(value)?.iter().filter(|count| **count > 1).count() == 1,
        "half-repeated" => counts(value).map(|all| {
            Some(2 * all.len()) == value.length().map(|it| it + 2)
                && all.iter().skip(1).all(|it| *it == 1)
        })?,
        "distinct" => is_distinct()?,
        "distinct-rows" => list?.iter().all(|row| row.length().is_some()) && is_distinct()?,
        "sorted" => numbers(value)
            .map(|all| all.is_sorted())
            .or_else(|| Some(rows()?.is_sorted_by_key(|row| row.first().copied())))?,
        "distinct-but-zero" => {
            tally(numbers(value)?).iter().all(|(it, count)| *it == 0 || *count == 1)
        }
        "distinct-first-column" => {
            let keys = list?.iter().map(|row| row.elements().first());
            tally(keys.collect::<Option<Vec<_>>>()?).values().all(|count| *count == 1)
        }
        "distinct-columns" => {
            let width = list?.first()?.elements().len();
            let column = |at| list.into_iter().flatten().map(move |row| row.elements().get(at));
            (width > 1)
                .then(|| (0..width).all(|at| tally(column(at)).values().all(|it| *it == 1)))?
        }
        "no-zero-digit" => !value.integer()?.to_string().contains('0'),
        "no-padded-number" => !pattern!("(^|[^0-9])0[0-9]").is_match(text(value)?),
        // The JSON of an N-ary tree is that of a binary tree whose root has no left child.
        "n-ary" => list?.get(1).is_none_or(|it| *it == Value::Null),
        "complete-tree" => numbers(value).is_some(),
        "perfect-tree" => (numbers(value)?.len() + 1).is_power_of_two(),
        "equal-sums" => tally(rows()?.iter().map(|row| row.iter().sum::<i128>())).len() == 1,
        "rising-cells" => rows()?.concat().is_sorted_by(|a, b| a < b),
        "chained-rows" => rows()?.windows(2).all(|it| it[0].last() == it[1].first()),
        "rising-times" => {
            list?.iter().all(|it| text(it).and_then(shapes::moments_rise) == Some(true))
        }
        "roman" => pattern!("^M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})$")
            .is_match(text(value)?),
        "no-bare-star" => !pattern!(r"(^|\*)\*").is_match(text(value)?),
        "erasable" => {
            never_below(0, text(value)?.chars().map(|it| if it.is_alphabetic() { 1 } else { -1 }))
        }
        "postfix" => {
            let step = |it| Some(if text(it)?.parse::<i64>().is_ok() { 1 } else { -1 });
            let steps = value.elements().iter().map(step).collect::<Option<Vec<_>>>()?;
            steps.iter().sum::<i64>() == 1 && never_below(1, steps)
        }
        "small-sum" => fits(sizes()?.iter().sum()),
        "small-product" => fits(sizes()?.iter().map(|it| it.max(1.0)).product()),
        // This bounds any expression that has each of the numbers once.
        "small-calculation" => fits(sizes()?.iter().map(|it| it + 1.0).product()),
        _ => return None,
    })
}

fn never_below(least: i64, steps: impl IntoIterator<Item = i64>) -> bool {
    let sum = |sum: i64, step| Some(sum + step).filter(|sum| *sum >= least);
    steps.into_iter().try_fold(0, sum).is_some()
}

/// The calls of a container: one with an argument adds. The `needy` methods need an element, and
/// if there are none, all do that take no argument.
fn is_never_empty(calls: &Value<'_>, needy: &BTreeSet<String>) -> Option<bool> {
    calls.elements().first()?;
    let mut size = 0_usize;
    for call in calls.elements() {
        let (name, arguments) = call.elements().split_first()?;
        let name = text(name)?;
        let removes = pattern!(r"(?i)pop|remove|delete|dequeue").is_match(name);
        let adds = !removes && !arguments.is_empty();
        let may_need = !adds && !pattern!(r"(?i)empty|size").is_match(name);
        if size == 0 && may_need && (needy.is_empty() || needy.contains(name)) {
            return Some(false);
        }
        size = (size + usize::from(adds)).saturating_sub(removes.into());
    }
    Some(true)
}

fn of_two(test: &str, a: &Value<'_>, b: &Value<'_>) -> Option<bool> {
    let lists = || items(a).zip(items(b));
    let is_alike =
        |a: &Value<'_>, b: &Value<'_>| std::mem::discriminant(a) == std::mem::discriminant(b);
    let count = || usize::try_from(a.integer()?).ok();
    Some(match test {
        "anagram" => lists().map(|(a, b)| tally(a) == tally(b))?,
        "substring" => text(b)?.contains(text(a)?),
        "subsequence" => {
            let (a, b) = lists()?;
            let mut rest = b.iter();
            a.iter().all(|own| rest.any(|it| it == own))
        }
        "subsequences" => {
            let each = a.elements().iter().map(|row| of_two("subsequence", row, b));
            each.reduce(|all, next| Some(all? && next?))??
        }
        "same-letters" => {
            text(b).and_then(|all| Some(text(a)?.chars().all(|it| all.contains(it))))?
        }
        "distinct-pairs" => {
            let pairs = a.elements().iter().zip(b.elements());
            (a.length() == b.length()).then_some(a.elements().first()?)?;
            tally(pairs).values().all(|count| *count == 1)
        }
        "within-words" => count()? <= text(b)?.split_whitespace().count(),
        "submultiset" => {
            let (a, b) = lists().map(|(a, b)| (tally(a), tally(b)))?;
            a.iter().all(|(it, count)| b.get(it) >= Some(count))
        }
        "disjoint" => {
            let (own, all) = (items(a).unwrap_or_default(), BTreeSet::from_iter(items(b)?));
            let can_meet = |it: &Value<'_>| all.first().is_none_or(|first| is_alike(it, first));
            own.iter().chain([a]).any(can_meet) && !own.iter().chain([a]).any(|it| all.contains(it))
        }
        "among" => {
            let all = BTreeSet::from_iter(b.elements());
            all.contains(a)
                || matches!(a, Value::List(own) if !all.is_empty() && own.iter().all(|it| all.contains(it)))
        }
        "different" => is_alike(a, b) && a != b,
        "lesser" => match text(a).zip(text(b)) {
            Some((a, b)) => shapes::has_moment(a) && a <= b,
            None => {
                a.integer().or(numbers(a).and_then(|all| all.into_iter().max()?.try_into().ok()))?
                    <= b.integer()?
            }
        },
        "divides" => {
            let whole = b.integer().or(b.length().and_then(|it| it.try_into().ok()))?;
            whole.checked_rem(a.integer()?)? == 0
        }
        "within-factorial" => (1..=b.integer()?.min(20)).product::<i64>() >= a.integer()?,
        "lesser-sum" => numbers(a)?.iter().sum::<i128>() <= numbers(b)?.iter().sum(),
        "lesser-numeral" => (a.length(), text(a)?) <= (b.length(), text(b)?),
        "as-long" => match (a, b) {
            (Value::Text(_), Value::Text(_)) => a.length() == b.length(),
            (Value::Text(_), Value::List(all)) => all.iter().all(|it| it.length() == a.length()),
            (Value::List(own), Value::List(all)) => {
                own.iter().map(Value::length).eq(all.iter().map(Value::length))
            }
            _ => return None,
        },
        "within-different" => count()? <= counts(b)?.len(),
        "clear-top" => {
            let (count, counts) = (count()?, counts(b)?);
            counts.get(count.checked_sub(1)?) > counts.get(count)
        }
        "one-pair" => {
            let (sum, tally) = (i128::from(a.integer()?), tally(numbers(b)?));
            let partners = |it: &i128| {
                tally.get(&(sum - it)).map_or(0, |count| count - usize::from(2 * it == sum))
            };
            tally.iter().map(|(it, count)| count * partners(it)).sum::<usize>() == 2
        }
        "on-empty-cell" => {
            let [row, column] = numbers(a)?[..] else { return None };
            let row = b.elements().get(usize::try_from(row).ok()?)?;
            let cell = row.elements().get(usize::try_from(column).ok()?)?.to_string();
            cell == "0" || cell == "\".\""
        }
        "within-own-string" => {
            let is_within =
                |(row, string)| Some(*numbers(row)?.iter().max()? < text(string)?.len() as i128);
            (a.length() == b.length()).then_some(a.elements().first()?)?;
            a.elements().iter().zip(b.elements()).all(|pair| is_within(pair) == Some(true))
        }
        "traversals" => are_traversals(&numbers(a)?, &numbers(b)?),
        _ => return None,
    })
}

/// A stack turns a tree's preorder into its inorder, and that into its postorder.
fn are_traversals(pushed: &[i128], mut popped: &[i128]) -> bool {
    let mut stack = Vec::new();
    for node in pushed {
        stack.push(node);
        while stack.pop_if(|top| popped.first() == Some(*top)).is_some() {
            popped = &popped[1..];
        }
    }
    stack.is_empty() && popped.is_empty()
}
