//! An input as the values of each of its names.

use sharkfuzz_core::{Column, Layout};

use crate::{Field, Graph, List, Parsed, Role, Scope, Spec, Step};

#[derive(Default)]
struct Table {
    /// What comes before the first test. In an input of one test, that is all of it.
    shared: Vec<Column>,
    tests: Vec<Vec<Column>>,
    /// For each open list, whether its elements are tests.
    lists: Vec<bool>,
    /// The lines so far, and the tokens so far on this one.
    place: (usize, usize),
    is_in_word: bool,
}

impl Spec {
    /// The integers, characters and edges of each test in an input.
    pub fn columns(&self, parsed: &Parsed) -> Vec<Vec<Column>> {
        let mut table = Table::default();
        self.walk(parsed, |step, at, scope| match step {
            Step::Open(list) => {
                let has_tests = matches!(list, List::Repeat(it) if self.role(it.id) == Role::Tests);
                table.lists.push(has_tests);
                // A graph with no edges has a column too.
                if let List::Edges(graph) = list {
                    table.edges(graph, scope);
                }
            }
            Step::Close => (_, table.is_in_word) = (table.lists.pop(), false),
            Step::Element if table.lists.last() == Some(&true) => {
                table.tests.push(table.shared.clone());
            }
            Step::Value(field) => {
                if self.role(field.id) != Role::Tests && self.has_column(field, parsed.values[at]) {
                    table.add(self.name(field.var), field, parsed.values[at]);
                }
                table.place.1 += usize::from(!table.is_in_word);
                table.is_in_word = field.is_text() && !field.lengths.is_empty();
            }
            Step::Vertex(graph) => {
                if let Some(ends) = table.edges(graph, scope) {
                    ends.push(parsed.values[at].saturating_sub(graph.first));
                }
                table.place.1 += 1;
            }
            Step::Literal(_) => table.place.1 += 1,
            Step::LineEnd => table.place = (table.place.0 + 1, 0),
            Step::Element | Step::Branch | Step::Glue => {}
        });
        if table.tests.is_empty() { vec![table.shared] } else { table.tests }
    }

    fn has_column(&self, field: &Field, value: i64) -> bool {
        self.is_named_integer(field, value) || field.is_text() && self.name(field.var) != "_"
    }
}

impl Table {
    fn add(&mut self, name: &str, field: &Field, value: i64) {
        let layout = self.layout(field);
        let values = self.values(name, layout);
        values.push(value);
        // No other name holds the length of `a[1..9]`.
        let (length, is_list) =
            (values.len() as i64, layout == Layout::Numbers && self.depth() == 1);
        if is_list && matches!(&field.lengths[..], [only] if only.exact().is_none()) {
            *self.values(&format!("len({name})"), Layout::Number) = vec![length];
        }
    }

    /// How many lists are open within the test.
    fn depth(&self) -> usize {
        self.lists.iter().filter(|&&has_tests| !has_tests).count()
    }

    fn layout(&self, field: &Field) -> Layout {
        match (field.is_text(), self.depth()) {
            (false, 0) => Layout::Number,
            (false, _) => Layout::Numbers,
            (true, depth) if depth == field.lengths.len() && !field.is_grid() => Layout::Word,
            (true, _) => Layout::Words,
        }
    }

    fn edges(&mut self, graph: &Graph, scope: &Scope<'_>) -> Option<&mut Vec<i64>> {
        let (vertices, is_directed) = (scope.graph_size(graph)?.0, graph.rules.directed);
        // A graph has no name, but two in one input must be kept apart.
        Some(self.values(&graph.id.0.to_string(), Layout::Edges { vertices, is_directed }))
    }

    fn values(&mut self, name: &str, layout: Layout) -> &mut Vec<i64> {
        let columns = self.tests.last_mut().unwrap_or(&mut self.shared);
        let known = columns.iter().position(|it| *it.name == *name && it.layout == layout);
        let index = known.unwrap_or_else(|| {
            let place = Some((self.place.0 + 1, self.place.1 + 1));
            columns.push(Column { name: name.into(), layout, values: Vec::new(), place });
            columns.len() - 1
        });
        &mut columns[index].values
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Input;

    fn columns(spec: &str, input: &str) -> Vec<String> {
        let spec = Spec::parse(spec).unwrap();
        let parsed = spec.read_case(&Input::new(input.into())).unwrap();
        let column = |it: &Column| format!("{} {:?} {:?}", it.name, it.layout, it.values);
        let test = |test: &Vec<Column>| Vec::from_iter(test.iter().map(column)).join("; ");
        spec.columns(&parsed).iter().map(test).collect()
    }

    #[test]
    fn a_list_whose_length_has_no_name_gives_that_too() {
        assert_eq!(columns("a[1..9]:0..9", "3 4\n"), ["a Numbers [3, 4]; len(a) Number [2]"]);
    }

    #[test]
    fn each_test_has_its_own_values() {
        assert_eq!(
            columns("t:1..9; repeat t { n:1..9; a[n]:0..9 }", "2\n1\n7\n2\n3 4\n"),
            ["n Number [1]; a Numbers [7]", "n Number [2]; a Numbers [3, 4]"]
        );
        assert_eq!(
            columns(
                r#"n:1..9; s[n]:chars("ab"); repeat n { x:1..9 w[1]:chars("a") }"#,
                "1\nb\n5 a\n"
            ),
            ["n Number [1]; s Word [98]; x Numbers [5]; w Words [97]"]
        );
    }
}
