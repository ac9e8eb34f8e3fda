//! Draws a grid with the order of its meals.

use anstyle::Style;
use sharkfuzz_shark::{Cell, Grid, Meal, Route};

use super::diff;
use super::screen::{BAD, COLUMNS, FAINT, GOOD, MARGIN, STRONG, Screen, paint};
use crate::story::{Mistaken, Story};

const GAP: usize = 6;

/// The lines of one drawing, all of one width.
struct Drawing {
    lines: Vec<String>,
    width: usize,
}

/// The output of `solve --trace`, but for the answer.
pub(crate) fn trace(story: &Story, route: &Route) -> String {
    let mut screen = Screen::default();
    draw(&mut screen, story);
    screen.line("");
    if !route.meals.is_empty() {
        screen.line(&paint(STRONG, "meal  cell      fish  distance  size   time"));
    }
    for (Meal { cell, fish, distance, size, time, .. }, number) in route.meals.iter().zip(1..) {
        screen.line(&format!(
            "{number:>4}  {:<8}  {fish:>4}  {distance:>8}  {size:>4}  {time:>5}",
            cell.to_string()
        ));
    }
    parting(&mut screen, story, true);
    screen.0
}

/// The right order of meals, and beside it the mistaken one if that differs and fits.
pub(super) fn draw(screen: &mut Screen, story: &Story) {
    let cells = |route: &Route| route.meals.iter().map(|meal| meal.cell).collect::<Vec<_>>();
    let right = Drawing::new(&story.grid, &story.right, "right", usize::MAX);
    let wrong = story
        .mistaken
        .as_ref()
        .filter(|mistaken| cells(&mistaken.route) != cells(&story.right))
        .map(|mistaken| {
            Drawing::new(
                &story.grid,
                &mistaken.route,
                "yours",
                mistaken.parting.as_ref().map_or(usize::MAX, |parting| parting.meal),
            )
        });
    let legend = "S start, 1 2 3 meals in order, # fish not eaten, . water";
    screen.rows("Meals", [paint(FAINT, legend)]);
    let (lines, width) =
        match wrong.filter(|wrong| MARGIN + right.width + GAP + wrong.width <= COLUMNS) {
            Some(wrong) => (
                right
                    .lines
                    .iter()
                    .zip(wrong.lines)
                    .map(|(a, b)| format!("{a}{:GAP$}{b}", ""))
                    .collect(),
                0,
            ),
            None => (right.lines, right.width),
        };
    let indent = if MARGIN + width <= COLUMNS { MARGIN } else { 0 };
    lines.iter().for_each(|line: &String| screen.line(&format!("{:indent$}{line}", "")));
}

/// The meal where the two routes part, the rule that decides it, and perhaps the diff of the meals.
pub(super) fn parting(screen: &mut Screen, story: &Story, with_diff: bool) {
    let Some(Mistaken { route, parting: Some(parting), .. }) = &story.mistaken else { return };
    let both_ended = parting.meal == route.meals.len() && parting.meal == story.right.meals.len();
    screen.paragraph(
        &if both_ended { "The end".into() } else { format!("Meal {}", parting.meal + 1) },
        &parting.rule,
    );
    if with_diff {
        let line = |route: &Route| match route.meals.get(parting.meal) {
            Some(Meal { cell, distance, size, time, .. }) => {
                format!("eats at {cell}: distance {distance}, size {size}, time {time}")
            }
            None => format!("stops, and answers {}", route.answer),
        };
        screen.rows("", diff::lines(&[line(&story.right)], &[line(route)]));
    }
}

impl Drawing {
    /// Meals from number `wrong_from` on are marked as wrong.
    fn new(grid: &Grid, route: &Route, title: &str, wrong_from: usize) -> Self {
        let digits = route.meals.len().max(grid.side() - 1).to_string().len();
        let pitch = digits + if grid.side() <= 9 { 2 } else { 1 };
        // The fullest grids take the whole screen, and leave no room for the numbers of the rows.
        let label = [title.len(), 2, 0]
            .into_iter()
            .find(|label| label + pitch * grid.side() <= COLUMNS)
            .unwrap_or(0);
        let start = grid.shark();
        let mark = |cell: Cell, value: u8| -> (Style, String) {
            match route.meals.iter().position(|meal| meal.cell == cell) {
                Some(meal) => (if meal < wrong_from { GOOD } else { BAD }, (meal + 1).to_string()),
                None if cell == start => (STRONG, "S".into()),
                None if value == 0 => (FAINT, ".".into()),
                None => (Style::new(), "#".into()),
            }
        };
        let heading = |style, text: &str| {
            paint(style, &format!("{:>label$}", if text.len() <= label { text } else { "" }))
        };
        let columns: String = (0..grid.side()).map(|column| format!("{column:>pitch$}")).collect();
        let mut lines = vec![heading(STRONG, title) + &paint(FAINT, &columns)];
        for (row, values) in grid.rows().enumerate() {
            let marks =
                values.iter().enumerate().map(|(column, &value)| mark(Cell { row, column }, value));
            let marks: String =
                marks.map(|(style, text)| paint(style, &format!("{text:>pitch$}"))).collect();
            lines.push(heading(FAINT, &row.to_string()) + &marks);
        }
        Self { lines, width: label + pitch * grid.side() }
    }
}
