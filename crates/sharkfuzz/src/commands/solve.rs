//! `solve`.

use std::io::{self, BufWriter, IsTerminal, Write};

use serde_json::json;
use sharkfuzz_core::{Error, Result};
use sharkfuzz_messages::say;
use sharkfuzz_shark::{Builtin, Grid, GridError, Routes};

use crate::report::FORMAT;
use crate::{args, files, page, setup, terminal};

pub(super) fn run(args: &args::Solve) -> Result<()> {
    let solver = setup::builtin(args.solver.as_ref())?;
    let solver = solver.ok_or_else(|| Error::broken(say::NoSolver { name: &args.solver }))?;
    let source = files::open(&args.file)?;
    let placed = |error: GridError| Error::from(error).at(files::name(&args.file));
    if !args.many {
        return show(Grid::from_file(source).map_err(placed)?, solver, args);
    }
    let is_watched = args.trace || args.output.json || io::stdout().is_terminal();
    let mut answers = BufWriter::with_capacity(1 << 16, io::stdout());
    for grid in Grid::stream(source) {
        match grid.map_err(placed)? {
            grid if is_watched => show(grid, solver, args)?,
            grid => writeln!(answers, "{}", solver.answer(&grid)).map_err(terminal::unprinted)?,
        }
    }
    answers.flush().map_err(terminal::unprinted)
}

fn show(grid: Grid, solver: Builtin, args: &args::Solve) -> Result<()> {
    let route = solver.route(&grid);
    let routes = Routes::of_solver(grid, &args.solver);
    if let Some(path) = &args.output.report {
        files::write_page(path, &page::of_routes(&routes))?;
    }
    if args.output.json {
        let meals = route.meals.iter().map(|meal| {
            json!({"row": meal.cell.row, "column": meal.cell.column, "fish": meal.fish,
                   "distance": meal.distance, "size": meal.size, "time": meal.time})
        });
        let meals = Vec::from_iter(meals);
        return terminal::print(terminal::json(
            &json!({"format": FORMAT, "answer": route.answer, "meals": meals}),
        ));
    }
    let trace = if args.trace { terminal::trace(&routes, &route) } else { String::new() };
    terminal::print(format!("{trace}{}\n", route.answer))
}
