//! What happens on a grid: the right route and, where it can be known, the mistaken one.

use sharkfuzz_shark::{Builtin, Grid, Parting, Route};

use crate::report::{BABY_SHARK, Entry, Report, Run};

pub(crate) struct Story {
    pub grid: Grid,
    pub right: Route,
    pub mistaken: Option<Mistaken>,
}

pub(crate) struct Mistaken {
    pub route: Route,
    /// How the route is known: "your trace", or the name of a solver.
    pub source: String,
    /// `None` if it is the right route after all.
    pub parting: Option<Parting>,
}

impl Story {
    /// The story of one of an entry's runs, or `None` for a problem other than Baby Shark.
    ///
    /// The program's own trace is the best witness, then the solver itself if it is built in, and
    /// then the known mistake that matches it.
    pub(crate) fn of_run(report: &Report, entry: &Entry, run: &Run) -> Option<Self> {
        let grid: Grid = run.input.parse().ok().filter(|_| report.problem == BABY_SHARK)?;
        let Some(mut route) = Route::from_trace(&grid, &run.stderr) else {
            let mut names =
                [&entry.solution].into_iter().chain(entry.causes.iter().map(|cause| &cause.solver));
            let solver =
                names.find_map(|name| Some((Builtin::named(name)?.route(&grid), name.clone())));
            return Some(Self::new(grid, solver));
        };
        route.answer = run.actual.trim().parse().unwrap_or(route.answer);
        Some(Self::new(grid, Some((route, "your trace".into()))))
    }

    /// `other` is a route with its source.
    pub(crate) fn new(grid: Grid, other: Option<(Route, String)>) -> Self {
        let right = Builtin::default().route(&grid);
        let mistaken =
            other.map(|(route, source)| Mistaken { parting: right.parting(&route), route, source });
        Self { grid, right, mistaken }
    }
}
