//! Finds the formula that begins at a token. Nothing marks its end, so the longest one is taken.

use super::{Expr, Function, Name, Token};

const DEEPEST: usize = 12;
const COMPARISONS: &str = "<≤>≥=≠∈";

/// A formula within a sentence.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Atom {
    Value(Expr),
    Chain(Chain),
}

/// `1 ≤ a, b < n` is three groups with two signs between them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chain {
    pub(crate) groups: Vec<Vec<Expr>>,
    pub(crate) signs: Vec<char>,
}

impl Atom {
    pub(crate) fn values(&self) -> Vec<&Expr> {
        match self {
            Self::Value(value) => vec![value],
            Self::Chain(chain) => chain.groups.iter().flatten().collect(),
        }
    }
}

impl Chain {
    pub(crate) fn names(&self) -> impl Iterator<Item = &Name> {
        self.groups.iter().flatten().flat_map(Expr::names)
    }
}

pub(crate) struct Parser<'t> {
    tokens: &'t [(Token, bool)],
    pub(crate) at: usize,
    depth: usize,
}

impl<'t> Parser<'t> {
    pub(crate) fn new(tokens: &'t [(Token, bool)]) -> Self {
        Self { tokens, at: 0, depth: 0 }
    }

    /// The formula that begins here. If there is none, the parser stays.
    pub(crate) fn atom(&mut self) -> Option<Atom> {
        let chain = self.attempt(Self::chain).map(Atom::Chain);
        chain.or_else(|| self.attempt(Self::sum).filter(|it| *it != Expr::Dots).map(Atom::Value))
    }

    fn attempt<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        self.depth += 1;
        let parsed = if self.depth < 4 * DEEPEST { parse(self) } else { None };
        self.depth -= 1;
        if parsed.is_none() {
            self.at = start;
        }
        parsed
    }

    fn peek(&self) -> Option<&'t Token> {
        self.tokens.get(self.at).map(|(token, _)| token)
    }

    fn is_tight(&self) -> bool {
        self.tokens.get(self.at).is_some_and(|(_, is_spaced)| !is_spaced)
    }

    fn take(&mut self, signs: &str) -> Option<char> {
        let &Token::Sign(sign) = self.peek()? else { return None };
        self.at += usize::from(signs.contains(sign));
        signs.contains(sign).then_some(sign)
    }

    fn chain(&mut self) -> Option<Chain> {
        let mut chain = Chain { groups: Vec::new(), signs: Vec::new() };
        let first = self.list()?;
        if first.len() > 1 && first.iter().any(Expr::is_constant) {
            return None;
        }
        chain.groups.push(first);
        while let Some((sign, group)) = self.attempt(|parser| parser.link(&chain)) {
            chain.signs.push(sign);
            chain.groups.push(group);
        }
        (!chain.signs.is_empty()).then_some(chain)
    }

    /// The next sign and group. A comma may go on with the group, or part two chains.
    fn link(&mut self, chain: &Chain) -> Option<(char, Vec<Expr>)> {
        let sign = self.take(COMPARISONS)?;
        let first = self.sum()?;
        let after_first = self.at;
        let others = self.attempt(|parser| parser.take(",").and_then(|_| parser.list()));
        let group = [vec![first], others.unwrap_or_default()].concat();
        let next_sign = self.take(COMPARISONS);
        self.at -= usize::from(next_sign.is_some());
        let is_late = !chain.signs.is_empty();
        let is_known = |expr: &Expr| chain.groups.iter().flatten().any(|known| known == expr);
        let begins_chain = |expr: &Expr| is_known(expr) || (is_late && expr.name().is_none());
        let is_one_group = match next_sign {
            _ if group.iter().any(Expr::is_constant) => {
                next_sign.is_none() && sign == '=' && !is_late
            }
            Some(next) => {
                let is_pair = !is_late && are_akin(&chain.groups[0][0], &group[0]);
                next != '≠' && !"=≠".contains(sign) && !is_pair && !group.iter().any(begins_chain)
            }
            None => !is_late && chain.groups[0][0].is_constant(),
        };
        if is_one_group {
            return Some((sign, group));
        }
        self.at = after_first;
        Some((sign, group[..1].to_vec()))
    }

    fn list(&mut self) -> Option<Vec<Expr>> {
        let mut list = vec![self.sum()?];
        while let Some(next) = self.attempt(|parser| parser.take(",").and_then(|_| parser.sum())) {
            list.push(next);
        }
        Some(list)
    }

    fn sum(&mut self) -> Option<Expr> {
        let mut sum = self.product()?;
        let term = |parser: &mut Self| Some((parser.take("+-")?, parser.product()?));
        while let Some((sign, right)) = self.attempt(term) {
            if right != Expr::Dots {
                sum = sum.join(sign, right);
                continue;
            }
            // All of `a_1 + … + a_n`.
            let last = self.attempt(term)?.1;
            let base = &last.names().next()?.base;
            if sum.names().any(|name| name.base != *base) {
                return None;
            }
            let every = Expr::Name(Name::general(base));
            let term = match last {
                Expr::Name(_) => every,
                Expr::Call(Function::Abs, _) => Expr::Call(Function::Abs, vec![every]),
                _ => return None,
            };
            sum = Expr::Call(Function::Sum, vec![term]);
        }
        Some(sum)
    }

    fn product(&mut self) -> Option<Expr> {
        let mut product = self.power()?;
        loop {
            let factor = |parser: &mut Self| Some((parser.take("*×/%")?, parser.power()?));
            let written = self.attempt(factor);
            let unwritten = || Some(('*', self.attempt(|parser| parser.tight_factor(&product))?));
            match written.or_else(unwritten) {
                Some((sign, right)) => {
                    product = product.join(if sign == '×' { '*' } else { sign }, right)
                }
                None => return Some(product),
            }
        }
    }

    /// The second part of `2n` or `n(n-1)`, but not of `N(100)`.
    fn tight_factor(&mut self, left: &Expr) -> Option<Expr> {
        if !self.is_tight() || matches!(left, Expr::Text(_) | Expr::Dots) {
            return None;
        }
        match self.peek()? {
            Token::Name(_) => self.power(),
            Token::Sign('(') => self
                .power()
                .filter(|inner| matches!(inner, Expr::Binary(..)) && !inner.is_constant()),
            _ => None,
        }
    }

    fn power(&mut self) -> Option<Expr> {
        if self.take("-").is_some() {
            let is_dash = !self.is_tight() && self.at > 1 && self.is_after_word();
            return Some(
                Expr::Number(0).join('-', self.attempt(Self::power).filter(|_| !is_dash)?),
            );
        }
        let base = self.attempt(Self::primary)?;
        let exponent = self.attempt(|parser| parser.take("^").and_then(|_| parser.power()));
        Some(match exponent {
            Some(exponent) => base.join('^', exponent),
            None => base,
        })
    }

    /// Whether the sign just taken follows a word or a remark, as a dash does.
    fn is_after_word(&self) -> bool {
        matches!(self.tokens[self.at - 2].0, Token::Word(_) | Token::Sign(')'))
    }

    fn primary(&mut self) -> Option<Expr> {
        let token = self.peek()?;
        self.at += 1;
        match token {
            Token::Value(value) => {
                Some(self.attempt(|it| it.range(value)).unwrap_or(value.clone()))
            }
            Token::Name(name) => self.named(name),
            Token::Sign('…') => Some(Expr::Dots),
            Token::Sign('|') => {
                let inner = self.sum()?;
                self.take("|").map(|_| Expr::Call(Function::Abs, vec![inner]))
            }
            Token::Sign('∑') => {
                while self.take("_^").is_some() {
                    self.skip_limit();
                }
                Some(Expr::Call(Function::Sum, vec![self.product()?]))
            }
            Token::Sign('(' | '{') => {
                let mut inner = self.list()?;
                self.take(")}")?;
                if inner.len() == 1 {
                    inner.pop()
                } else {
                    Some(Expr::Call(Function::Tuple, inner))
                }
            }
            Token::Sign('[') => {
                let low = self.sum()?;
                let ends = vec![low, self.take(",;").and_then(|_| self.sum())?];
                self.take("]").map(|_| Expr::Call(Function::Range, ends))
            }
            _ => None,
        }
    }

    /// What stands below or above a sum's sign.
    fn skip_limit(&mut self) {
        if self.take("{").is_none() {
            self.at += 1;
            return;
        }
        while self.peek().is_some() && self.take("}").is_none() {
            self.at += 1;
        }
    }

    /// The rest of `1, 2, …, n` or `0~9`.
    fn range(&mut self, first: &Expr) -> Option<Expr> {
        let mut next = first.number()? + 1;
        while self.take(",").is_some() && self.peek() == Some(&Token::Value(Expr::Number(next))) {
            (self.at, next) = (self.at + 1, next + 1);
        }
        self.take("…~")?;
        self.take(",");
        Some(Expr::Call(Function::Range, vec![first.clone(), self.sum()?]))
    }

    fn named(&mut self, base: &str) -> Option<Expr> {
        let functions = [("min", Function::Min), ("max", Function::Max), ("gcd", Function::Gcd)];
        if let Some((_, function)) = functions.into_iter().find(|(word, _)| *word == base)
            && self.take("({").is_some()
        {
            let arguments = self.list()?;
            return self.take(")}").map(|_| Expr::Call(function, arguments));
        }
        let first = Expr::Name(self.indexed(base));
        Some(match self.attempt(|parser| parser.last_of_sequence(base)) {
            Some(last) => Expr::Call(Function::Sequence, vec![first, Expr::Name(last)]),
            None => first,
        })
    }

    fn indexed(&mut self, base: &str) -> Name {
        let mut indices = Vec::new();
        while let Some(more) = self.attempt(Self::indices) {
            indices.extend(more);
        }
        if indices == [index("ij")] {
            indices = vec![index("i"), index("j")];
        }
        Name { base: base.into(), indices }
    }

    fn indices(&mut self) -> Option<Vec<Expr>> {
        let is_tight = self.is_tight();
        if self.take("_").is_none() {
            let inner = self.take("[").filter(|_| is_tight).and_then(|_| self.sum())?;
            return self.take("]").map(|_| vec![inner]);
        }
        if self.take("{(").is_some() {
            let mut inner = self.list()?;
            inner.extend(self.attempt(Self::sum));
            return self.take("})").map(|_| inner);
        }
        self.at += 1;
        match &self.tokens.get(self.at - 1)?.0 {
            Token::Value(value) => Some(vec![value.clone()]),
            Token::Name(name) | Token::Word(name) => Some(vec![index(name)]),
            Token::Sign(_) => None,
        }
    }

    /// After `a_1`, the `a_n` of `, a_2, …, a_n`.
    fn last_of_sequence(&mut self, base: &str) -> Option<Name> {
        let next = |parser: &mut Self| {
            parser.take(",");
            parser.peek().filter(|token| matches!(token, Token::Name(name) if name == base))?;
            parser.at += 1;
            Some(parser.indexed(base)).filter(|name| !name.indices.is_empty())
        };
        while self.attempt(next).is_some() {}
        self.take(",");
        self.take("…")?;
        // In `a_1, …, a_n, a_i is the height`, the last name begins a remark.
        let is_general = |name: &Name| name.indices == [index("i")];
        let first = self.attempt(next)?;
        let others =
            std::iter::from_fn(|| self.attempt(|it| next(it).filter(|it| !is_general(it))));
        others.last().or(Some(first))
    }
}

/// As `x_1` and `x_2` are, or `l_i` and `r_i`, or `a` and `b`. Neither is then a bound of a whole group.
fn are_akin(one: &Expr, other: &Expr) -> bool {
    let (Some(one), Some(other)) = (one.name(), other.name()) else { return false };
    let is_next = matches!((one.base.as_bytes(), other.base.as_bytes()), ([a], [b]) if a + 1 == *b);
    one.base == other.base || one.indices == other.indices && (is_next || !one.indices.is_empty())
}

fn index(name: &str) -> Expr {
    Expr::Name(Name::plain(name))
}
