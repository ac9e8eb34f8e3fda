//! `solve`.

use std::io::{self, BufWriter, IsTerminal, Write};

use anyhow::{Context, Result};
use serde_json::json;
use sharkfuzz_shark::{Builtin, Grid};

use crate::report::FORMAT;
use crate::story::Story;
use crate::{args, files, page, subject, terminal};

pub(super) fn run(args: &args::Solve) -> Result<()> {
    let solver = subject::builtin(args.solver.as_ref())?;
    let solver = solver.with_context(|| {
        format!("there is no built-in solver `{}`; `sharkfuzz list` shows them all", args.solver)
    })?;
    let source = files::open(&args.file)?;
    let place = || files::name(&args.file);
    if !args.many {
        return show(Grid::read(source).with_context(place)?, solver, args);
    }
    let is_watched = args.trace || args.output.json || io::stdout().is_terminal();
    let mut answers = BufWriter::with_capacity(1 << 16, io::stdout());
    for grid in Grid::read_many(source) {
        match grid.with_context(place)? {
            grid if is_watched => show(grid, solver, args)?,
            grid => writeln!(answers, "{}", solver.answer(&grid))?,
        }
    }
    Ok(answers.flush()?)
}

fn show(grid: Grid, solver: Builtin, args: &args::Solve) -> Result<()> {
    let route = solver.route(&grid);
    let is_mistaken = args.solver.starts_with("bug:");
    let story = Story::new(grid, is_mistaken.then(|| (route.clone(), args.solver.clone())));
    if let Some(path) = &args.output.report {
        files::write_page(path, &page::of_story(&story))?;
    }
    if args.output.json {
        let meals = route.meals.iter().map(|meal| {
            json!({"row": meal.cell.row, "column": meal.cell.column, "fish": meal.fish,
                   "distance": meal.distance, "size": meal.size, "time": meal.time})
        });
        return terminal::print(&terminal::json(
            &json!({"format": FORMAT, "answer": route.answer, "meals": Vec::from_iter(meals)}),
        )?);
    }
    let trace = if args.trace { terminal::trace(&story, &route) } else { String::new() };
    terminal::print(&format!("{trace}{}\n", route.answer))
}
