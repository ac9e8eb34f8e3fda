//! How often each behaviour has been shown, and so what a new grid would add.

use super::maze::LONGEST_TRIP;
use crate::behaviour::{BEHAVIOURS, Behaviours, Kind};

/// What a behaviour that nothing has shown yet is worth.
const FIRST_SIGHT: u32 = 1 << 20;

#[derive(Clone)]
pub(super) struct Coverage {
    worth: Vec<u32>,
}

impl Default for Coverage {
    fn default() -> Self {
        // Chance soon covers the places of meals, but seldom long trips or hard ties.
        let worth = |number| match number {
            _ if [Kind::Trip, Kind::TieSteps, Kind::TieSpread]
                .iter()
                .any(|kind| kind.includes(number)) =>
            {
                8 * FIRST_SIGHT
            }
            _ if Kind::MealAt.includes(number) => FIRST_SIGHT / 16,
            _ => FIRST_SIGHT,
        };
        Self { worth: (0..BEHAVIOURS).map(worth).collect() }
    }
}

impl Coverage {
    /// A behaviour loses nearly all its worth when first shown, and a quarter each later time.
    pub(super) fn add(&mut self, behaviours: &Behaviours) {
        for number in behaviours.numbers() {
            self.worth[number] = (self.worth[number] / 4 * 3).min(FIRST_SIGHT / 8);
        }
    }

    pub(super) fn novelty(&self, behaviours: &Behaviours) -> u64 {
        behaviours.numbers().map(|number| u64::from(self.worth[number])).sum()
    }

    /// The lengths that no trip has had yet, in rising order.
    pub(super) fn missing_trips(&self) -> Vec<usize> {
        (1..=LONGEST_TRIP)
            .filter(|&steps| self.worth[Kind::Trip.number(steps)] > FIRST_SIGHT)
            .collect()
    }
}
