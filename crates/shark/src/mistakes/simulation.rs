//! One plain simulation of the rules, with a place at each step for a quirk to go wrong.

use super::quirk::Quirk::*;
use super::quirk::{Part, Quirks};
use super::search::{Search, Step};
use super::state::State;
use crate::grid::{Cell, Grid};
use crate::solvers::RawMeal;

/// With each meal comes a function that gives the steps to it.
pub(crate) fn solve(
    grid: &Grid,
    quirks: Quirks,
    mut on_meal: impl FnMut(RawMeal, &dyn Fn() -> Vec<Step>),
) -> i64 {
    let (mut state, quirks) = (State::new(grid, quirks), quirks.table());
    let mut time = 0;
    // A fish that is never removed would be eaten for ever, were it not for the count of fish.
    for _ in 0..if quirks[Part::Removal] == FishStays { grid.fish() } else { usize::MAX } {
        let search = Search::new(&state);
        let Some(prey) = search.best else {
            return match quirks[Part::Ending] {
                ZeroWhenStuck if state.edible().next().is_some() => 0,
                LastSearchCounted(extra) => time + i64::from(search.deepest) + extra,
                _ => time,
            };
        };
        let length = match (quirks[Part::Choice], quirks[Part::Time]) {
            (Manhattan { counts: true, .. }, _) | (_, Manhattan { .. }) => {
                state.manhattan(prey.cell)
            }
            _ => prey.distance,
        };
        let distance = match quirks[Part::Time] {
            TripsOffBy(error) => length + error,
            CountsMeals => 1,
            PopsUntilFound(_) => search.pops[0],
            PopsUntilTaken(_) => search.pops[1],
            _ => length,
        };
        time = if quirks[Part::Time] == LastTripOnly { distance } else { time + distance };
        search.keep_marks(prey, &mut state);
        state.eat(prey.cell);
        let cell = Cell { row: prey.cell.row - 1, column: prey.cell.column - 1 };
        let steps = || search.steps_to(prey.cell, &state);
        on_meal(RawMeal { cell, distance, size: state.size }, &steps);
    }
    time
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Builtin, Generator};

    #[test]
    fn without_a_departure_the_simulation_is_right() {
        let generator = Generator::new(2);
        for grid in (0..400).map(|index| generator.grid(index)) {
            let route = Builtin::mistaken(Right.into()).route(&grid);
            assert_eq!(route, Builtin::default().route(&grid), "{grid:?}");
        }
    }
}
