//! Finds what a symbol stands for, as "`#` is a wall" tells for "there is a wall".

use std::collections::BTreeSet;

use super::Reader;
use crate::phrases::pattern;
use crate::promises::stems;

impl Reader<'_> {
    /// Each clause of the statement that has just one of the symbols, with that one.
    pub(super) fn legend<'s>(&self, symbols: &BTreeSet<&'s str>) -> Vec<(&'s str, &str)> {
        let parting = pattern!(r";|,? and |, (if|while) |[가-힣],|[고며] ");
        let clauses = self.sentences.iter().flat_map(|it| parting.split(&it.text));
        let explained = clauses.filter_map(|clause| {
            let mut named = symbols.iter().filter(|symbol| has_symbol(clause, symbol));
            Some((*named.next().filter(|_| named.next().is_none())?, clause))
        });
        explained.collect()
    }

    /// The symbols that are explained in the most words of the present sentence.
    pub(super) fn symbols_meant<'s>(&self, symbols: &BTreeSet<&'s str>) -> Vec<&'s str> {
        let promise = BTreeSet::from_iter(stems(&self.sentence().text));
        let score = |clause| BTreeSet::from_iter(stems(clause)).intersection(&promise).count();
        let scores: Vec<_> =
            self.legend(symbols).into_iter().map(|(it, clause)| (score(clause), it)).collect();
        let best = scores.iter().map(|score| score.0).max().filter(|&best| best > 0);
        let is_best = |symbol: &&str| best.is_some_and(|best| scores.contains(&(best, symbol)));
        symbols.iter().copied().filter(is_best).collect()
    }
}

/// In quotes, or bare before a Korean particle.
fn has_symbol(clause: &str, symbol: &str) -> bool {
    let found =
        pattern!(r#"[`'"‘“]([^ ])[`'"’”]|(?:^|[ (])(-?[^ 가-힣])\)?(?:은|는|이면|인 경우)"#);
    found.captures_iter(clause).any(|it| it.extract::<1>().1 == [symbol])
}
