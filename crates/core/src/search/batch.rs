//! One worker's share of the search: a few cases, run by every solver that has not failed.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::schedule::Answers;
use super::{Manner, Search, SolverState, Suspects, peers};
use crate::confirm::Suspect;
use crate::coverage::Passes;
use crate::parallel::{Batch, Sweep, lock};
use crate::reference::Wait;
use crate::{
    Case, Error, Event, Isolation, Kind, Outcome, Problem, Request, Result, Ruling, Trial, Verdict,
};

/// So many positions in a row share one variant, so that they can share a batch.
const POSITIONS_PER_VARIANT: u64 = 64;
/// These first positions, and all samples, are run under every variant.
const POSITIONS_IN_ALL_VARIANTS: u64 = 4;
/// A shared process could hide a failure. So from this position on, each power of two is run again
/// in a fresh one, and so are further cases for one part in `AUDIT_SHARE` of a worker's time. A
/// brief check has only the first of those powers.
const FIRST_AUDIT: u64 = 16;
const AUDIT_SHARE: u32 = 20;
/// Beside a case of this many bytes a fresh process costs little, and it spares a second run later.
const LARGE_CASE: usize = 256 << 10;

/// What one solver did on one case.
pub(super) struct Run {
    pub solver: usize,
    pub outcome: Outcome,
    pub ruling: Ruling,
    pub variant: u32,
}

impl Run {
    fn passed(&self) -> bool {
        self.outcome.verdict == Verdict::Accepted && !self.ruling.is_rejected()
    }
}

impl<P: Problem> Search<'_, P> {
    pub(super) fn run_batch(
        &self,
        batch: &Batch<'_>,
        position: impl Fn(u64) -> u64,
        manner: Manner,
    ) -> Sweep<Result<Suspects<P::Case>>> {
        let (check, first) = (self.check, batch.indices.start);
        let round = |step| position(step) / POSITIONS_PER_VARIANT;
        let has_variants = self.live().any(|(_, it)| it.runner.solver.variants() > 1);
        let (mut cases, mut ending, mut is_large) = (Vec::new(), Sweep::Clear(first), false);
        for step in
            batch.quick_indices().take_while(|&step| !has_variants || round(step) == round(first))
        {
            ending = Sweep::Clear(step + 1);
            if manner == Manner::Quick && self.put_off.contains(&position(step)) {
                lock(&self.skipped).push(step);
                continue;
            }
            match check.guided_case_at(self.guide.as_ref(), position(step)) {
                Ok(Some(loaded)) if loaded.case.text().len() >= LARGE_CASE => {
                    is_large = cases.is_empty();
                    ending = Sweep::Clear(step + u64::from(is_large));
                    cases.extend(is_large.then_some((step, loaded)));
                    break;
                }
                Ok(Some(loaded)) => cases.push((step, loaded)),
                Ok(None) => lock(&self.skipped).push(step),
                Err(error) => {
                    ending = Sweep::Hit(step, Err(error));
                    break;
                }
            }
        }

        let inputs: Vec<_> = cases.iter().map(|(_, loaded)| &loaded.case).collect();
        let (isolation, wait) = match manner {
            Manner::Quick if is_large => (Isolation::Fresh, Wait::Briefly),
            Manner::Quick => (Isolation::Reset, Wait::Briefly),
            Manner::Careful if check.is_brief && !is_large => (Isolation::Reset, Wait::Patiently),
            Manner::Careful | Manner::Again => (Isolation::Fresh, Wait::Patiently),
        };
        let references = check.oracle.ask_all(inputs.clone(), Isolation::Reset, wait);
        let start = |(solver, state): (usize, _)| {
            let SolverState { runner, .. }: &SolverState<'_, _> = state;
            let variant = (round(first) % u64::from(runner.solver.variants().max(1))) as u32;
            (
                solver,
                variant,
                runner.run_all(inputs.clone(), Request { isolation, variant, cutoff: None }),
            )
        };
        let guide = self.guide.as_ref().filter(|_| first < check.end_of_learning());
        let mut running: Vec<_> = self.live().map(start).collect();
        let mut passes: Vec<_> = running.iter().map(|_| Passes::new()).collect();
        for ((step, loaded), reference) in cases.iter().zip(references) {
            let (case, position) = (&loaded.case, position(*step));
            if is_large && matches!(reference, Ok(Some(_))) {
                lock(&self.run_afresh).insert(position);
            }
            let next = |(solver, variant, outcomes): &mut (_, _, _)| {
                (*solver, *variant, Iterator::next(outcomes).unwrap_or(Err(Error::Cancelled)))
            };
            let outcomes: Vec<_> = running.iter_mut().map(next).collect();
            let judge_all = || {
                let answers = match check.entry(position) {
                    Some(entry) => check.reconcile(entry, loaded, reference)?,
                    None => match reference {
                        Err(Error::Broken(_)) if check.is_speculative(position) => None,
                        Err(Error::Broken(why)) => {
                            return Err(check.oracle.blame_reference(why, case));
                        }
                        answer => Some(Answers { all: Vec::from_iter(answer?), are_stored: false }),
                    },
                };
                let mut runs = Vec::with_capacity(outcomes.len());
                for (solver, variant, outcome) in outcomes {
                    let outcome = outcome?;
                    if let Some(answers) = &answers {
                        let ruling = check.oracle.rule(case, &answers.all, &outcome)?;
                        let run = Run { solver, outcome, ruling, variant };
                        runs.push(self.run_again(run, case, answers, position)?);
                    }
                }
                if let (Some(guide), Some(run)) = (guide, runs.first()) {
                    guide.see(*step, position, case, &run.outcome.output);
                }
                let sort_out = |it| self.sort_out(case, position, &it, runs, &mut passes);
                answers.map(sort_out).transpose()
            };
            let suspects = self.admitted(position, judge_all()).map(|suspects| {
                lock(&self.skipped).extend(suspects.is_none().then_some(*step));
                suspects.unwrap_or_default()
            });
            if !suspects.as_ref().is_ok_and(Vec::is_empty) {
                self.record(passes, first..*step);
                return Sweep::Hit(*step, suspects);
            }
            if cases.last().is_some_and(|(last, _)| last != step) && !batch.wants(step + 1) {
                ending = Sweep::Clear(step + 1);
                break;
            }
        }
        let (Sweep::Hit(step, _) | Sweep::Clear(step)) = ending;
        self.record(passes, first..step);
        if manner == Manner::Quick {
            (check.observer)(Event::Tried(step));
        }
        ending
    }

    /// `None` if the case does not count. A made-up one may break a promise of the statement, and
    /// then the problem's own programs fail on it.
    fn admitted(
        &self,
        position: u64,
        judged: Result<Option<Suspects<P::Case>>>,
    ) -> Result<Option<Suspects<P::Case>>> {
        let has_passed = matches!(&judged, Ok(Some(suspects)) if suspects.is_empty());
        if has_passed || !self.check.is_speculative(position) {
            return judged;
        }
        let suspects = match judged {
            Err(Error::Broken(_)) => None,
            judged => judged?,
        };
        let mut admitted = Vec::new();
        for (solver, suspect) in suspects.into_iter().flatten() {
            if self.check.jury_admits(&self.states[solver], &suspect.trial)? {
                admitted.push((solver, suspect));
            }
        }
        if admitted.is_empty() {
            self.live().for_each(|(_, state)| state.has_left_out.store(true, Relaxed));
            return Ok(None);
        }
        Ok(Some(admitted))
    }

    /// Runs a passed case again where that may show more: under other variants, or afresh.
    fn run_again(
        &self,
        mut run: Run,
        case: &P::Case,
        answers: &Answers,
        position: u64,
    ) -> Result<Run> {
        let (check, state) = (self.check, &self.states[run.solver]);
        let rerun = |solver, request: Request| -> Result<Run> {
            let outcome = state.runner.run(case, request)?;
            let ruling = check.oracle.rule(case, &answers.all, &outcome)?;
            Ok(Run { solver, outcome, ruling, variant: request.variant })
        };
        let is_sample = check
            .entry(position)
            .is_some_and(|entry| matches!(entry.kind, Kind::Sample | Kind::Saved));
        let variants = if is_sample || position < POSITIONS_IN_ALL_VARIANTS {
            state.runner.solver.variants()
        } else {
            0
        };
        for variant in 1..variants {
            if run.passed() {
                run = rerun(run.solver, Request { variant, ..Request::default() })?;
            }
        }
        if run.passed() && run.outcome.isolation != Isolation::Fresh && position >= FIRST_AUDIT {
            let began = check.clock.now();
            let is_due = {
                let mut next = lock(&state.next_audit);
                let is_fixed = if check.is_brief {
                    position == FIRST_AUDIT
                } else {
                    position.is_power_of_two()
                };
                let is_due = is_fixed || began >= *next;
                // No other worker starts one meanwhile.
                *next = if is_due { Duration::MAX } else { *next };
                is_due
            };
            if is_due {
                let fresh = rerun(run.solver, Request { variant: run.variant, ..Request::FRESH })?;
                // The time of a fresh run that passes is mostly its start-up, whatever the case.
                if !fresh.passed() {
                    run = fresh;
                }
                // With many solvers, the share is split among them.
                let share = AUDIT_SHARE.saturating_mul(self.states.len() as u32);
                *lock(&state.next_audit) =
                    began + (check.clock.now() - began).saturating_mul(share);
            }
        }
        Ok(run)
    }

    /// Adds the runs that passed to `passes`, and returns the others.
    fn sort_out(
        &self,
        case: &P::Case,
        position: u64,
        answers: &Answers,
        runs: Vec<Run>,
        passes: &mut [Passes<P::Case>],
    ) -> Result<Suspects<P::Case>> {
        let oracle = self.check.oracle;
        let opinions = match oracle.reference() {
            None => peers::compare(oracle, case, &runs)?,
            Some(_) => peers::Opinions::default(),
        };
        let extents = oracle.problem().measure(case);
        let mut suspects = Vec::new();
        for (run, passes) in runs.into_iter().zip(passes) {
            let Run { solver, variant, .. } = run;
            let (trial, peer) = match opinions.against(solver) {
                Some((peer, output)) => {
                    (oracle.judge(case.clone(), Some(output.clone()), run.outcome)?, Some(peer))
                }
                None if run.passed() => {
                    let answer = answers.all.first().unwrap_or(&run.outcome.output);
                    let is_compared = run.ruling != Ruling::Unknown || opinions.are_several;
                    self.states[solver].add_evidence(case, answer, is_compared);
                    passes.time(case, position, run.outcome.time);
                    passes.add(&extents, run.ruling, opinions.are_several);
                    continue;
                }
                None => (
                    Trial::new(case.clone(), answers.all.first().cloned(), run.outcome, run.ruling),
                    None,
                ),
            };
            let has_stored_answer = answers.are_stored && !answers.all.is_empty();
            suspects.push((solver, Suspect { trial, variant, peer, has_stored_answer }));
        }
        Ok(suspects)
    }

    fn record(&self, passes: Vec<Passes<P::Case>>, steps: Range<u64>) {
        let coverage = self
            .live()
            .zip(passes)
            .map(|((_, state), passes)| state.passes().merge_except_coverage(passes))
            .collect();
        lock(&self.tally).add(steps, coverage);
    }
}
