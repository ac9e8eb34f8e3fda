//! Lists the powers of a number that a field may be, since a spec has no word for them.

use super::{Claim, Reader};
use crate::formula::Expr;

impl Reader<'_> {
    pub(super) fn list_powers(&mut self, field: usize, base: i128) {
        let Some((low, high)) = self.fixed_range(field).filter(|_| base > 1) else {
            return self.doubt();
        };
        let powers = (0..63).map_while(|power| base.checked_pow(power));
        let powers = powers.filter(|it| (low..=high).contains(it));
        self.claim(Claim::Choices(field, powers.map(Expr::Number).collect()));
    }

    /// The field's widest bounds, if they are numbers or it is only below an earlier field.
    pub(super) fn fixed_range(&self, field: usize) -> Option<(i128, i128)> {
        let (mut least, mut most) = (None, None);
        for fact in &self.facts.all {
            let Claim::Compare(low, sign, high) = &fact.claim else { continue };
            let gap = i128::from(*sign == '<');
            match (low, high) {
                _ if low.fields().chain(high.fields()).max() != Some(field) => {}
                _ if !"<≤".contains(*sign) => return None,
                (Expr::Number(low), Expr::Field(_)) => least = least.max(Some(low + gap)),
                (Expr::Field(_), Expr::Number(high)) => most = Some(high - gap),
                (Expr::Field(_), Expr::Field(other)) if *other < field => {
                    most = most.or(Some(self.fixed_range(*other)?.1 - gap))
                }
                _ => return None,
            }
        }
        Some((least.unwrap_or(1), most?))
    }
}
