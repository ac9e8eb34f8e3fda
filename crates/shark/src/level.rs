//! Numbering every small grid, for exhaustive runs and proofs of minimality.

use crate::grid::{Grid, LARGEST_FISH, MIN_SIDE, SHARK};

/// The largest N whose grids can all be run: N = 4 has 7.6 × 10¹³.
pub(crate) const LARGEST_SMALL_SIDE: usize = 3;

/// All the grids with one N and one number of fish.
pub(crate) struct Level {
    side: usize,
    fish: usize,
    /// Fish of sizes 1 to this are used.
    sizes: usize,
    /// Each choice of the cells that hold fish, as bits over the cells other than the shark's.
    layouts: Vec<u16>,
}

impl Level {
    /// The levels of N = 2 and N = 3, in the order of shrinking.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let levels =
            |side| (0..side * side).map(move |fish| Self::new(side, fish, LARGEST_FISH.into()));
        (MIN_SIDE..=LARGEST_SMALL_SIDE).flat_map(levels)
    }

    fn new(side: usize, fish: usize, sizes: usize) -> Self {
        let layouts =
            (0..1 << (side * side - 1)).filter(|bits: &u16| bits.count_ones() as usize == fish);
        Self { side, fish, sizes, layouts: layouts.collect() }
    }

    /// The same level without the largest sizes. With two fish, say, the shark never gets past a 3,
    /// so 4, 5 and 6 play just as 3 does.
    pub(crate) fn without_spare_sizes(&self) -> Self {
        let wall = match self.fish {
            0..=2 => 3,
            3..=5 => 4,
            _ => 5,
        };
        Self::new(self.side, self.fish, wall)
    }

    /// As [`Grid::level`].
    pub(crate) fn key(&self) -> (usize, usize) {
        (self.side, self.fish)
    }

    pub(crate) fn len(&self) -> usize {
        self.side * self.side * self.layouts.len() * self.sizes.pow(self.fish as u32)
    }

    /// The grid with this number, which is below [`len`](Self::len).
    pub(crate) fn grid(&self, number: usize) -> Grid {
        let mut rest = number as u32;
        let mut digit = |base: usize| {
            let digit = rest % base as u32;
            rest /= base as u32;
            digit as usize
        };
        let (shark, layout) =
            (digit(self.side * self.side), self.layouts[digit(self.layouts.len())]);
        let mut grid = Grid::blank(self.side);
        let cells = grid.cells_mut();
        for other in (0..cells.len() - 1).filter(|other| layout >> other & 1 == 1) {
            cells[other + usize::from(other >= shark)] = digit(self.sizes) as u8 + 1;
        }
        cells[shark] = SHARK;
        grid
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_levels_hold_every_grid_once() {
        let of_side = |side| Level::all().filter(move |level| level.side == side);
        assert_eq!(of_side(3).map(|level| level.len()).sum::<usize>(), 51_883_209);
        let grids =
            of_side(2).flat_map(|level| (0..level.len()).map(move |number| level.grid(number)));
        let legal: HashSet<Grid> = grids.map(|grid| grid.to_string().parse().unwrap()).collect();
        assert_eq!(legal.len(), 1372);
    }
}
