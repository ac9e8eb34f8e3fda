//! `gen`.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use rayon::prelude::*;
use sharkfuzz_engine::{Case, Check, Problem, corpus, interrupted};

use crate::report::BABY_SHARK;
use crate::subject::Subject;
use crate::{args, signals, terminal};

pub(super) fn run(subject: &impl Subject, args: &args::Gen, seed: u64) -> Result<()> {
    terminal::remark(&format!("seed {seed}"));
    let problem = subject.problem();
    // Grids are tiny and need no cleaning up after; another problem's cases may be neither.
    let batch = if subject.name() == BABY_SHARK {
        512
    } else {
        signals::be_gentle();
        4
    } * rayon::current_num_threads();
    ensure!(
        problem.case_count() != Some(0),
        "this needs a generator: --generator, or a generator* file in the folder"
    );
    let count = args.count.min(problem.case_count().unwrap_or(u64::MAX));
    let check = Check::new(problem, subject.reference());
    let make = |index| {
        let case = problem.generate(index)?;
        let Some(folder) = &args.out else { return Ok(case.text().into_owned()) };
        let name = format!("{:04}-{}", index + 1, corpus::name(&case));
        corpus::save(folder, &name, &case.text(), &check.answer(&case)?.text(), None)
            .map(|_| Vec::new())
    };
    for start in (0..count).step_by(batch).take_while(|_| !interrupted()) {
        let indices = start..count.min(start.saturating_add(batch as u64));
        let made: Vec<_> = indices
            .into_par_iter()
            .map(|index| make(index).map_err(|error| error.at(problem.origin(index))))
            .collect();
        io::stdout().write_all(&made.into_iter().collect::<Result<Vec<_>, _>>()?.concat())?;
    }
    if let Some(folder) = &args.out {
        terminal::remark(&format!(
            "wrote {} to {}",
            terminal::count(count, "case"),
            folder.display()
        ));
    }
    Ok(io::stdout().flush()?)
}
