//! Reads comparisons: `1 ≤ l ≤ r ≤ n`, `a_1 < … < a_n`, `(x_i, y_i) ≠ (x_j, y_j)`, `c ∈ {0, 1}`.

use super::{Claim, Reader};
use crate::formula::{Chain, Expr, Function, Name};
use crate::layout::{Field, Shape};
use crate::phrases::pattern;
use crate::sentence::{Mark, Section};

impl Reader<'_> {
    /// As `1 ≤ i ≤ n` and `i ≠ j` are, which only say what the indices run over.
    pub(super) fn is_about_indices(&self, chain: &Chain) -> bool {
        let is_index = |name: &Name| self.is_index(name);
        let is_value = |name: &Name| !name.indices.is_empty() && !is_index(name);
        let is_range = matches!(&chain.groups[..], [_, middle, _] if middle.iter().all(|it| it.name().is_some_and(is_index)));
        is_range || chain.names().any(is_index) && !chain.names().any(is_value)
    }

    pub(super) fn read_chain(&mut self, chain: &Chain) {
        if self.is_about_indices(chain)
            || self.lists_kinds(&chain.groups.iter().flatten().collect::<Vec<_>>())
            || self.read_digits(chain).is_some()
        {
            return;
        }
        let mut chain = chain.clone();
        if let Some(dots) = chain.groups.iter().position(|group| *group == [Expr::Dots]) {
            match self.fold_order(&chain, dots) {
                Some(folded) => chain = folded,
                None => return self.doubt(),
            }
        }
        // `1 ≤ u ≠ v ≤ n` bounds both.
        if let ['≤', '≠', '≤'] = chain.signs[..] {
            self.compare(&chain.groups[1][0], '≠', &chain.groups[2][0]);
            let second = chain.groups.remove(2);
            chain.groups[1].extend(second);
            chain.signs.remove(1);
        }
        let mut lefts = chain.groups[0].clone();
        for (&sign, rights) in chain.signs.iter().zip(&chain.groups[1..]) {
            if sign == '=' && rights.len() > 1 {
                self.read_choices(&lefts, rights);
                continue;
            }
            for left in &lefts {
                rights.iter().for_each(|right| self.compare(left, sign, right));
            }
            // In `1 ≤ k ≤ x ≤ 9` with an x that is not in the input, k is still at most 9.
            let is_unknown = rights.iter().all(|right| self.meanings(right, None).is_empty());
            if !(is_unknown
                && "≤<".contains(sign)
                && rights[0].name().is_none_or(|it| !it.is_index()))
            {
                lefts.clone_from(rights);
            }
        }
    }

    /// Reads `1 ≤ a_i ≤ 9` as an alphabet, where the digits have no spaces between them.
    fn read_digits(&mut self, chain: &Chain) -> Option<()> {
        let ([low, names, high], ['≤', '≤']) = (&chain.groups[..], &chain.signs[..]) else {
            return None;
        };
        let digits =
            low[0].number().filter(|&it| it >= 0)?..=high[0].number().filter(|&it| it <= 9)?;
        let word = |name: &Expr| {
            let [id] = self.fields_named(name.name()?)[..] else { return None };
            let Field { shape, seen, .. } = &self.layout.fields[id];
            let is_digits = seen.tokens.concat().bytes().all(|it| it.is_ascii_digit());
            (matches!(shape, Shape::Word(_)) && is_digits && !name.name()?.indices.is_empty())
                .then_some(id)
        };
        for field in names.iter().map(word).collect::<Option<Vec<_>>>()? {
            self.claim_choices(field, &digits.clone().map(Expr::Number).collect::<Vec<_>>());
        }
        Some(())
    }

    /// Takes the order out of `1 ≤ a_1 < … < a_n ≤ 9`, which leaves `1 ≤ a_i ≤ 9`.
    fn fold_order(&mut self, chain: &Chain, dots: usize) -> Option<Chain> {
        let base = &chain.groups.get(dots + 1)?[0].name()?.base;
        let is_member = |group: &Vec<Expr>| {
            group[0].name().is_some_and(|it| it.base == *base && !it.indices.is_empty())
        };
        let first = chain.groups.iter().position(is_member)?;
        let last = chain.groups.iter().rposition(is_member)?;
        let every = Expr::Name(Name::general(base));
        for field in self.fields_named(every.name()?) {
            self.claim_order(field, chain.signs[dots]);
        }
        let mut signs = [&chain.signs[..first], &chain.signs[last..]].concat();
        let groups = [&chain.groups[..first], &[vec![every]], &chain.groups[last + 1..]].concat();
        // In `1 = a_1 < …`, the first is 1 and the others are at least that.
        for (sign, (end, other)) in
            [(first.wrapping_sub(1), (first, first.wrapping_sub(1))), (first, (last, last + 1))]
        {
            if signs.get(sign) == Some(&'=') {
                self.compare(&chain.groups[end][0], '=', &chain.groups[other][0]);
                signs[sign] = if "≤<".contains(chain.signs[dots]) { '≤' } else { '≥' };
            }
        }
        Some(Chain { groups, signs })
    }

    /// `sign` holds between each value and the next.
    pub(super) fn claim_order(&mut self, field: usize, sign: char) {
        match sign {
            '≤' | '<' => self.claim(Claim::Order(field, "sorted")),
            '≥' | '>' => self.claim(Claim::Order(field, "descending")),
            _ => return self.doubt(),
        }
        if "<>".contains(sign) {
            self.claim_unrepeated(field);
        }
    }

    /// `a = 0 or a = 1`, `a = -1 or 1 ≤ a ≤ n`, and `x_i ≠ x_j or y_i ≠ y_j`.
    pub(super) fn read_alternatives(&mut self, chains: &[&Chain]) {
        let chains: Vec<_> = chains.iter().filter(|chain| !self.is_about_indices(chain)).collect();
        let choice = |chain: &&&Chain| match (&chain.groups.concat()[..], &chain.signs[..]) {
            ([name, value], ['=']) => Some((name.clone(), value.clone())),
            ([low, name, high], ['≤', '≤']) => {
                Some((name.clone(), Expr::Call(Function::Range, vec![low.clone(), high.clone()])))
            }
            _ => None,
        };
        let unequal = |chain: &&&Chain| match (&chain.groups.concat()[..], &chain.signs[..]) {
            ([left, right], ['≠']) => Some((left.clone(), right.clone())),
            _ => None,
        };
        if let Some((names, choices)) =
            chains.iter().map(choice).collect::<Option<(Vec<_>, Vec<_>)>>()
            && names.iter().all(|name| *name == names[0])
        {
            self.read_choices(&names[..names.len().min(1)], &choices);
        } else if let Some((lefts, rights)) = chains.iter().map(unequal).collect() {
            self.compare(
                &Expr::Call(Function::Tuple, lefts),
                '≠',
                &Expr::Call(Function::Tuple, rights),
            );
        } else if let Some(rule) = self.any_of(chains.into_iter().copied()) {
            self.claim(Claim::Holds(rule));
        } else {
            self.doubt();
        }
    }

    fn read_choices(&mut self, names: &[Expr], choices: &[Expr]) {
        let fields: Vec<_> = names
            .iter()
            .flat_map(|name| self.meanings(name, None))
            .flat_map(|it| it.whole_field())
            .collect();
        if fields.is_empty() {
            self.doubt();
        }
        fields.into_iter().for_each(|field| self.claim_choices(field, choices));
    }

    fn compare(&mut self, left: &Expr, sign: char, right: &Expr) {
        match (left, sign, right) {
            (_, '≥', _) => self.compare(right, '≤', left),
            (_, '>', _) => self.compare(right, '<', left),
            (_, '∈', Expr::Call(Function::Range, ends)) => {
                self.compare(&ends[0], '≤', left);
                self.compare(left, '≤', &ends[1]);
            }
            (_, '∈', Expr::Call(Function::Tuple, choices)) => {
                self.read_choices(std::slice::from_ref(left), choices)
            }
            (_, '∈', _) => self.doubt(),
            (Expr::Call(Function::Tuple, lefts), '≠', Expr::Call(Function::Tuple, rights)) => {
                self.differ(lefts, rights);
            }
            (Expr::Name(one), _, Expr::Name(other))
                if one.base == other.base && self.fields_named(one) == self.fields_named(other) =>
            {
                self.compare_places(one, sign, other);
            }
            _ => self.compare_values(left, sign, right),
        }
    }

    /// Two places of one list: `a_i ≠ a_j`, or `a_i < a_{i+1}`.
    fn compare_places(&mut self, one: &Name, sign: char, other: &Name) {
        let ends = one.indices.last().zip(other.indices.last());
        let (Some((one_end, other_end)), [field]) = (ends, &self.fields_named(one)[..]) else {
            return self.doubt();
        };
        let ((one_rest, one_step), (other_rest, other_step)) =
            (one_end.split_offset(), other_end.split_offset());
        let is_in_row = one.indices.len() > 1 && one.indices[0] == other.indices[0];
        let is_next_row = one.indices.len() > 1
            && !is_in_row
            && one.indices[0].split_offset().0 == other.indices[0].split_offset().0;
        match other_step - one_step {
            _ if one_rest.is_none() || other_rest.is_none() => {
                self.compare_values(&Expr::Name(one.clone()), sign, &Expr::Name(other.clone()));
            }
            // As in `a_{2i} < a_{2i+1}`.
            _ if is_next_row || one_rest.is_some_and(|it| it.name().is_none()) => self.doubt(),
            0 if sign == '≠' && is_in_row => self.claim(Claim::Order(*field, "distinct")),
            0 if sign == '≠' => self.claim(Claim::Distinct(vec![*field])),
            0 if sign != '=' && self.has_rising_indices(one_end, other_end) => {
                self.claim_order(*field, sign)
            }
            1 | -1 if one_rest == other_rest && sign == '≠' => self.claim_changing(*field),
            1 if one_rest == other_rest => self.claim_order(*field, sign),
            -1 if one_rest == other_rest => {
                self.claim_order(*field, if sign == '<' { '>' } else { '≥' })
            }
            _ => self.doubt(),
        }
    }

    /// Whether the sentence has `i < j`.
    fn has_rising_indices(&self, first: &Expr, second: &Expr) -> bool {
        let mut chains = self.sentence().marks.iter().filter_map(Mark::chain);
        chains.any(|chain| {
            let mut links = chain.groups.windows(2).zip(&chain.signs);
            links.any(|(pair, sign)| {
                "<≤".contains(*sign) && pair.concat().iter().eq([first, second])
            })
        })
    }

    fn differ(&mut self, lefts: &[Expr], rights: &[Expr]) {
        let all = |exprs: &[Expr]| {
            exprs.iter().map(|it| self.meanings(it, None).pop()).collect::<Option<Vec<_>>>()
        };
        let Some((lefts, rights)) = all(lefts).zip(all(rights)) else { return self.doubt() };
        // `{u_i, v_i} ≠ {u_j, v_j}` is said of the ends in either order.
        let are_sets = pattern!(r"\} ?≠ ?\{").is_match(&self.sentence().text);
        if lefts == rights && !are_sets {
            return self.claim(Claim::Distinct(lefts.iter().flat_map(Expr::fields).collect()));
        }
        if let [Expr::Field(edge), _] = lefts[..]
            && (lefts.iter().rev().eq(&rights) || lefts == rights)
        {
            return self.claim(Claim::Graph(edge, "simple"));
        }
        self.claim_differing(&lefts, &rights);
    }

    fn compare_values(&mut self, left: &Expr, sign: char, right: &Expr) {
        let is_promised =
            self.sentence().section == Section::Constraints || self.sentence().has("guarantee");
        // Unlike "t_i = 1", "a_1 = 9" and "a_n = 9" are about one value.
        let is_fixed = |index: &Expr| {
            index.is_constant() || index.name().is_some_and(|it| !self.fields_named(it).is_empty())
        };
        let is_of_one = left.name().is_some_and(|name| name.indices.iter().any(is_fixed));
        if sign == '='
            && !is_promised
            && !(is_of_one && self.sentence().is_about_input())
            && self.kinds.is_none()
            && right.is_constant()
            && left.name().is_some()
        {
            // Prose explains its codes this way: "t = 1 is a deposit".
            let fields = left.name().map(|name| self.fields_named(name)).unwrap_or_default();
            if let [id] = fields[..]
                && let field = &self.layout.fields[id]
                && field.place.0 == self.place.0
                && field.seen.tokens.len() > 1
                && field.seen.tokens.iter().all(|it| it.parse().ok() == right.number())
                && !self.has_bound(id, true)
            {
                self.claim(Claim::Compare(Expr::Field(id), '=', right.clone()));
            }
            return;
        }
        if let Some(claim) = self.of_neighbours(left, sign, right) {
            return self.claim(claim);
        }
        if let Some([one, other]) = self.at_any_places(left, right) {
            if sign == '≠' && !self.layout.line_of(one).contains(&other) {
                return self.claim(Claim::Apart(one.min(other), one.max(other)));
            }
            self.doubt();
        }
        // `a_i + a_j` is about two places, which a rule cannot tell apart.
        let is_running =
            |name: &&Name| name.indices.iter().flat_map(Expr::names).any(Name::is_index);
        let running = || left.names().filter(is_running);
        if running().any(|one| running().any(|it| it.base == one.base && it != one)) {
            return self.doubt();
        }
        // A spec's `/` rounds down, which is made up for only where the divisor is a number.
        let is_ratio = |node: &&Expr| matches!(node, Expr::Binary('/', _, by) if !by.is_constant());
        if [left.nodes(), right.nodes()].concat().iter().any(is_ratio) {
            self.doubt();
        }
        // The rule is made for every place, which leaves out inputs that are legal.
        if running().chain(right.names().filter(is_running)).any(|it| self.skips_first_place(it)) {
            self.doubt();
        }
        self.note_lengths(left, sign, right);
        let names = || left.names().chain(right.names());
        let counter = names().find_map(|name| {
            let index =
                name.indices.last()?.name().filter(|index| self.fields_named(index).is_empty())?;
            Some((index, self.layout.fields[*self.fields_named(name).first()?].shift))
        });
        // Between numbers, the name of a word is its length.
        let measured = |side: &Expr, other: &Expr| {
            let length = |meaning: Expr| match meaning.whole_field() {
                Some(id)
                    if other.number().is_some()
                        && "≤<".contains(sign)
                        && self.layout.fields[id].has_letters() =>
                {
                    Expr::Field(id)
                }
                _ => meaning,
            };
            self.meanings(side, counter).into_iter().map(length).collect::<Vec<_>>()
        };
        let (lefts, rights) = (measured(left, right), measured(right, left));
        let mut is_used = false;
        for (left, right) in
            lefts.iter().flat_map(|left| rights.iter().map(move |right| (left, right)))
        {
            let fields: Vec<_> =
                left.fields().chain(right.fields()).map(|id| &self.layout.fields[id]).collect();
            let is_apart =
                fields.iter().any(|a| fields.iter().any(|b| a.part == b.part && a.form != b.form));
            let is_text = |side: &Expr| matches!(side, Expr::Element(id, at) if at.is_empty() && self.layout.fields[*id].is_text);
            if !is_apart && ("=≠".contains(sign) || !(is_text(left) || is_text(right))) {
                is_used = true;
                self.claim(Claim::Compare(left.clone(), sign, right.clone()));
            }
        }
        if !is_used {
            self.doubt();
        }
    }

    /// As `a_i` does beside `2 ≤ i ≤ n`, if the list starts with `a_1`.
    fn skips_first_place(&self, element: &Name) -> bool {
        let ([index], &[id]) = (&element.indices[..], &self.fields_named(element)[..]) else {
            return false;
        };
        let Field { shape, shift, .. } = &self.layout.fields[id];
        let starts_later = |chain: &Chain| match &chain.groups.concat()[..] {
            [first, own, _] if own == index => first.number().is_some_and(|it| it > 1 + shift),
            _ => false,
        };
        matches!(shape, Shape::List(_))
            && self.sentence().marks.iter().filter_map(Mark::chain).any(starts_later)
    }

    /// `1 ≤ |S|` and `|S| = n` show that S is a text, even if it has only digits.
    fn note_lengths(&mut self, left: &Expr, sign: char, right: &Expr) {
        let measured = match (left, sign, right) {
            (Expr::Call(Function::Abs, inner), '=', _) => &inner[0],
            (Expr::Number(1..), '≤', Expr::Call(Function::Abs, inner)) => &inner[0],
            _ => return,
        };
        for field in measured.name().map(|name| self.fields_named(name)).unwrap_or_default() {
            let field = &mut self.layout.fields[field];
            let is_stringlike = ["s", "t"].contains(&field.name.base.to_lowercase().as_str());
            field.is_text |= is_stringlike
                && field.shape == Shape::Single
                && field.seen.numbers().all(|it| it >= 0);
        }
    }
}
