//! A program as a solver: it gets each case on stdin, or in the files that it turns out to want.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use sharkfuzz_core::{Case, Isolation, Outcome, Request, Result, Sanitized, Solver, Verdict};
use sharkfuzz_messages::{Say, say};

use super::{Program, Role};
use crate::run::verdict::megabytes;
use crate::run::{local_files, pool};
use crate::{Execution, Job, lock, platform};

/// Each further try supplies files that the one before turned out to want.
const MOST_TRIES: usize = 4;

impl<C: Case> Solver<C> for Program {
    fn run(&self, case: &C, request: Request) -> Result<Outcome> {
        self.solve(Job { input: &case.text(), ..Job::default() }, request)
    }

    fn run_batch(&self, cases: &[&C], request: Request) -> Result<Vec<Outcome>> {
        let count = self.largest_batch(request);
        let inputs: Vec<_> = cases.iter().take(count).map(|case| case.text()).collect();
        let jobs: Vec<_> = inputs.iter().map(|input| Job { input, ..Job::default() }).collect();
        self.solve_batch(&jobs, request)
    }

    fn time_limit(&self) -> Option<Duration> {
        Some(self.time_allowed())
    }

    fn cost(&self, isolation: Isolation) -> Duration {
        self.cost_of(isolation)
    }

    fn will_need(&self, isolation: Isolation) {
        pool::end_idle(|key| self.uses(key) && key.isolation < isolation);
    }

    fn variants(&self) -> u32 {
        self.build.variants
    }

    fn sanitized(&self) -> Option<Sanitized<'_, C>> {
        Some(self.sanitized_program()?.map(|twin| Box::new(twin) as _))
    }
}

impl Program {
    /// As [`Solver::run_batch`], but with each job's arguments. The jobs' files are not used.
    pub fn solve_batch(&self, jobs: &[Job<'_>], request: Request) -> Result<Vec<Outcome>> {
        if jobs.len() > 1 && self.largest_batch(request) > 1 && self.is_known_to_read_stdin() {
            let outcomes = self.run_jobs(jobs, request, Role::Solution)?.into_iter();
            let outcomes = outcomes.map(|execution| execution.outcome);
            let outcomes: Vec<_> = outcomes.take_while(|it| missed_file(it).is_none()).collect();
            if !outcomes.is_empty() {
                return Ok(outcomes);
            }
        }
        jobs.iter().take(1).map(|&job| self.solve(job, request)).collect()
    }

    fn is_known_to_read_stdin(&self) -> bool {
        (self.build.local_files.inputs.is_empty() || self.reads_stdin.load(Relaxed))
            && lock(&self.input_files).is_empty()
    }

    fn solve(&self, job: Job<'_>, mut request: Request) -> Result<Outcome> {
        let Job { input, arguments, .. } = job;
        let (mut names, mut tries) = (lock(&self.input_files).clone(), 0);
        if names.is_empty() && !self.is_known_to_read_stdin() {
            // Only a run on real streams shows whether stdin is read.
            request.isolation = request.isolation.max(Isolation::Copied);
        }
        loop {
            tries += 1;
            let files: Vec<_> = names.iter().map(|name| (name.as_str(), input)).collect();
            let job = Job { input, arguments, files: &files, read_back: &[] };
            let execution = self.run_jobs(&[job], request, Role::Solution)?.remove(0);
            let supplied = names.len();
            match execution.read_stdin {
                Some(true) => self.reads_stdin.store(true, Relaxed),
                Some(false) if !input.is_empty() => {
                    names.extend(self.build.local_files.inputs.iter().cloned());
                }
                _ => {}
            }
            names.extend(missed_file(&execution.outcome));
            if names.len() == supplied || tries == MOST_TRIES {
                if execution.outcome.isolation == Isolation::Fresh {
                    self.note_other_limits(&execution);
                }
                return Ok(execution.outcome);
            }
            lock(&self.input_files).clone_from(&names);
        }
    }

    /// Says so if the run may have failed on a limit that the user's judge sets higher.
    fn note_other_limits(&self, Execution { outcome, code, .. }: &Execution) {
        let (ours, boj) = (self.build.allowed, self.build.allowed_by_boj);
        let fits_boj = |memory| (ours.memory..boj.memory).contains(&memory);
        let stack = platform::largest_stack();
        let is_cpython = self.build.language.as_ref().is_some_and(|it| it.name() == "python");
        if is_cpython && outcome.verdict == Verdict::TimeLimit && outcome.time >= ours.time {
            self.note(say::RunTryPypy);
        }
        let is_out_of_stack = outcome.reason() == say::RunStackOverflow.message();
        match outcome.verdict {
            Verdict::TimeLimit if (ours.time..boj.time).contains(&outcome.time) => {
                self.note(say::RunBojAllowsTime { seconds: boj.time.as_secs_f64() });
            }
            Verdict::MemoryLimit if outcome.memory.is_some_and(fits_boj) => {
                self.note(say::RunBojAllowsMemory { megabytes: megabytes(boj.memory) });
            }
            // An interpreter may have less stack than the judge's.
            Verdict::RuntimeError if is_out_of_stack && !self.build.scripts.is_empty() => {
                self.note(say::RunFixedStack { wanted: megabytes(ours.stack) });
            }
            // A stack that has overflowed is resident.
            Verdict::RuntimeError
                if code.is_none() && stack < ours.stack && outcome.memory > Some(stack / 2) =>
            {
                self.note(say::RunSmallStack {
                    megabytes: megabytes(stack),
                    wanted: megabytes(ours.stack),
                });
            }
            _ => {}
        }
    }
}

fn missed_file(outcome: &Outcome) -> Option<String> {
    (outcome.verdict == Verdict::RuntimeError).then(|| local_files::missed(&outcome.stderr))?
}
