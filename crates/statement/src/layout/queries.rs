//! The lines that have several forms, one for each kind of query.

use super::{Field, Item, Layout, Part, Shape};

impl Layout {
    pub(crate) fn has_queries(&self) -> bool {
        self.parts.iter().any(|part| matches!(part, Part::Line(forms) if forms.len() > 1))
    }

    /// The repeated line that has several forms, one of which begins with this number.
    pub(crate) fn query_with(&self, kind: i128) -> Option<usize> {
        let begins = |form: &Vec<Item>| self::kind(form) == Some(kind);
        let open = self.parts.windows(3).position(|parts| {
            matches!(parts, [Part::Open(_), Part::Line(forms), Part::Close] if forms.len() > 1 && forms.iter().any(begins))
        });
        open.map(|open| open + 1)
    }

    /// The first value of the last rows, if the samples have only a few small numbers there.
    pub(crate) fn kind_column(&self) -> Option<usize> {
        let id = self.line_of(self.fields.len().checked_sub(1)?)[0];
        let mut kinds = self.fields[id].seen.tokens.iter();
        let is_kind = kinds.all(|kind| ["0", "1", "2", "3"].contains(&kind.as_str()));
        (is_kind && self.rows_of(id).is_some() && !self.is_in_query(id)).then_some(id)
    }

    /// Whether a field is in one of several forms of its line.
    pub(crate) fn is_in_query(&self, field: usize) -> bool {
        matches!(&self.parts[self.fields[field].part], Part::Line(forms) if forms.len() > 1)
    }

    /// The number that begins each form of the last such line.
    pub(crate) fn kinds(&self) -> Vec<i128> {
        let last = self.parts.iter().rev().find_map(|part| match part {
            Part::Line(forms) if forms.len() > 1 => Some(forms),
            _ => None,
        });
        last.into_iter().flatten().filter_map(|form| kind(form)).collect()
    }

    /// The number that begins this field's form.
    pub(crate) fn kind_of(&self, field: usize) -> Option<i128> {
        let Field { part, form, .. } = self.fields[field];
        let Part::Line(forms) = &self.parts[part] else { return None };
        kind(&forms[form]).filter(|_| forms.len() > 1)
    }

    /// Gives the last rows a form for each value of their first field, which then is no field.
    pub(crate) fn split_by_kind(&mut self, column: usize, kinds: &[i128]) {
        let part = self.fields[column].part;
        let line = &self.fields[column..];
        let is_plain = matches!(&self.parts[part], Part::Line(it) if it[0].len() == line.len());
        if !is_plain || line.iter().any(|field| field.shape != Shape::Single) {
            return;
        }
        let line = self.fields.split_off(column);
        let mut forms = Vec::new();
        for (form, kind) in kinds.iter().map(i128::to_string).enumerate() {
            let mut items = vec![Item::Literal(kind.clone())];
            for field in &line[1..] {
                let seen = field.seen.in_rows(|row| line[0].seen.tokens[row] == kind, column);
                items.push(Item::Field(self.fields.len()));
                self.fields.push(Field { form, seen, ..field.clone() });
            }
            forms.push(items);
        }
        self.parts[part] = Part::Line(forms);
    }
}

fn kind(form: &[Item]) -> Option<i128> {
    if let Item::Literal(text) = &form[0] { text.parse().ok() } else { None }
}
