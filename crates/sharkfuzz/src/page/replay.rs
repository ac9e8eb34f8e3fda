//! A story as the page replays it, with every judgement that needs the rules already made.

use std::collections::BTreeMap;

use serde::Serialize;
use sharkfuzz_shark::{Cell, Meal, Route, Routes, Standing};

use crate::locale::word;
use crate::text::visible;

/// Row and column.
type Place = [usize; 2];

#[derive(Serialize)]
pub(super) struct Replay {
    /// The size of the fish in each cell, or 0.
    sea: Vec<Vec<u8>>,
    start: Place,
    /// What a fish is to a shark: by the size of the shark, then by the size of the fish.
    standings: BTreeMap<u8, Vec<&'static str>>,
    right: Course,
    mistaken: Option<Departure>,
    /// The source of a second route that turned out to be the right one.
    agrees: Option<String>,
}

/// A mistaken route, and where it leaves the right one.
#[derive(Serialize)]
struct Departure {
    course: Course,
    source: String,
    meal: usize,
    rule: String,
}

/// Seconds travel as text, because a wrong program's may not fit a JavaScript number.
#[derive(Serialize)]
struct Course {
    size: u8,
    meals: Vec<Trip>,
    answer: String,
}

#[derive(Serialize)]
struct Trip {
    cell: Place,
    fish: u8,
    distance: String,
    time: String,
    size: u8,
    path: Vec<Place>,
    nearest: Vec<Place>,
}

impl Replay {
    pub(super) fn of(story: &Routes) -> Self {
        let start = place(&story.grid.shark());
        let mut sea: Vec<_> = story.grid.rows().map(<[u8]>::to_vec).collect();
        sea[start[0]][start[1]] = 0;

        let other = story.other.as_ref();
        let largest_fish = sea.iter().flatten().copied().max().unwrap_or_default();
        let standings = (other.iter().map(|other| &other.route).chain([&story.right]))
            .flat_map(|route| (0..=route.meals.len()).map(|meal| route.size_before(meal)))
            .map(|shark| (shark, (0..=largest_fish).map(|fish| standing(fish, shark)).collect()))
            .collect();
        let mistaken = other.and_then(|other| {
            let parting = other.divergence.clone()?;
            let (course, source) = (Course::of(&other.route), visible(&word(other.source.clone())));
            Some(Departure { course, source, meal: parting.meal, rule: word(parting.rule) })
        });
        let agrees =
            other.filter(|_| mistaken.is_none()).map(|other| visible(&word(other.source.clone())));
        Self { sea, start, standings, right: Course::of(&story.right), mistaken, agrees }
    }
}

impl Course {
    fn of(route: &Route) -> Self {
        let meals = route.meals.iter().map(Trip::of).collect();
        Self { size: route.start_size, meals, answer: route.answer.to_string() }
    }
}

impl Trip {
    fn of(meal: &Meal) -> Self {
        Self {
            cell: place(&meal.cell),
            fish: meal.fish,
            distance: meal.distance.to_string(),
            time: meal.time.to_string(),
            size: meal.size,
            path: meal.path.iter().map(place).collect(),
            nearest: meal.nearest.iter().map(place).collect(),
        }
    }
}

fn place(cell: &Cell) -> Place {
    [cell.row, cell.column]
}

fn standing(fish: u8, shark: u8) -> &'static str {
    match Standing::of(fish, shark) {
        _ if fish == 0 => "water",
        Standing::Edible => "edible",
        Standing::Passable => "passable",
        Standing::Wall => "wall",
    }
}
