//! Reads a sentence that only joins comparisons: "if a ≠ -1, then a ≤ b", "s = u or t = u".

use super::Reader;
use crate::formula::{Chain, Expr, Name, opposite};
use crate::sentence::Mark;

impl Reader<'_> {
    /// The rule, if the marks are a condition and what then holds.
    pub(super) fn implication(&self, marks: &[Mark]) -> Option<Expr> {
        let is_idle = |mark: &Mark| {
            matches!(mark.meaning, "filler" | "all" | "guarantee") && !mark.says("then")
                || mark.chain().is_some_and(|it| self.is_about_indices(it))
        };
        let marks: Vec<_> = marks.iter().filter(|mark| !is_idle(mark)).collect();
        let at = marks.iter().position(|mark| matches!(mark.meaning, "if" | "implies"))?;
        let (before, after) = (&marks[..at], &marks[at + 1..]);
        let (condition, outcome) = match (marks[at].meaning, marks[at].argument) {
            (_, "else") => return None,
            ("implies", _) | (_, "after") => (before, after),
            _ if before.iter().any(|mark| mark.chain().is_some()) => (after, before),
            _ if let Some(then) = after.iter().position(|mark| mark.says("then")) => {
                let (condition, outcome) = after.split_at(then);
                before.is_empty().then_some((condition, &outcome[1..]))?
            }
            // The condition goes on as far as words join it.
            _ => {
                let is_joint = |mark: &&&Mark| !mark.words.is_empty();
                let joints = after.iter().skip(1).step_by(2).take_while(is_joint).count();
                after.split_at_checked(2 * joints + 1).filter(|_| before.is_empty())?
            }
        };
        let names = || marks.iter().filter_map(|mark| mark.chain()).flat_map(Chain::names);
        let indices = names().map(|it| &it.indices).find(|it| !it.is_empty());
        let is_in_step = names().all(|it| it.indices.is_empty() || Some(&it.indices) == indices);
        let rule = denied(self.joined(condition)?).join('∨', self.joined(outcome)?);
        is_in_step.then_some(rule)
    }

    pub(super) fn any_of<'c>(&self, chains: impl Iterator<Item = &'c Chain>) -> Option<Expr> {
        let chains: Vec<_> = chains.collect();
        let names = chains.iter().flat_map(|chain| chain.names());
        let mut free = names.flat_map(|it| &it.indices).flat_map(Expr::names);
        let first = free.next();
        let all: Option<Vec<_>> = chains.iter().map(|chain| self.truth(chain)).collect();
        all.filter(|_| free.all(|it| Some(it) == first))?.into_iter().reduce(|a, b| a.join('∨', b))
    }

    /// Comparisons with only "and" between them, or only "or".
    fn joined(&self, marks: &[&Mark]) -> Option<Expr> {
        let has_or = marks.iter().any(|mark| mark.meaning == "or");
        let is_joint = |mark: &Mark| {
            mark.meaning == "or" || mark.meaning == "and" && (!has_or || mark.words.is_empty())
        };
        let chains = marks.iter().filter(|mark| !is_joint(mark));
        let all: Option<Vec<_>> = chains.map(|mark| self.truth(mark.chain()?)).collect();
        all?.into_iter().reduce(|a, b| a.join(if has_or { '∨' } else { '∧' }, b))
    }

    fn truth(&self, chain: &Chain) -> Option<Expr> {
        let only = |side: &Expr| {
            let is_plain = |name: &Name| {
                name.indices.iter().all(|it| it.split_offset().1 == 0 || it.is_constant())
            };
            let [meaning] = <[_; 1]>::try_from(self.meanings(side, None)).ok()?;
            let is_exact = !meaning.nodes().iter().any(|it| matches!(it, Expr::Binary('/', ..)));
            (is_exact && side.names().all(is_plain)).then_some(meaning)
        };
        let mut all = Vec::new();
        for (pair, &sign) in chain.groups.windows(2).zip(&chain.signs) {
            if sign == '∈' || sign == '=' && pair[1].len() > 1 {
                return None;
            }
            for (left, right) in pair[0].iter().flat_map(|a| pair[1].iter().map(move |b| (a, b))) {
                all.push(only(left)?.join(sign, only(right)?));
            }
        }
        all.into_iter().reduce(|a, b| a.join('∧', b))
    }
}

fn denied(rule: Expr) -> Expr {
    match rule {
        Expr::Binary(sign @ ('∧' | '∨'), left, right) => {
            denied(*left).join(opposite(sign), denied(*right))
        }
        Expr::Binary(sign, left, right) => left.join(opposite(sign), *right),
        _ => rule,
    }
}
