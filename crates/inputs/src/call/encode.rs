//! From the lines of a spec to JSON.

use std::str::Split;

use sharkfuzz_core::{Type, Value};

use super::{Block, Call, Layout, Member, tree};
use crate::{List, Parsed, Spec, Step};

struct Encoder<'t> {
    lines: Split<'t, char>,
    /// The number of rows of each list, and the choice of each `either`.
    counts: std::vec::IntoIter<usize>,
}

impl Call {
    /// `text` is what the spec writes for `parsed`.
    pub(crate) fn encode(&self, spec: &Spec, parsed: &Parsed, text: &[u8]) -> Option<Vec<u8>> {
        let mut counts = Vec::new();
        spec.walk(parsed, |step, at, _| {
            if let Step::Open(List::Rows(_) | List::Repeat(_) | List::Edges(_)) | Step::Branch =
                step
            {
                counts.push(parsed.values[at] as usize);
            }
        });
        let lines = str::from_utf8(text).ok()?.split('\n');
        let arguments = Encoder { lines, counts: counts.into_iter() }.block(&self.block)?;
        Some(Value::lines(&arguments).into_bytes())
    }
}

impl<'t> Encoder<'t> {
    fn block(&mut self, block: &Block) -> Option<Vec<Value<'t>>> {
        let mut values = vec![Value::Null; block.places];
        for member in &block.members {
            match member {
                Member::Value { place, layout, .. } => values[*place] = self.value(layout)?,
                Member::Size(_) => _ = self.lines.next()?,
            }
        }
        Some(values)
    }

    fn value(&mut self, layout: &Layout) -> Option<Value<'t>> {
        let elements = match layout {
            Layout::Whole(kind) => return single(self.lines.next()?, kind),
            Layout::Letters(kind) => {
                let letters = self.lines.next()?.split_inclusive(|_| true);
                letters.map(|letter| single(letter, kind)).collect()
            }
            Layout::Words(kind) => self.words()?.map(|word| single(word, kind)).collect(),
            Layout::Rows(row) => (0..self.counts.next()?).map(|_| self.value(row)).collect(),
            Layout::Tree => {
                let values: Vec<_> = self.words()?.collect();
                let depths: Option<Vec<i64>> = self.words()?.map(|it| it.parse().ok()).collect();
                let node = |slot: Option<usize>| match slot {
                    Some(node) => single(values.get(node)?, &Type::Integer),
                    None => Some(Value::Null),
                };
                tree::levels(&depths?).into_iter().map(node).collect()
            }
            Layout::Either(layouts) => {
                let (_, chosen) = layouts.get(self.counts.next()?)?;
                return self.value(chosen);
            }
            Layout::Block(block) if block.places == 1 => return self.block(block)?.pop(),
            Layout::Block(block) => self.block(block),
        };
        elements.map(Value::List)
    }

    fn words(&mut self) -> Option<impl Iterator<Item = &'t str> + use<'t>> {
        Some(self.lines.next()?.split_terminator(' '))
    }
}

fn single<'t>(text: &'t str, kind: &Type) -> Option<Value<'t>> {
    let literal =
        || Value::parse(text).filter(|it| matches!(it, Value::Number(_) | Value::Truth(_)));
    match (kind, text) {
        (Type::Text, _) => Some(Value::Text(text.into())),
        (Type::Truth, "0" | "1") => Some(Value::Truth(text == "1")),
        (Type::Unknown, _) => literal().or(Some(Value::Text(text.into()))),
        _ => literal().filter(|value| kind.holds(value)),
    }
}
