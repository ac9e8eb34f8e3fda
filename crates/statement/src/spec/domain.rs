//! Writes one field: its lengths and its values. What no fact gives is guessed from the samples.

use std::collections::BTreeSet;

use super::bounds::Bounds;
use super::formula::{Notation, quoted};
use crate::digits;
use crate::facts::Claim;
use crate::formula::{Expr, Function};
use crate::layout::{Field, Layout, Shape};
use crate::phrases::pattern;

/// A size or a value that neither the statement nor a sample gives.
const BLIND_GUESS: i128 = 10;
/// So many different characters are no short list of symbols.
const SCATTERED: usize = 8;

pub(super) struct Domain {
    /// For a text: how long it is, as `[1..9]`.
    pub(super) length: String,
    pub(super) values: String,
    pub(super) is_guess: bool,
    /// Whether it is a number too long for 64 bits, which is written as a word of digits.
    pub(super) is_long_number: bool,
}

pub(super) struct Source<'a> {
    pub(super) layout: &'a Layout,
    pub(super) notation: &'a Notation<'a>,
    pub(super) claims: &'a [&'a Claim],
    pub(super) id: usize,
    pub(super) bounds: &'a Bounds,
}

impl Source<'_> {
    pub(super) fn domain(&self) -> Domain {
        let long = self.bounds.highs.iter().find_map(|it| digits_below(it, self.is_zero_free()));
        let too_long = self
            .field()
            .seen
            .tokens
            .iter()
            .filter(|it| !it.contains('.') && it.parse::<i64>().is_err())
            .map(|it| it.len() as i128)
            .max();
        match long.clone().or(too_long.map(Expr::Number)) {
            _ if self.field().is_text => self.text(),
            Some(digits) => Domain {
                length: format!("[1..{}]", self.notation.write(&digits)),
                values: format!("chars(\"{}-9\")", u8::from(self.is_zero_free())),
                // A word of digits reaches only a bound that is all nines.
                is_guess: long.is_none()
                    || !matches!(self.bounds.lows[..], [Expr::Number(0 | 1)])
                    || !self.bounds.highs.iter().all(|high| match high.split_offset() {
                        (None, value) => value.to_string().bytes().all(|it| it == b'9'),
                        (_, step) => step == -1,
                    }),
                is_long_number: true,
            },
            None => self.number(),
        }
    }

    fn is_zero_free(&self) -> bool {
        self.claims.contains(&&Claim::ZeroFree(self.id))
    }

    fn field(&self) -> &Field {
        &self.layout.fields[self.id]
    }

    fn choices(&self) -> Vec<&Expr> {
        let mut choices = Vec::new();
        for claim in self.claims {
            if let Claim::Choices(field, more) = claim
                && *field == self.id
            {
                let new: Vec<_> = more.iter().filter(|it| !choices.contains(it)).collect();
                choices.extend(new);
            }
        }
        choices
    }

    /// The bounds as a range, with a guess for each end that has none.
    fn range(&self, low: Expr, high: Expr) -> (String, bool) {
        let Bounds { lows, highs } = self.bounds;
        let end = |bounds: &[Expr], guess, function| match bounds {
            [] => self.notation.write(&guess),
            _ => self.notation.end(bounds, function),
        };
        let (low, high) = (end(lows, low, Function::Max), end(highs, high, Function::Min));
        // A spec refuses what could mean two things: `s[1..n]` and `x:1-n`.
        let is_named = lows.iter().chain(highs).any(|bound| !bound.is_constant());
        let range = if low != high {
            let sign = if is_named && self.field().is_text { " to " } else { ".." };
            format!("{low}{sign}{high}")
        } else if low.rfind(['-', '/']) > Some(0) && !self.field().is_text {
            format!("({low})")
        } else {
            low
        };
        (range, lows.is_empty() || highs.is_empty())
    }

    /// The first of these earlier fields that is a single number, and can be seen here.
    fn size_among(&self, fields: &[usize]) -> Option<Expr> {
        let fits = |id: &&usize| {
            self.layout.is_visible(**id, self.id) && !self.layout.fields[**id].is_text
        };
        // Within a case, the number of cases is no size.
        let depth = self.field().blocks.len() - usize::from(self.layout.rows_of(self.id).is_some());
        let is_of_case = |id: &&usize| self.layout.fields[**id].blocks.len() >= depth;
        fields.iter().filter(fits).find(is_of_case).map(|id| Expr::Field(*id))
    }

    /// Values that come in pairs after a grid, and stay within it, are likely rows and columns.
    fn side_of_grid(&self) -> Option<Expr> {
        let grid = (0..self.id).rfind(|&id| self.layout.is_grid(id))?;
        let line = self.layout.line_of(self.id);
        let sides = [self.layout.rows_of(grid)?.clone(), self.layout.width(grid)?];
        let is_within = |at: usize| {
            let field = &self.layout.fields[line[at]];
            let mut ceilings = field.seen.ceilings.iter().map(|&id| Expr::Field(id));
            field.shape == Shape::Single
                && field.seen.numbers().all(|it| it > 0)
                && ceilings.any(|it| it == sides[at % 2])
        };
        let at = self.id - line[0];
        (at | 1 < line.len() && is_within(at) && is_within(at ^ 1)).then(|| sides[at % 2].clone())
    }

    /// For a field that likely names a vertex. Flags tell of vertices, and do not name them.
    fn last_vertex(&self) -> Option<Expr> {
        let Field { is_vertex, seen, .. } = self.field();
        let may_be = *is_vertex && !self.layout.is_size(self.id) && !seen.is_binary();
        let count = self.size_among(&seen.ceilings).filter(|_| may_be)?;
        let is_from_zero = seen.has_zero() && !seen.reached.contains(&count.whole_field()?);
        Some(count.plus(-i128::from(is_from_zero)))
    }

    fn number(&self) -> Domain {
        let seen = &self.field().seen;
        let choices: Vec<_> = self.choices().iter().map(|it| self.notation.write(it)).collect();
        let reals = || seen.tokens.iter().filter_map(|token| token.parse::<f64>().ok());
        let (least, most) = if self.field().is_real() {
            (reals().map(|it| it.floor() as i128).min(), reals().map(|it| it.ceil() as i128).max())
        } else {
            (seen.numbers().min(), seen.numbers().max())
        };
        let stated_low = self.bounds.lows.iter().filter_map(Expr::number).max();
        let high =
            Expr::Number(most.unwrap_or(BLIND_GUESS).max(stated_low.unwrap_or(i128::MIN)).max(1));
        let vertices = self.side_of_grid().or(self.last_vertex().filter(|_| least >= Some(0)));
        // With no bound at all, 1 is too often illegal. A lone value shows no range, though,
        // and of a size only that 2 is safer.
        let is_blind = self.bounds.highs.is_empty() && vertices.is_none() && least < most;
        let is_size = self.bounds.highs.is_empty() && self.layout.is_size(self.id);
        let low =
            least.unwrap_or(1).min(if is_blind { i128::MAX } else { 1 + i128::from(is_size) });
        let (mut values, mut is_guess) = match self.field().counts_cases {
            // What one case leaves behind shows only in the next.
            true => self.range(Expr::Number(1), Expr::Number(most.unwrap_or(0).max(BLIND_GUESS))),
            false => self.range(Expr::Number(low), vertices.unwrap_or(high)),
        };
        is_guess |= self.is_zero_free();
        if !choices.is_empty() {
            values = choices.join("|");
            is_guess = false;
        }
        let stated = self.claims.iter().find_map(|claim| match claim {
            Claim::Decimals(field, digits) if *field == self.id => Some(*digits as usize),
            _ => None,
        });
        let decimals =
            || seen.tokens.iter().map(|token| token.split_once('.').map_or(0, |it| it.1.len()));
        if let Some(digits) = stated.or(decimals().max().filter(|&it| it > 0)) {
            let is_fixed = !seen.tokens.is_empty() && decimals().all(|it| it == digits);
            values += &format!(" {}({digits})", if is_fixed { "decimals" } else { "digits" });
            is_guess |= stated.is_none();
        }
        Domain { length: String::new(), values, is_guess, is_long_number: false }
    }

    fn text(&self) -> Domain {
        let (field, choices) = (self.field(), self.choices());
        let texts: Vec<_> = choices
            .iter()
            .filter_map(|it| if let Expr::Text(text) = it { Some(text) } else { None })
            .collect();
        let tokens = &field.seen.tokens;
        // As in "each is one of `LRUD`".
        let is_alphabet = matches!(texts[..], [all] if !tokens.is_empty()
            && !tokens.contains(all)
            && tokens.concat().chars().all(|it| all.contains(it)));
        if self.joined_numbers().is_none()
            && texts.iter().any(|text| text.chars().count() > 1)
            && !is_alphabet
            && !matches!(field.shape, Shape::Word(_))
        {
            let values = texts.iter().map(|text| quoted(text)).collect::<Vec<_>>().join("|");
            return Domain {
                length: String::new(),
                values,
                is_guess: false,
                is_long_number: false,
            };
        }
        if let Some(values) = self.keywords().or_else(|| self.joined_numbers()) {
            return Domain { length: String::new(), values, is_guess: true, is_long_number: false };
        }
        let (alphabet, is_alphabet_guess) = self.alphabet(&texts);
        let lengths = || tokens.iter().map(|token| token.chars().count() as i128);
        let (least, most) = (lengths().min().unwrap_or(1), lengths().max().unwrap_or(BLIND_GUESS));
        let is_unbounded = self.bounds.highs.is_empty();
        let (length, is_length_guess) = match &field.shape {
            Shape::Word(length) => (self.notation.write(length), false),
            _ if is_unbounded && most == 1 => (String::new(), tokens.len() < 2 && texts.is_empty()),
            _ if is_unbounded && let Some(size) = self.size_among(&field.seen.lengths) => {
                (self.notation.write(&size), true)
            }
            _ if is_unbounded && least == most && tokens.len() > 2 => (most.to_string(), true),
            _ => {
                let (range, _) = self.range(Expr::Number(1), Expr::Number(most));
                (range, is_unbounded)
            }
        };
        let is_guess = is_alphabet_guess || is_length_guess;
        let ranges = alphabet.iter().map(|&char| char.to_string());
        if field.is_list() && length.is_empty() {
            let values = ranges.map(|text| quoted(&text)).collect::<Vec<_>>().join("|");
            return Domain { length, values, is_guess, is_long_number: false };
        }
        let length = if length.is_empty() { length } else { format!("[{length}]") };
        Domain {
            length,
            values: format!("chars({})", class(&alphabet)),
            is_guess,
            is_long_number: false,
        }
    }

    /// The words of the samples, if they keep coming back and nothing is said of their form.
    fn keywords(&self) -> Option<String> {
        let is_own = |claim: &&Claim| matches!(claim, Claim::Letters(id, _) | Claim::Choices(id, _) if *id == self.id);
        let is_described = !self.bounds.highs.is_empty()
            || self.claims.iter().any(is_own)
            || self.layout.is_grid(self.id);
        let tokens = &self.field().seen.tokens;
        let words: BTreeSet<_> = tokens.iter().map(|word| quoted(word)).collect();
        (self.field().has_letters() && !is_described && 2 * words.len() <= tokens.len())
            .then(|| Vec::from_iter(words).join("|"))
    }

    /// For a field whose samples are all numbers with the same signs between them: `07:30`, `2024-1-9`.
    fn joined_numbers(&self) -> Option<String> {
        let Field { shape, seen, .. } = self.field();
        let (form, number) =
            (pattern!(r"^[0-9]{1,18}([-:/.,+x][0-9]{1,18}){1,5}$"), pattern!("[0-9]+"));
        let signs = |token: &str| number.replace_all(token, "").into_owned();
        let first = signs(seen.tokens.first().filter(|_| *shape == Shape::Single)?);
        let is_free = self.bounds.highs.is_empty() || first.starts_with(':');
        if !is_free || !seen.tokens.iter().all(|it| form.is_match(it) && signs(it) == first) {
            return None;
        }
        let time = pattern!(r"^([01][0-9]|2[0-3])(:[0-5][0-9]){1,2}$");
        let is_time = seen.tokens.iter().all(|it| time.is_match(it));
        let range = |at: usize| {
            let parts =
                seen.tokens.iter().filter_map(|it| Some(number.find_iter(it).nth(at)?.as_str()));
            let (least, most, width) = digits::span(&Vec::from_iter(parts))?;
            match (is_time, at) {
                (true, 0) => Some("0..23 width(2)".into()),
                (true, _) => Some("0..59 width(2)".into()),
                _ => Some(format!("{least}..{most}{width}")),
            }
        };
        let mut later = first.chars().zip(1..);
        later.try_fold(range(0)?, |all, (sign, at)| {
            Some(format!("{all} ~ \"{sign}\" ~ _:{}", range(at)?))
        })
    }

    /// Those that the statement names and those of the samples, and whether the samples added any.
    fn alphabet(&self, texts: &[&String]) -> (BTreeSet<char>, bool) {
        let mut alphabet: BTreeSet<_> = texts.iter().flat_map(|text| text.chars()).collect();
        let classes = self.claims.iter().filter_map(|claim| match claim {
            Claim::Letters(field, class) if *field == self.id => Some(*class),
            _ => None,
        });
        let seen: BTreeSet<_> = self.field().seen.tokens.iter().flat_map(|it| it.chars()).collect();
        let (vague, exact): (Vec<_>, Vec<_>) =
            classes.partition(|class| ["letters", "digits"].contains(class));
        // "Capitals: A, B or E" are only those, if the samples agree.
        let is_narrowed = |class: &Vec<char>| {
            let is_kept = class.iter().all(|it| !seen.contains(it) || alphabet.contains(it));
            is_kept && class.iter().filter(|it| alphabet.contains(it)).count() > 1
        };
        let classes: Vec<_> =
            exact.iter().map(|class| members(class)).filter(|it| !is_narrowed(it)).collect();
        alphabet.extend(classes.concat());
        let is_listed = !alphabet.is_empty() && seen.is_subset(&alphabet);
        // "Digits" of which the samples show only 0 and 1 are most likely explained as those.
        let is_binary = self.field().seen.tokens.concat().len() >= 8 && seen.iter().eq(&['0', '1']);
        let mut is_guess = is_binary && alphabet.is_empty();
        if !is_guess
            && vague.contains(&"digits")
            && !(is_listed && alphabet.iter().any(char::is_ascii_digit))
        {
            alphabet.extend('0'..='9');
        }
        if vague.contains(&"letters") && !alphabet.iter().any(char::is_ascii_alphabetic) {
            let cases = [members("a-z"), members("A-Z")].into_iter();
            alphabet.extend(cases.filter(|case| case.iter().any(|it| seen.contains(it))).flatten());
            is_guess = true;
        }
        is_guess |= alphabet.is_empty() || !seen.is_subset(&alphabet);
        if alphabet.is_empty() {
            alphabet.extend(["a-z", "A-Z", "0-9"].into_iter().flat_map(|it| filled(it, &seen)));
        }
        alphabet.retain(|&it| it != '0' || !self.is_zero_free());
        alphabet.extend(seen);
        if alphabet.is_empty() {
            alphabet.extend('a'..='z');
        }
        (alphabet, is_guess)
    }
}

/// The characters of a class in the tables of phrases.
fn members(class: &str) -> Vec<char> {
    match class.as_bytes() {
        b"space" => vec![' '],
        b"brackets" => vec!['(', ')'],
        &[sign] => vec![sign.into()],
        &[low, b'-', high] => (char::from(low)..=char::from(high)).collect(),
        _ => Vec::new(),
    }
}

/// Many scattered characters of a class are likely a few of all: of all letters, or of a run of digits.
fn filled(class: &str, seen: &BTreeSet<char>) -> Vec<char> {
    let mut members = members(class);
    let found: Vec<_> = members.iter().copied().filter(|it| seen.contains(it)).collect();
    let [first, .., last] = found[..] else { return Vec::new() };
    let is_run = (first..=last).count() == found.len();
    members.retain(|it| !it.is_ascii_digit() || (first..=last).contains(it));
    if found.len() >= SCATTERED && !is_run { members } else { Vec::new() }
}

fn class(alphabet: &BTreeSet<char>) -> String {
    // Between two others, these would look like the commas of a list.
    let mut chars: Vec<_> = alphabet.iter().copied().collect();
    chars.sort_by_key(|char| !" ,|/".contains(*char));
    let follows = |a: &char, b: &char| {
        a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric() && *a as u8 + 1 == *b as u8
    };
    let runs = chars.chunk_by(follows).map(|run| match run {
        [first, _, _, .., last] => format!("{first}-{last}"),
        ['-'] => "\\-".into(),
        ['"' | '\\'] => format!("\\{}", run[0]),
        _ => run.iter().collect(),
    });
    format!("\"{}\"", runs.collect::<String>())
}

/// For a bound such as `10^100` or `10^100-1`, the digits that a number below it may have. One that
/// fits in 64 bits has them only if it must be a word.
fn digits_below(bound: &Expr, is_word: bool) -> Option<Expr> {
    match bound.split_offset() {
        (Some(Expr::Binary('^', ten, power)), _)
            if **ten == Expr::Number(10) && power.number() > Some(18) =>
        {
            Some(*power.clone())
        }
        (None, value) if value > if is_word { 8 } else { i64::MAX.into() } => {
            Some(Expr::Number((value + 1).ilog10().into()))
        }
        _ => None,
    }
}
