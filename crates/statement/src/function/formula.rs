//! Comparisons such as `1 <= k <= nums.length <= 10^5`.

use sharkfuzz_core::Type;

use super::facts::Fact;
use super::names::{Index, Names, Path, Quantity};
use crate::phrases::pattern;

const FUNCTIONS: [&str; 4] = ["min", "max", "abs", "sum"];

/// An expression as a spec writes it, but for its names.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Term(pub Vec<Piece>);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Piece {
    Sign(String),
    Quantity(Quantity),
}

impl Term {
    pub(super) fn of(quantity: Quantity) -> Self {
        Self(vec![Piece::Quantity(quantity)])
    }

    pub(super) fn number(number: impl ToString) -> Self {
        Self(vec![Piece::Sign(number.to_string())])
    }

    /// Its quantity, if it is nothing more.
    pub(super) fn lone(&self) -> Option<&Quantity> {
        if let [Piece::Quantity(quantity)] = &self.0[..] { Some(quantity) } else { None }
    }

    pub(super) fn quantities(&self) -> impl Iterator<Item = &Quantity> {
        self.0
            .iter()
            .filter_map(|piece| if let Piece::Quantity(it) = piece { Some(it) } else { None })
    }

    /// `None` if a quantity has no name here. `name` is also told whether it is all of a total.
    pub(super) fn written(
        &self,
        name: &dyn Fn(&Quantity, bool) -> Option<String>,
    ) -> Option<String> {
        let is_sign = |at: usize, signs: &[&str]| matches!(self.0.get(at), Some(Piece::Sign(it)) if signs.contains(&&**it));
        let piece = |(at, piece): (usize, &Piece)| match piece {
            Piece::Sign(sign) => Some(sign.clone()),
            Piece::Quantity(quantity) => name(
                quantity,
                at >= 2 && is_sign(at - 2, &["sum", "min", "max"]) && is_sign(at + 1, &[")"]),
            ),
        };
        self.0.iter().enumerate().map(piece).collect()
    }
}

/// The value of such a bound as `2*10^5` or `2^31-1`.
pub(super) fn constant(text: &str) -> Option<f64> {
    if let Some(at) = text.rfind(['+', '-']).filter(|&at| at > 0 && !text[..at].ends_with('^')) {
        return Some(constant(&text[..at])? + constant(text[at..].trim_start_matches('+'))?);
    }
    if let Some(size) = text.strip_prefix('-') {
        return Some(-constant(size)?);
    }
    let number =
        |text: &str| text.parse::<f64>().ok().filter(|_| !text.contains(char::is_alphabetic));
    let power = |factor: &str| match factor.split_once('^') {
        Some((base, exponent)) => Some(number(base)?.powf(number(exponent)?)),
        None => number(factor),
    };
    text.split('*').map(power).product()
}

/// What the statement writes as `edges[i][0]`.
pub(super) fn path(text: &str, names: &Names<'_>) -> Option<Path> {
    let mut parts = text.split('[').map(|part| part.trim_end_matches(']').trim());
    let parameter = names.parameter(parts.next()?)?;
    let index = |text: &str| match text.parse() {
        Ok(at) => Some(Index::At(at)),
        // `grid[row][col]` is one cell, if those are parameters.
        Err(_) if text.len() > 1 && names.parameter(text).is_some() => None,
        Err(_) if text.chars().all(|char| char.is_ascii_alphabetic()) => Some(Index::Each),
        Err(_) => pattern!(r"^([mn]|\w+\.length) ?- ?1$").is_match(text).then_some(Index::Last),
    };
    Some(Path { parameter, indices: parts.map(index).collect::<Option<_>>()? })
}

pub(super) fn quantity(text: &str, names: &Names<'_>) -> Option<Quantity> {
    let (name, is_length) = text.strip_suffix(".length").map_or((text, false), |name| (name, true));
    let Some(mut path) = path(name, names) else {
        let is_plain = !is_length && !name.contains(['[', '.']) && !["i", "j"].contains(&name);
        return is_plain.then(|| Quantity::Alias(name.into()));
    };
    if names.trimmed(&path) != path
        && !names.values(&Path::of(path.parameter).then(Index::Each)).is_empty()
    {
        // `words[i][j].length`, said of a list of words, is a slip. `s[i]` is a character.
        path = is_length.then(|| names.trimmed(&path))?;
    }
    let leaf = names.leaf(&path);
    let is_text = names.kind(&leaf) == Type::Text;
    if is_length && (is_text || names.is_list(&path)) {
        // `grid[0].length` stands for every row.
        path.indices
            .iter_mut()
            .take(1)
            .filter(|it| **it == Index::At(0))
            .for_each(|it| *it = Index::Each);
        return Some(Quantity::Length(path));
    }
    if is_text && !names.is_numeral(&leaf) {
        return (names.trimmed(&path) == path).then_some(Quantity::Length(leaf));
    }
    (names.trimmed(&path) == path || names.is_list(&Path::of(path.parameter)))
        .then_some(Quantity::Value(leaf))
}

/// The facts of a text that is one chain of comparisons and nothing else.
pub(super) fn chain(text: &str, names: &Names<'_>) -> Option<Vec<Fact>> {
    let signs = pattern!(r"<=|>=|==|!=|[<>=]");
    let mut links: Vec<_> = signs.find_iter(text).map(|sign| sign.as_str()).collect();
    let mut groups: Vec<_> = signs.split(text).map(|it| terms(it, names)).collect::<Option<_>>()?;
    // `1 <= a <= 9, 2 <= b` is two chains.
    let is_constant = |term: &Term| term.quantities().next().is_none();
    (!groups.iter().flatten().all(is_constant)).then_some(())?;
    groups.iter().all(|group| group.len() == 1 || !group.iter().any(is_constant)).then_some(())?;
    if links.iter().any(|link| link.starts_with('>')) {
        links.iter().all(|link| !link.starts_with('<')).then_some(())?;
        links.reverse();
        groups.reverse();
    }
    let ends_in_number = links.iter().all(|link| link.starts_with('='))
        && groups.last().is_some_and(|last| is_constant(&last[0]));
    let mut facts = Vec::new();
    for (from, to) in (0..groups.len()).flat_map(|to| (0..to).map(move |from| (from, to))) {
        let between = &links[from..to];
        for (low, high) in
            groups[from].iter().flat_map(|low| groups[to].iter().map(move |high| (low, high)))
        {
            let (low, high) = (low.clone(), high.clone());
            let is_equation = between.iter().all(|link| link.starts_with('='));
            // `a.length == b.length == 2` says no more than that each is 2.
            let is_implied = is_equation && to + 1 < groups.len() && ends_in_number;
            if is_implied || (is_equation && low == high && groups.len() > 2) {
                continue;
            }
            (low != high).then_some(())?;
            facts.extend(factors(&low, &high).into_iter().filter(|_| !between.contains(&"!=")));
            facts.push(match between {
                ["!="] => Fact::Unequal(low, high),
                _ if between.contains(&"!=") => continue,
                _ if is_equation => Fact::Equal(low, high),
                _ => {
                    let gap =
                        between.iter().filter(|link| link.len() == 1 && **link != "=").count();
                    Fact::Order { low, high, gap, distance: to - from }
                }
            });
        }
    }
    Some(facts).filter(|facts| !facts.is_empty())
}

/// `m * n <= 100` bounds each of two sizes.
fn factors(product: &Term, high: &Term) -> Vec<Fact> {
    let [Piece::Quantity(a), Piece::Sign(sign), Piece::Quantity(b)] = &product.0[..] else {
        return Vec::new();
    };
    let is_bound = sign == "*" && high.quantities().next().is_none();
    let sizes = [a, b].into_iter().filter(|it| is_bound && !matches!(it, Quantity::Value(_)));
    let bound = |size: &Quantity| Fact::Order {
        low: Term::of(size.clone()),
        high: high.clone(),
        gap: 0,
        distance: 2,
    };
    sizes.map(bound).collect()
}

/// `a, b[i] + 1`.
fn terms(text: &str, names: &Names<'_>) -> Option<Vec<Term>> {
    let token =
        pattern!(r"[A-Za-z_][A-Za-z0-9_]*(?:\[[^\]]*\])*(?:\.length)?|[0-9]+(?:\.[0-9]+)?|\S");
    let (mut terms, mut term, mut depth, mut has_operand) = (Vec::new(), Term::default(), 0, false);
    for token in token.find_iter(text).map(|token| token.as_str()) {
        let is_function = FUNCTIONS.contains(&token) && text.contains(&format!("{token}("));
        let is_operand =
            token.starts_with(|char: char| char.is_ascii_alphanumeric() || char == '_');
        if (is_operand || token == "(") && has_operand {
            // `2n` is a product, and two words in a row are prose.
            matches!(term.0.last(), Some(Piece::Sign(_))).then_some(())?;
            term.0.push(Piece::Sign("*".into()));
        }
        let piece = match token {
            "," if depth == 0 && has_operand => {
                terms.push(std::mem::take(&mut term));
                has_operand = false;
                continue;
            }
            _ if is_function || token.starts_with(|char: char| char.is_ascii_digit()) => {
                Piece::Sign(token.into())
            }
            _ if is_operand => Piece::Quantity(quantity(token, names)?),
            "(" | "-" => Piece::Sign(token.into()),
            ")" | "+" | "*" | "/" | "%" | "^" | "," if has_operand => Piece::Sign(token.into()),
            _ => return None,
        };
        depth += i32::from(token == "(") - i32::from(token == ")");
        has_operand = (is_operand && !is_function) || token == ")";
        term.0.push(piece);
    }
    terms.push(term);
    (depth == 0 && has_operand).then_some(terms)
}
