//! Grids that are mazes of floor and wall.

use sharkfuzz_core::Random;

use crate::values::Values;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Terrain {
    /// One way that winds from the first cell to the last, so that paths are as long as they can be.
    Corridor,
    /// So few walls that there are very many paths.
    Scattered,
}

impl Terrain {
    /// The cells of some rows of a grid, given as the index and the width of each.
    pub(super) fn cells(
        self,
        rows: impl Iterator<Item = (usize, usize)>,
        height: usize,
        [floor, wall]: [i64; 2],
        random: &mut Random,
    ) -> Vec<i64> {
        let mut cells = Vec::new();
        for (row, width) in rows {
            for column in 0..width {
                let (is_last_row, is_last_column) = (row + 1 == height, column + 1 == width);
                let is_wall = match self {
                    Self::Corridor if row % 2 == 0 || is_last_row => false,
                    Self::Corridor if row % 4 == 1 => !is_last_column,
                    Self::Corridor => column > 0,
                    Self::Scattered => {
                        row + column > 0 && !(is_last_row && is_last_column) && random.chance(8)
                    }
                };
                cells.push(if is_wall { wall } else { floor });
            }
        }
        cells
    }
}

/// The two cells of a corridor that are furthest apart.
pub(super) fn ends_of_corridor(widths: &[usize]) -> [usize; 2] {
    let (cells, last_width) = (widths.iter().sum::<usize>(), widths.last().map_or(0, |it| *it));
    let ends_on_left = matches!(widths.len() % 4, 0 | 3);
    [0, cells.saturating_sub(if ends_on_left { last_width.max(1) } else { 1 })]
}

/// The likeliest floor and wall among some symbols, or the other way round.
pub(super) fn floor_and_wall(symbols: Values<'_>, is_inverted: bool) -> [i64; 2] {
    let (dot, hash) = ('.' as i64, '#' as i64);
    let floor = if symbols.contains(dot) { dot } else { symbols.least() };
    let wall =
        [hash, symbols.greatest()].into_iter().find(|&it| it != floor && symbols.contains(it));
    let wall = wall.unwrap_or(symbols.least());
    if is_inverted { [wall, floor] } else { [floor, wall] }
}
