//! Cuts a sentence into numbers, names, words, quoted texts and signs.

use super::Expr;
use crate::phrases::{pattern, table};

table!(TEX, "tex.txt");

/// Words that stay words inside a formula, or beside a comparison.
const SMALL_WORDS: [&str; 23] = [
    "and", "or", "if", "for", "all", "is", "are", "that", "where", "then", "th", "st", "nd", "rd",
    "the", "of", "to", "in", "such", "with", "each", "when", "implies",
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Token {
    /// A number or a quoted text.
    Value(Expr),
    Name(String),
    Word(String),
    Sign(char),
}

/// The text with plain signs for TeX's commands and for the odd forms of letters and digits.
pub(crate) fn plain(text: &str) -> String {
    let mut plain = String::new();
    let mut script = None;
    for char in text.chars() {
        let digit = |digits: &str| digits.chars().position(|digit| digit == char);
        let raised = digit("⁰¹²³⁴⁵⁶⁷⁸⁹").map(|digit| ('^', digit));
        let moved = raised.or_else(|| Some(('_', digit("₀₁₂₃₄₅₆₇₈₉")?)));
        if let Some((sign, digit)) = moved {
            plain.extend((script != Some(sign)).then_some(sign));
            plain += &digit.to_string();
        } else {
            plain.extend(ordinary(char));
        }
        script = moved.map(|(sign, _)| sign);
    }
    TEX.rewrite(&plain)
}

fn ordinary(char: char) -> Option<char> {
    let code = u32::from(char);
    match code {
        // The alphabets of mathematics, each with capitals and then small letters.
        0x1D400..=0x1D6A3 => ('A'..='Z').chain('a'..='z').nth((code - 0x1D400) as usize % 52),
        0x210E => Some('h'),
        // Full-width forms.
        0xFF01..=0xFF5E => char::from_u32(code - 0xFEE0),
        0x200B..=0x200F | 0x2061..=0x2064 | 0xFEFF => None,
        0x0A => Some(char),
        _ if char.is_whitespace() || char.is_control() => Some(' '),
        // We mark the formulas of a sentence with these.
        0xE000..=0xF8FF => Some('□'),
        _ => Some(char),
    }
}

/// Each token of a plain text, with whether a space comes before it.
pub(crate) fn tokens(text: &str, is_korean: bool) -> Vec<(Token, bool)> {
    let mut tokens: Vec<(Token, bool)> = Vec::new();
    let (mut at, mut is_spaced) = (0, true);
    // How many `$` opened the present formula.
    let mut dollars = 0;
    while let Some(char) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        if char == ' ' || char == '$' {
            let run = rest.len() - rest.trim_start_matches(char).len();
            let length = if char == '$' && dollars > 0 { run.min(dollars) } else { run };
            if char == '$' {
                dollars = if dollars > 0 { 0 } else { run };
            }
            is_spaced |= char == ' ';
            at += length;
            continue;
        }
        let (length, found) = if let Some((length, text)) = quoted(before, rest) {
            (length, vec![Token::Value(Expr::Text(text))])
        } else if char.is_ascii_digit() {
            let (length, number) = number(before, rest);
            (length, vec![number.map_or(Token::Sign('□'), Token::Value)])
        } else if let Some(word) = pattern!(r"^\\?[A-Za-zα-ωℓ]+[0-9]*").find(rest) {
            let is_formula = dollars > 0 || is_korean;
            (word.len(), latin(word.as_str(), before, &rest[word.len()..], is_formula))
        } else if char.is_alphabetic() {
            let is_foreign = |char: char| char.is_alphabetic() && !char.is_ascii();
            let length = rest.len() - rest.trim_start_matches(is_foreign).len();
            (length, vec![Token::Word(rest[..length].into())])
        } else if char == '\''
            && let (1.., Some((Token::Name(name), _))) = (dollars, tokens.last_mut())
        {
            // `T'` is a name of its own.
            name.push('p');
            (1, Vec::new())
        } else if char == '-' && is_hyphen(before, rest, dollars > 0 || is_korean) {
            is_spaced = true;
            (1, Vec::new())
        } else {
            (char.len_utf8(), vec![Token::Sign(char)])
        };
        at += length;
        for token in found {
            tokens.push((token, std::mem::take(&mut is_spaced)));
        }
    }
    tokens
}

/// As in `i-th` and `non-empty`.
fn is_hyphen(before: &str, rest: &str, is_formula: bool) -> bool {
    let is_ordinal = rest.starts_with("-th");
    let is_word = pattern!(r"^-[a-z]{3}").is_match(rest) && !before.ends_with(' ');
    is_ordinal || (is_word && !is_formula)
}

fn quoted(before: &str, rest: &str) -> Option<(usize, String)> {
    let open = rest.chars().next()?;
    let close = match open {
        '\'' if before.ends_with(|char: char| char.is_ascii_alphanumeric() || char == '$') => None,
        '`' | '"' | '\'' => Some(open),
        '“' => Some('”'),
        '‘' => Some('’'),
        '«' => Some('»'),
        _ => None,
    }?;
    let inside = &rest[open.len_utf8()..];
    let (end, _) = inside.char_indices().take(60).skip(1).find(|&(_, char)| char == close)?;
    let mut text = &inside[..end];
    while text.chars().count() > 2 && pattern!(r#"^[`"'“‘«$].*[`"'”’»$]$"#).is_match(text)
    {
        let mut chars = text.chars();
        chars.next();
        chars.next_back();
        text = chars.as_str();
    }
    let text = if text.len() > 1 { text.replace('$', "") } else { text.into() };
    // `plain` took these for comparisons.
    let text = text.replace('≤', "<=").replace('≥', ">=").replace('≠', "!=");
    Some((open.len_utf8() + end + close.len_utf8(), text))
}

fn number(before: &str, rest: &str) -> (usize, Option<Expr>) {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut length = digits(rest);
    let may_have_groups = length <= 3 && !rest.starts_with('0') && !before.ends_with(['[', '_']);
    while may_have_groups && rest[length..].starts_with([',', ' ']) {
        let gap = 1 + rest[length + 1..].bytes().take_while(|&byte| byte == b' ').count();
        let group = &rest[length + gap..];
        // In `n≤100,200≤k` and `100, 200` the comma parts two numbers.
        let is_apart = gap > 1 && rest[length..].starts_with(',')
            || pattern!(r"^[1-9].. ?[≤<]").is_match(group)
                && before.trim_end().ends_with(['≤', '<']);
        if digits(group) != 3 || is_apart && !group.starts_with('0') {
            break;
        }
        length += gap + 3;
    }
    let whole = rest[..length].replace([',', ' '], "");
    if let Some(decimals) = pattern!(r"^\.[0-9]+").find(&rest[length..]) {
        return (length + decimals.len(), Some(Expr::Real(whole + decimals.as_str())));
    }
    let whole = whole.parse().ok().filter(|&whole| whole < 10_i128.pow(20)).map(Expr::Number);
    let Some(power) = pattern!(r"^e([0-9]{1,2})").captures(&rest[length..]) else {
        return (length, whole);
    };
    let scale = Expr::Number(10).join('^', Expr::Number(power[1].parse().unwrap_or_default()));
    (length + power[0].len(), whole.map(|whole| whole.join('*', scale)))
}

/// A word, or a name with any index that has lost its place, as in `x1` and `ai`.
fn latin(word: &str, before: &str, after: &str, is_formula: bool) -> Vec<Token> {
    let word = word.trim_start_matches('\\');
    let letters = word.trim_end_matches(|char: char| char.is_ascii_digit());
    let indexed = |base: &str, index| vec![Token::Name(base.into()), Token::Sign('_'), index];
    if let Ok(index) = word[letters.len()..].parse::<u32>() {
        return indexed(letters, Token::Value(Expr::Number(index.into())));
    }
    let ends_sequence = before.trim_end_matches([',', ' ']).ends_with('…') && word.len() == 2;
    if let Some((base, index)) = word.split_at_checked(1)
        && (["i", "j", "ij"].contains(&index) || ends_sequence)
        && !after.starts_with('_')
        && word != "ij"
    {
        return indexed(base, Token::Name(index.into()));
    }
    let is_compared = after.trim_start().starts_with(['≤', '<', '≥', '>', '≠'])
        || before.trim_end().ends_with(['≤', '<', '≥', '>', '≠', '_', '×']);
    let is_article = ["a", "A", "I"].contains(&word)
        && pattern!(r"^ +[$a-z`]").is_match(after)
        && !pattern!(r"^ +(and|or|is|are|of|in|[b-z])(?-u:\b)").is_match(after);
    let is_name = after.starts_with('_')
        || (!SMALL_WORDS.contains(&word) && (is_formula || is_compared))
        || (word.chars().count() == 1 && !is_article)
        || (["min", "max", "gcd"].contains(&word) && after.trim_start().starts_with('('));
    vec![if is_name { Token::Name(word.into()) } else { Token::Word(word.to_lowercase()) }]
}
