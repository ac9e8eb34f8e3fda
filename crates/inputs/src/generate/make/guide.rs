//! A case whose values a smaller one copies, so that the smaller one keeps its character.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::edges::Edge;
use crate::generate::values::Values;
use crate::scope::rows;
use crate::{Field, Graph, List, Parsed, Spec, Step};

/// A size that is less than the greatest divided by this is not scaled.
const MINOR_SIZE_RATIO: i64 = 16;

/// A part of the spec, known by its address.
type Part = usize;

fn part<T>(part: &T) -> Part {
    std::ptr::from_ref(part).addr()
}

/// For each part of the spec, where each of its occurrences starts in the case.
#[derive(Default)]
struct Model {
    values: Vec<i64>,
    starts: FxHashMap<Part, Vec<usize>>,
    /// The least and the greatest value of each field.
    extents: FxHashMap<Part, (i64, i64)>,
    branches: Vec<usize>,
    graphs: FxHashMap<Part, Vec<Vec<Edge>>>,
}

#[derive(Clone)]
pub(crate) struct Guide {
    model: Arc<Model>,
    /// How many occurrences of each part have been copied.
    copied: FxHashMap<Part, usize>,
    /// The greatest size of the model, and what it becomes.
    scale: (i64, i64),
    /// If no number sets a length, the numbers themselves are what time grows with.
    has_sizes: bool,
}

impl Guide {
    pub(crate) fn new(spec: &Spec, parsed: &Parsed, has_sizes: bool) -> Self {
        let mut model = Model { values: parsed.values.clone(), ..Model::default() };
        let mut vertices = Vec::new();
        spec.walk(parsed, |step, at, _| {
            let value = || parsed.values[at];
            let mut note = |part| model.starts.entry(part).or_default().push(at);
            match step {
                Step::Open(List::Values(field)) if field.is_grid() => note(part(&field.lengths[1])),
                Step::Open(List::Rows(field) | List::Values(field)) => {
                    note(part(field));
                    note(part(&field.lengths[0]));
                }
                Step::Open(List::Repeat(repeat)) => note(part(&repeat.times)),
                Step::Open(List::Inline(repeat)) => note(part(&repeat.times)),
                Step::Open(List::Edges(graph)) => {
                    model.graphs.entry(part(graph)).or_default().push(Vec::new())
                }
                Step::Branch => model.branches.push(value() as usize),
                Step::Value(field) => {
                    if field.lengths.is_empty() {
                        note(part(field));
                    }
                    let extent = model.extents.entry(part(field)).or_insert((value(), value()));
                    *extent = (extent.0.min(value()), extent.1.max(value()));
                }
                Step::Vertex(graph) => {
                    vertices.push(value().abs_diff(graph.first) as usize);
                    let edges = model.graphs.get_mut(&part(graph)).and_then(|all| all.last_mut());
                    if let (&[u, v], Some(edges)) = (&vertices[..], edges) {
                        edges.push((u, v));
                        vertices.clear();
                    }
                }
                _ => {}
            }
        });
        model.graphs.values_mut().flatten().for_each(|edges| number_by_search(edges));
        Self { model: model.into(), copied: FxHashMap::default(), scale: (1, 1), has_sizes }
    }

    /// A guide to a case in which the size `from` is `to`.
    pub(crate) fn scaled(&self, from: i64, to: i64) -> Self {
        Self { scale: (from.max(1), to), ..self.clone() }
    }

    /// The index of the next of `count` occurrences. After the last comes the first again.
    fn turn(&mut self, part: Part, count: usize) -> Option<usize> {
        let copied = self.copied.entry(part).or_default();
        *copied += 1;
        (*copied - 1).checked_rem(count)
    }

    fn start(&mut self, part: Part) -> Option<usize> {
        let turn = self.turn(part, self.model.starts.get(&part)?.len())?;
        Some(self.model.starts[&part][turn])
    }

    /// For a field, or for the bounds of a length.
    pub(super) fn size<T>(&mut self, of: &T) -> Option<i64> {
        let (at, (from, to)) = (self.start(part(of))?, self.scale);
        let size = self.model.values[at];
        Some(if size < from / MINOR_SIZE_RATIO {
            size
        } else {
            (i128::from(size) * i128::from(to) / i128::from(from)) as i64
        })
    }

    pub(super) fn branch(&mut self) -> Option<usize> {
        let turn = self.turn(0, self.model.branches.len())?;
        Some(self.model.branches[turn])
    }

    pub(super) fn edges(&mut self, graph: &Graph) -> Option<Vec<Edge>> {
        let turn = self.turn(part(graph), self.model.graphs.get(&part(graph))?.len())?;
        Some(self.model.graphs[&part(graph)][turn].clone())
    }

    pub(super) fn value(&mut self, field: &Field, values: Values<'_>) -> Option<i64> {
        if !self.has_sizes && field.domain.digits() == 0 {
            return Some(values.at(values.rank(self.size(field)?)));
        }
        let at = self.start(part(field))?;
        Some(self.fitted(self.model.extents[&part(field)], self.model.values[at], values))
    }

    /// Values that no longer fit, as indices into a shorter list, shrink as the sizes do.
    fn fitted(&self, (_, greatest): (i64, i64), value: i64, values: Values<'_>) -> i64 {
        let (from, to) = self.scale;
        let scaled = (i128::from(value) * i128::from(to) / i128::from(from)) as i64;
        values.at(values.rank(if greatest > values.greatest() { scaled } else { value }))
    }

    /// The start of a list, or the top left of a grid.
    pub(super) fn cells(
        &mut self,
        field: &Field,
        values: Values<'_>,
        widths: &[usize],
        is_distinct: bool,
    ) -> Option<Vec<i64>> {
        let at = self.start(part(field))?;
        let model = &self.model.values;
        let all = rows(field, model, at)
            .zip(widths)
            .flat_map(|(row, &width)| model[row].iter().take(width));
        let mut cells: Vec<_> = all.copied().collect();
        if cells.len() < widths.iter().sum() {
            return None;
        }
        if !is_distinct {
            let extent = *self.model.extents.get(&part(field))?;
            cells.iter_mut().for_each(|cell| *cell = self.fitted(extent, *cell, values));
        } else if !cells.iter().all(|&cell| values.contains(cell)) {
            let mut order: Vec<_> = (0..cells.len()).collect();
            order.sort_unstable_by_key(|&index| cells[index]);
            order.into_iter().zip(0..).for_each(|(index, rank)| cells[index] = values.at(rank));
        }
        Some(cells)
    }
}

/// Numbers the vertices as a breadth-first search meets them, so that any first few hang together.
fn number_by_search(edges: &mut [Edge]) {
    let mut arcs: Vec<_> = edges.iter().flat_map(|&(u, v)| [(u, v), (v, u)]).collect();
    arcs.sort_unstable();
    let (mut numbers, mut queue, mut done) = (FxHashMap::default(), Vec::new(), 0);
    for &(root, _) in &arcs {
        let mut meet = |vertex, queue: &mut Vec<usize>| {
            numbers.entry(vertex).or_insert_with(|| {
                queue.push(vertex);
                queue.len() - 1
            });
        };
        meet(root, &mut queue);
        while let Some(&vertex) = queue.get(done) {
            let from = arcs[arcs.partition_point(|arc| arc.0 < vertex)..].iter();
            from.take_while(|arc| arc.0 == vertex).for_each(|arc| meet(arc.1, &mut queue));
            done += 1;
        }
    }
    edges.iter_mut().for_each(|edge| *edge = (numbers[&edge.0], numbers[&edge.1]));
}
