//! Finds which symbol a promise means by a word, as "`#` is a wall" tells for "there is a wall".

use std::collections::BTreeSet;

use super::Reader;
use crate::phrases::pattern;
use crate::promises::is_common;

impl Reader<'_> {
    /// The symbols that are explained in the most words of the present sentence.
    pub(super) fn symbols_meant<'s>(&self, symbols: &BTreeSet<&'s str>) -> Vec<&'s str> {
        let promise = stems(&self.sentence().text);
        let parting = pattern!(r";|,? and |, (if|while) |[가-힣],|[고며] ");
        let clauses = self.sentences.iter().flat_map(|it| parting.split(&it.text));
        let scores: Vec<_> = clauses
            .filter_map(|clause| {
                let mut named = symbols.iter().filter(|symbol| has_symbol(clause, symbol));
                let symbol = named.next().filter(|_| named.next().is_none())?;
                Some((stems(clause).intersection(&promise).count(), *symbol))
            })
            .collect();
        let best = scores.iter().map(|score| score.0).max().filter(|&best| best > 0);
        symbols
            .iter()
            .copied()
            .filter(|&it| scores.contains(&(best.unwrap_or(usize::MAX), it)))
            .collect()
    }
}

/// In quotes, or bare before a Korean particle.
fn has_symbol(clause: &str, symbol: &str) -> bool {
    let found =
        pattern!(r#"[`'"‘“]([^ ])[`'"’”]|(?:^|[ (])(-?[^ 가-힣])\)?(?:은|는|이면|인 경우)"#);
    found.captures_iter(clause).any(|it| it.extract::<1>().1 == [symbol])
}

/// English words, and the first two syllables of Korean ones.
fn stems(text: &str) -> BTreeSet<String> {
    let words = pattern!(
        "([A-Za-z]{3,})|([가-힣]{1,2}?)(?:[은는이가을를의]?(?:[^가-힣]|$))|([가-힣]{2})[가-힣]*"
    );
    let stems = words.captures_iter(text).map(|it| it.extract::<1>().1[0].to_lowercase());
    stems.filter(|stem| !is_common(stem)).collect()
}
