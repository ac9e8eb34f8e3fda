//! What happens on a grid, in terms of the rules alone.
//!
//! Cases are chosen for these behaviours and not for the catalogue's mistakes, because most real
//! bugs are not in the catalogue.

use crate::grid::{Cell, Grid, LARGEST_FISH, MAX_SIDE, SHARK, WATER};
use crate::solvers::bitboard::{self, Cells};
use crate::solvers::{RawMeal, scan};

/// A kind of behaviour. Each kind has values below [`VALUES`], and each value is one to cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Side,
    /// The shark's first cell, as `row * 20 + column`.
    Start,
    /// The corner, edge or middle where the shark starts, and whether the grid is the largest.
    StartZone,
    /// A cell where it eats, as `row * 20 + column`.
    MealAt,
    /// The length of one trip, which is the way from one meal to the next.
    Trip,
    /// By how many steps a trip exceeds the Manhattan distance.
    Detour,
    /// The size of a fish that is eaten.
    Prey,
    /// The sizes of a fish and of the shark that eats it, and whether that meal grows the shark.
    Pairing,
    /// The size of the shark at a meal beyond the walls that first held it.
    BeyondWall,
    /// How many fish are equally near, if more than one.
    Tie,
    /// How many of them are in the top row, if more than one.
    TieInRow,
    /// Where the winner of a tie and the runner-up lie, seen from the shark and from each other.
    TieShape,
    /// How many rows and columns lie between the two.
    TieSpread,
    /// Which of the two is larger or needs a detour, and whether the meal grows the shark.
    TieStakes,
    /// The directions in which the shortest ways to the two fish set out. Only for the first tie
    /// that involves a detour, and whose runner-up is in the same row or further left.
    TieSteps,
    /// How many meals there are in all.
    Meals,
    /// The shark's last size.
    Size,
    /// How many edible fish are left out of reach, if any.
    Stranded,
    /// Whether smaller, equal and larger fish are left, and whether the shark ate and grew.
    Ending,
    /// The answer, in units of [`TOTAL_UNIT`].
    Total,
    /// The number of binary digits in the sum, over all meals, of the edible fish: the work of a
    /// method that searches once for each fish.
    Work,
    /// The cells within reach at the start, in twenties: the work of a search that revisits cells.
    OpenWater,
}

const KINDS: usize = Kind::OpenWater as usize + 1;
const VALUES: usize = 512;
const WORDS: usize = VALUES / 64;
pub(crate) const TOTAL_UNIT: usize = 50;

/// How many behaviours there are, as numbered by [`Behaviours::numbers`].
pub(crate) const BEHAVIOURS: usize = KINDS * VALUES;

impl Kind {
    /// Whether the behaviour with this number is of this kind.
    pub(crate) fn includes(self, number: usize) -> bool {
        number / VALUES == self as usize
    }

    pub(crate) fn number(self, value: usize) -> usize {
        self as usize * VALUES + value.min(VALUES - 1)
    }
}

/// The set of behaviours that one grid shows.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Behaviours([[u64; WORDS]; KINDS]);

impl Behaviours {
    pub(crate) fn of(grid: &Grid) -> Self {
        let mut recorder = Recorder::new(grid);
        let total = bitboard::solve(grid, |meal, nearest| recorder.meal(meal, nearest));
        recorder.finish(total as usize)
    }

    /// Each behaviour as a number below [`BEHAVIOURS`].
    pub(crate) fn numbers(&self) -> impl Iterator<Item = usize> {
        set_bits(self.0.as_flattened())
    }

    /// The values of one kind, in rising order.
    pub(crate) fn values(&self, kind: Kind) -> impl Iterator<Item = usize> {
        set_bits(&self.0[kind as usize])
    }

    /// The largest value of one kind, or 0.
    pub(crate) fn most(&self, kind: Kind) -> usize {
        self.values(kind).last().unwrap_or(0)
    }

    fn add(&mut self, kind: Kind, value: usize) {
        let value = value.min(VALUES - 1);
        self.0[kind as usize][value / 64] |= 1 << (value % 64);
    }
}

fn set_bits(words: &[u64]) -> impl Iterator<Item = usize> {
    words.iter().enumerate().filter(|(_, word)| **word != 0).flat_map(|(index, &word)| {
        let rest =
            std::iter::successors(Some(word), |word| Some(word & (word - 1)).filter(|&w| w != 0));
        rest.map(move |word| index * 64 + word.trailing_zeros() as usize)
    })
}

/// Packs digits of mixed bases, given as (digit, base), into one value.
fn pack<const N: usize>(digits: [(usize, usize); N]) -> usize {
    digits.iter().fold(0, |value, &(digit, base)| value * base + digit.min(base - 1))
}

fn flag(set: bool) -> (usize, usize) {
    (set.into(), 2)
}

fn compare<T: Ord>(a: T, b: T) -> (usize, usize) {
    ((a.cmp(&b) as isize + 1) as usize, 3)
}

/// Follows the shark from meal to meal.
struct Recorder<'a> {
    grid: &'a Grid,
    seen: Behaviours,
    /// The cells within reach at size 2, a bit mask for each row.
    first_reach: [u32; MAX_SIDE],
    /// How many cells hold each value.
    left: [usize; SHARK as usize + 1],
    here: Cell,
    size: u8,
    meals: usize,
    work: usize,
}

impl<'a> Recorder<'a> {
    fn new(grid: &'a Grid) -> Self {
        let mut left = [0; SHARK as usize + 1];
        grid.cells().iter().for_each(|&value| left[usize::from(value)] += 1);
        let (here, side) = (grid.shark(), grid.side());
        let zone = |at| (usize::from(at > 0) + usize::from(at == side - 1), 3);
        let first_reach = first_reach(grid, here);
        let mut seen = Behaviours([[0; WORDS]; KINDS]);
        seen.add(Kind::Side, side);
        seen.add(Kind::Start, here.row * MAX_SIDE + here.column);
        seen.add(
            Kind::StartZone,
            pack([zone(here.row), zone(here.column), flag(side == MAX_SIDE)]),
        );
        seen.add(
            Kind::OpenWater,
            first_reach.iter().map(|row| row.count_ones() as usize).sum::<usize>() / 20,
        );
        Self { grid, seen, first_reach, left, here, size: 2, meals: 0, work: 0 }
    }

    fn meal(&mut self, RawMeal { cell, distance, size }: RawMeal, nearest: &Cells) {
        let (distance, fish) = (distance as usize, usize::from(self.grid.get(cell)));
        let grows = flag(size > self.size);
        self.seen.add(Kind::MealAt, cell.row * MAX_SIDE + cell.column);
        self.seen.add(Kind::Trip, distance);
        self.seen.add(Kind::Detour, distance - self.here.manhattan(cell));
        self.seen.add(Kind::Prey, fish);
        self.seen.add(Kind::Pairing, pack([(fish, 7), (self.size.into(), 11), grows]));
        if self.first_reach[cell.row] >> cell.column & 1 == 0 {
            self.seen.add(Kind::BeyondWall, self.size.min(LARGEST_FISH + 1).into());
        }
        self.tie(cell, distance, grows, nearest);
        self.work += self.edible();
        self.left[fish] -= 1;
        (self.here, self.size, self.meals) = (cell, size, self.meals + 1);
    }

    fn tie(&mut self, winner: Cell, distance: usize, grows: (usize, usize), nearest: &Cells) {
        let here = self.here;
        let rows = winner.row..self.grid.side().min(here.row + distance + 1);
        let count: u32 = rows.clone().map(|row| nearest.row(row).count_ones()).sum();
        let others = |row| nearest.row(row) & !(u32::from(row == winner.row) << winner.column);
        let Some(row) = rows.into_iter().find(|&row| others(row) != 0) else { return };
        let second = Cell { row, column: others(row).trailing_zeros() as usize };
        self.seen.add(Kind::Tie, count as usize);
        if row == winner.row {
            self.seen.add(Kind::TieInRow, nearest.row(row).count_ones() as usize);
        }
        let same_row = flag(row == winner.row);
        let has_detour = distance > here.manhattan(winner).min(here.manhattan(second));
        let is_contest = row == winner.row || second.column < winner.column;
        if has_detour && is_contest && self.seen.values(Kind::TieSteps).next().is_none() {
            let [one, other] = [winner, second].map(|fish| (self.first_steps(fish, distance), 16));
            self.seen.add(Kind::TieSteps, pack([one, other, same_row]));
        }
        let shape = [
            compare(winner.row, here.row),
            compare(winner.column, here.column),
            compare(second.row, here.row),
            compare(second.column, here.column),
            compare(winner.column, second.column),
            same_row,
        ];
        let stakes = [
            compare(self.grid.get(winner), self.grid.get(second)),
            compare(here.manhattan(winner), here.manhattan(second)),
            flag(distance > here.manhattan(winner).max(here.manhattan(second))),
            (distance.ilog2() as usize, 4),
            same_row,
            grows,
        ];
        let across = (MAX_SIDE + winner.column - second.column) / 4;
        self.seen.add(Kind::TieSpread, pack([(across, 10), (second.row - winner.row, 3)]));
        self.seen.add(Kind::TieShape, pack(shape));
        self.seen.add(Kind::TieStakes, pack(stakes));
    }

    /// One bit for each direction in which a shortest way to `fish` sets out.
    fn first_steps(&self, fish: Cell, distance: usize) -> usize {
        // Eaten fish are passable anyway, but the start is not.
        let mut sea = self.grid.clone();
        sea.set(sea.shark(), WATER);
        let table = scan::distances(&sea, fish, self.size);
        let onward = self
            .here
            .neighbours(sea.side())
            .filter(|&next| usize::from(table[sea.index(next)]) < distance);
        let direction =
            |next: Cell| 2 * usize::from(next > self.here) + usize::from(next.row == self.here.row);
        onward.map(|next| 1 << direction(next)).sum()
    }

    fn edible(&self) -> usize {
        self.left[1..usize::from(self.size.min(LARGEST_FISH + 1))].iter().sum()
    }

    fn finish(mut self, total: usize) -> Behaviours {
        let (size, stranded) = (usize::from(self.size), self.edible());
        let any_left =
            |from: usize, to: usize| flag((from..=to.min(6)).any(|fish| self.left[fish] > 0));
        let ending = [
            flag(stranded > 0),
            any_left(size, size),
            any_left(size + 1, 6),
            flag(total == 0),
            flag(size > 2),
        ];
        self.seen.add(Kind::Ending, pack(ending));
        if stranded > 0 {
            self.seen.add(Kind::Stranded, stranded);
        }
        self.seen.add(Kind::Meals, self.meals);
        self.seen.add(Kind::Size, size);
        self.seen.add(Kind::Total, total / TOTAL_UNIT);
        self.seen.add(Kind::Work, (self.work + 1).ilog2() as usize);
        self.seen
    }
}

fn first_reach(grid: &Grid, start: Cell) -> [u32; MAX_SIDE] {
    let mut open = [0; MAX_SIDE];
    for (mask, row) in open.iter_mut().zip(grid.rows()) {
        *mask = row
            .iter()
            .rev()
            .fold(0, |mask, value| mask << 1 | u32::from((WATER..=2).contains(value)));
    }
    let mut reach = [0u32; MAX_SIDE];
    reach[start.row] = 1 << start.column;
    loop {
        let before = reach;
        for row in (0..grid.side()).chain((0..grid.side()).rev()) {
            let beside = reach[row.saturating_sub(1)] | reach[(row + 1).min(grid.side() - 1)];
            reach[row] |= (beside | reach[row] << 1 | reach[row] >> 1) & open[row];
        }
        if reach == before {
            return reach;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_grid_shows_its_tie_its_detour_and_its_stranded_fish() {
        let seen = Behaviours::of(&"4\n9 0 2 6\n3 0 0 6\n1 0 1 6\n6 6 6 1\n".parse().unwrap());
        let values = |kind| seen.values(kind).collect::<Vec<_>>();
        assert_eq!(values(Kind::Trip), [2, 4]);
        assert_eq!(values(Kind::Detour), [0, 2]);
        assert_eq!(values(Kind::TieInRow), [2]);
        assert_eq!(values(Kind::Stranded), [1]);
        assert_eq!((values(Kind::Meals), values(Kind::Size)), (vec![3], vec![3]));
    }
}
