//! Finds the rules of a square grid that all samples keep. Statements word these in too many ways.

use super::formula::quoted;
use crate::formula::Expr;
use crate::grids::are_symmetric;
use crate::layout::{Grid, Layout, Shape};

/// Fewer rows than this may keep a rule by chance.
const FEWEST_ROWS: usize = 3;
/// What stands for no link.
const BLANKS: [&str; 2] = ["0", "N"];

/// The spec's words for a grid of distances or links, each after a space.
pub(super) fn rules(layout: &Layout, field: usize) -> String {
    let grids = layout.grids(field);
    let is_square = |grid: &Grid| grid.iter().all(|row| row.len() == grid.len());
    if !has_square_form(layout, field) || !grids.iter().all(is_square) {
        return String::new();
    }
    let cells = || {
        grids.iter().flat_map(|grid| {
            let places = (0..grid.len()).flat_map(|row| (0..grid.len()).map(move |at| (row, at)));
            places.map(|(row, column)| (row == column, grid[row][column]))
        })
    };
    let is_blank = |blank: &&str| cells().all(|cell| !cell.0 || cell.1 == *blank);
    let Some(blank) = BLANKS.into_iter().find(is_blank) else { return String::new() };
    let others: Vec<_> = cells().filter(|cell| !cell.0).map(|cell| cell.1).collect();
    let filled = others.iter().filter(|cell| **cell != blank).count();
    let is_symmetric = are_symmetric(&grids);
    let is_telling = grids.iter().any(|grid| grid.len() >= FEWEST_ROWS) && filled > 0;
    let blank = if layout.fields[field].is_text { quoted(blank) } else { blank.into() };
    match (is_telling, is_symmetric) {
        (true, true) => format!(" symmetric diagonal({blank})"),
        (true, false) if 2 * filled > others.len() => format!(" diagonal({blank})"),
        _ => String::new(),
    }
}

fn has_square_form(layout: &Layout, field: usize) -> bool {
    let Some(rows @ Expr::Field(size)) = layout.rows_of(field) else { return false };
    match &layout.fields[field].shape {
        Shape::List(length) | Shape::Word(length) => length == rows,
        _ => layout.fields[field].seen.lengths == [*size],
    }
}
