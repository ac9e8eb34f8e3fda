//! Where a route leaves the right one, and which rule decides there.

use crate::route::{Meal, Route};

/// The first difference between the right route and another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parting {
    /// How many meals the two have in common. The next one differs, or only one route has it.
    pub meal: usize,
    /// What the other route does there, and the rule that it breaks.
    pub rule: String,
}

impl Route {
    /// Where `other` first leaves this route, which must be the right one.
    pub fn parting(&self, other: &Self) -> Option<Parting> {
        let key = |meal: &Meal| (meal.cell, meal.distance, meal.size);
        let meal =
            self.meals.iter().zip(&other.meals).take_while(|(a, b)| key(a) == key(b)).count();
        let size = self.size_before(meal);
        let rule = match (self.meals.get(meal), other.meals.get(meal)) {
            (None, None) if self.answer == other.answer => return None,
            (None, None) => format!(
                "It eats the right meals, which take {} s, but answers {}. The answer is the time \
                 at the last meal.",
                self.answer, other.answer
            ),
            (Some(right), None) => format!(
                "It stops, but the fish of size {} at {} is {} away. The shark goes on while it \
                 can reach a smaller fish.",
                right.fish,
                right.cell,
                steps(right.path.len())
            ),
            (Some(right), Some(wrong)) if right.cell == wrong.cell => same_fish(right, wrong),
            (right, Some(wrong)) => other_fish(right, wrong, size),
        };
        Some(Parting { meal, rule })
    }
}

fn same_fish(right: &Meal, wrong: &Meal) -> String {
    if right.distance != wrong.distance {
        return format!(
            "It counts {} s for the way to {}, but the shortest path takes {}.",
            wrong.distance,
            wrong.cell,
            steps(right.path.len())
        );
    }
    format!(
        "After the meal at {} its size is {}, not {}. The shark grows by one after as many meals \
         as its size.",
        wrong.cell, wrong.size, right.size
    )
}

fn other_fish(right: Option<&Meal>, wrong: &Meal, size: u8) -> String {
    let why = match right {
        _ if wrong.fish == 0 => "where there is no fish".to_owned(),
        _ if wrong.fish >= size => {
            format!("but a shark of size {size} cannot eat a fish of size {}", wrong.fish)
        }
        Some(right) if right.path.len() == wrong.path.len() => format!(
            "but {} is just as near ({}), and among equals the {} wins",
            right.cell,
            steps(right.path.len()),
            if right.cell.row < wrong.cell.row { "topmost" } else { "leftmost of the top row" }
        ),
        Some(right) if !wrong.path.is_empty() => format!(
            "{} away, but {} is only {} away, and the shortest path wins",
            steps(wrong.path.len()),
            right.cell,
            steps(right.path.len())
        ),
        _ => "but larger fish block every way there".to_owned(),
    };
    let instead = if right.is_none() { " The shark should stop here." } else { "" };
    format!("It goes to {}, {why}.{instead}", wrong.cell)
}

fn steps(count: usize) -> String {
    format!("{count} step{}", if count == 1 { "" } else { "s" })
}
