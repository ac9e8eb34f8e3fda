//! Writes a block of edges as the spec's `tree` or `graph`.

use super::bounds::Solver;
use super::formula::Notation;
use crate::formula::Expr;
use crate::layout::Layout;

/// `edge` is the first end's field, and `words` are all that is said of the graph.
pub(super) fn statement(
    layout: &Layout,
    notation: &Notation,
    solver: &Solver,
    edge: usize,
    mut words: Vec<&str>,
) -> String {
    let (one, other) = (&solver.bounds[edge], &solver.bounds[edge + 1]);
    let count = layout.rows_of(edge).cloned().unwrap_or(Expr::Dots);
    let lowest_seen =
        layout.fields[edge..edge + 2].iter().flat_map(|field| field.seen.numbers()).min();
    let first =
        one.lows.iter().find_map(Expr::number).or(lowest_seen.map(|it| it.min(1))).unwrap_or(1);
    let after_one =
        other.lows.iter().map(Expr::split_offset).find(|low| low.0 == Some(&Expr::Field(edge)));
    words.extend(after_one.map(|_| "ordered"));
    words.extend(after_one.filter(|low| low.1 > 0).map(|_| "loopless"));
    // Edges that differ as pairs may still join the same vertices, each the other way.
    if words.contains(&"no-repeats") && !words.contains(&"simple") {
        words.extend(["simple"].into_iter().chain(after_one.is_none().then_some("directed")));
    }
    let stated = other.highs.iter().find(|high| high.fields().all(|field| field != edge));
    let seen = layout.fields[edge].seen.ceilings.iter().find(|&&id| {
        layout.is_visible(id, edge)
            && layout.fields[id].blocks.len() + 1 == layout.fields[edge].blocks.len()
    });
    let vertices =
        stated.map(|high| high.clone().plus(1 - first)).or(seen.map(|id| Expr::Field(*id)));
    let is_tree = words.contains(&"tree")
        || (words.contains(&"connected") && vertices == Some(count.clone().plus(1)));
    let (head, rules): (_, &[&str]) = if is_tree {
        words.retain(|&word| word != "directed");
        words.extend(words.contains(&"rooted").then_some("directed"));
        (format!("tree {}", notation.write(&count.plus(1))), &["directed", "ordered"])
    } else {
        let sizes = [vertices.unwrap_or(Expr::Dots), count].map(|size| notation.write(&size));
        let loops = if words.contains(&"simple") { "simple" } else { "loopless" };
        (
            format!("graph {}", sizes.join(" ")),
            &[loops, "connected", "directed", "acyclic", "ordered"],
        )
    };
    let rules = rules.iter().filter(|rule| words.contains(rule)).map(|rule| format!(" {rule}"));
    let start = if first == 1 { String::new() } else { format!(" from {first}") };
    format!("{head}{}{start}", rules.collect::<String>())
}
