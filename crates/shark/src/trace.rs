//! Reads the `meal ROW COLUMN [TIME [SIZE]]` lines that a program prints on stderr.

use crate::Builtin;
use crate::grid::{Cell, Grid, WATER};
use crate::route::{Ending, Route, RouteBuilder};

/// Stands in a very long stderr for the part that was not kept.
const CUT: &str = "[...]";

/// A statement that prints one line of a trace, in the language that a file's name suggests.
pub fn trace_statement(file: &str) -> &'static str {
    match file.rsplit('.').next().unwrap_or_default().to_ascii_lowercase().as_str() {
        "c" | "cc" | "cpp" | "cxx" | "c++" => {
            r#"fprintf(stderr, "meal %d %d %d %d\n", row, col, time, size);"#
        }
        "py" => r#"print("meal", row, col, time, size, file=sys.stderr)"#,
        "java" => r#"System.err.printf("meal %d %d %d %d%n", row, col, time, size);"#,
        "kt" => r#"System.err.println("meal $row $col $time $size")"#,
        "js" | "cjs" | "mjs" | "ts" => "console.error(`meal ${row} ${col} ${time} ${size}`);",
        "go" => r#"fmt.Fprintln(os.Stderr, "meal", row, col, time, size)"#,
        "rs" => r#"eprintln!("meal {row} {col} {time} {size}");"#,
        _ => "meal ROW COLUMN TIME SIZE",
    }
}

impl Route {
    /// The route of a program that prints `meal ROW COLUMN [TIME [SIZE]]` lines on stderr, if it
    /// printed any. Places may count from 0 or from 1: the reading that stays right longer is taken.
    pub fn from_trace(grid: &Grid, stderr: &str) -> Option<Self> {
        read(grid, stderr, Ending::Stops)
    }
}

/// `ending` is how the program ended. If `stderr` was cut, only the part before the cut is read.
pub(crate) fn read(grid: &Grid, stderr: &str, mut ending: Ending) -> Option<Route> {
    let mut lines: Vec<_> = stderr.lines().collect();
    if let Some(cut) = lines.iter().position(|&line| line == CUT) {
        // The cut may fall inside the line before it, and make `meal 3 12` into `meal 3 1`.
        lines.truncate(cut.saturating_sub(1));
        ending = Ending::Unknown;
    } else if ending != Ending::Stops && !stderr.ends_with('\n') {
        lines.pop();
    }
    // One meal more than there are cells is enough to show that a route is wrong.
    let meals: Vec<_> =
        lines.into_iter().filter_map(numbers).take(grid.cells().len() + 1).collect();
    let right = Builtin::default().route(grid);
    let merit = |route: &Route| {
        let agreed = route.meals.iter().zip(&right.meals).take_while(|(a, b)| a.cell == b.cell);
        (agreed.count(), route.meals.iter().filter(|meal| meal.fish != WATER).count())
    };
    let readings = [1, 0].into_iter().filter_map(|base| follow(grid, &meals, base));
    let route = readings.filter(|route| !route.meals.is_empty()).max_by_key(merit)?;
    Some(Route { ending, ..route })
}

fn numbers(line: &str) -> Option<Vec<i64>> {
    let words = line.trim().strip_prefix("meal ")?.split_whitespace();
    let numbers: Vec<_> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    (2..=4).contains(&numbers.len()).then_some(numbers)
}

/// What a line leaves out is filled in by the rules. Rows and columns count from `base`.
fn follow(grid: &Grid, lines: &[Vec<i64>], base: i64) -> Option<Route> {
    let place =
        |at: i64| usize::try_from(at.checked_sub(base)?).ok().filter(|&at| at < grid.side());
    let mut builder = RouteBuilder::new(grid);
    let mut since_growth = 0;
    for line in lines {
        let cell = Cell { row: place(line[0])?, column: place(line[1])? };
        since_growth = (since_growth + 1) % builder.size.max(1);
        let by_the_rules = builder.size.saturating_add((since_growth == 0).into());
        let size = line.get(3).map_or(by_the_rules, |&size| size.clamp(0, 255) as u8);
        let distance = line.get(2).map(|time| time.saturating_sub(builder.route.answer));
        builder.eat(cell, distance, size, Vec::new());
    }
    Some(builder.route)
}
