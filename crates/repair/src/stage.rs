//! The whole stage, from a failure to what is said of it.

use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use sharkfuzz_core::{Cancel, Case, Counterexample, Oracle, Problem, Solver, Suite};
use sharkfuzz_core::{Verdict, decode};
use sharkfuzz_messages::{Say, say};
use sharkfuzz_source::{Edit, Language, ParsedSource};

use crate::answers::{SMALL_CASE, Sampler, SmallCases};
use crate::budget::Budget;
use crate::builds::{FIRST_EDITS, Instrumented, beside};
use crate::cases::Cases;
use crate::conclusion::conclude;
use crate::context::{Context, or_leave_out};
use crate::diagnosis::{at_a_glance, can_diagnose, diagnose};
use crate::runner::Runner;
use crate::search::FixSearch;
use crate::signs::Signs;
use crate::stops::{Stop, hottest};
use crate::{Allowance, Diagnosis, Event, Findings, Guide, HeadStart, Observer};

/// A case that takes a brute force this much longer than the counterexample is run only for crashes
/// and limits.
const PATIENCE: Duration = Duration::from_millis(150);

/// A [`Task`](crate::Task) whose file has been read, with any runner.
pub(crate) struct Solution<'a, P: Problem> {
    pub path: &'a Path,
    pub file: &'a [u8],
    /// `None` if it is in a language that cannot be edited.
    pub language: Option<Language>,
    pub reference: Option<ParsedSource>,
    pub is_sanitized: bool,
    pub solver: &'a dyn Solver<P::Case>,
    pub runner: &'a dyn Runner<P::Case>,
    pub oracle: &'a Oracle<'a, P>,
    pub failure: &'a Counterexample<P::Case>,
    pub stored: &'a Suite<P::Case>,
    pub guide: Guide<'a, P::Case>,
    pub observer: Observer<'a>,
    pub head_start: Option<&'a HeadStart<P::Case>>,
}

impl<P: Problem> Solution<'_, P> {
    pub(crate) fn explain(&self, allowance: Allowance, cancel: &Cancel) -> Findings<P::Case> {
        let Self { failure, stored, solver, runner, observer, .. } = *self;
        let can_diagnose = can_diagnose(failure);
        if allowance.time.is_zero() {
            let diagnosis = if can_diagnose { at_a_glance(failure) } else { Diagnosis::default() };
            observer(Event::Diagnosed(&diagnosis));
            return Findings { diagnosis, ..Findings::default() };
        }
        // The failure's own size must stay within the reference's reach.
        let is_small = failure.original.case.text().len() <= SMALL_CASE;
        let hurried = is_small.then(|| self.oracle.hurried(PATIENCE + self.time_to_answer()));
        let oracle = hurried.as_ref().unwrap_or(self.oracle);
        let is_free = || runner.is_preparing();
        let stop = self.head_start.map(|it| it.cancel.clone()).unwrap_or_default();
        Budget::spend(allowance, cancel, stop, is_free, |budget| {
            let (sampler, diagnosis) =
                (Sampler { oracle, failure, stored, budget }, OnceLock::new());
            let survey = || {
                let mut small = sampler.gather();
                if can_diagnose {
                    let known = diagnosis.get_or_init(|| diagnose(sampler, solver, &mut small));
                    observer(Event::Diagnosed(known));
                }
                small
            };
            let findings = self.look_into_source(sampler, cancel, &survey);
            if can_diagnose && diagnosis.get().is_none() {
                survey();
            }
            Findings { diagnosis: diagnosis.into_inner().unwrap_or_default(), ..findings }
        })
    }

    /// A reference that first fills a table takes as long for any case.
    fn time_to_answer(&self) -> Duration {
        let (shrunk, began) = (&self.failure.shrunk, Instant::now());
        let answer = shrunk.answer().and_then(|_| or_leave_out(self.oracle.answer(&shrunk.case)));
        answer.map_or(Duration::ZERO, |_| began.elapsed())
    }

    fn look_into_source(
        &self,
        Sampler { oracle, failure, stored, budget }: Sampler<'_, P>,
        cancel: &Cancel,
        survey: &dyn Fn() -> SmallCases<P::Case>,
    ) -> Findings<P::Case> {
        let name = &self.path.file_name().unwrap_or_default().to_string_lossy();
        let stop = Stop::of_run(&failure.shrunk.outcome, name, failure.needs_sanitizers);
        let source = match self.language.map(|language| ParsedSource::parse(language, self.file)) {
            Some(Ok(source)) => Arc::new(source),
            unparsed => {
                let source = decode(self.file).into_owned();
                let suspects = Vec::from_iter(stop.and_then(|stop| stop.in_text(&source)));
                let why = unparsed.and_then(Result::err);
                let notes = Vec::from_iter(why.map(|why| say::RepairNotParsed { why }.message()));
                return Findings { source, suspects, notes, ..Findings::default() };
            }
        };
        let context = Context {
            source: &source,
            reference: self.reference.as_ref(),
            name,
            is_sanitized: self.is_sanitized,
            solver: self.solver,
            runner: self.runner,
            oracle,
            failure,
            stored,
            budget,
            guide: &|text| (self.guide)(text),
            observer: self.observer,
            trouble: OnceLock::new(),
        };
        let mut findings = investigate(&context, self.path, stop, self.head_start, survey);
        if findings.fixes.is_empty() {
            findings.notes.extend(context.trouble.get().cloned());
            if budget.is_spent() && !cancel.is_cancelled() {
                findings.notes.push(say::RepairOutOfTime.message());
            }
        }
        Findings { source: source.text().into(), ..findings }
    }
}

/// `crash` is where the failing run was seen to stop. `survey` gives the small cases.
fn investigate<'a, P: Problem>(
    context: &'a Context<'a, P>,
    path: &Path,
    crash: Option<Stop>,
    head_start: Option<&HeadStart<P::Case>>,
    survey: &dyn Fn() -> SmallCases<P::Case>,
) -> Findings<P::Case> {
    let (source, failure) = (context.source, &context.failure.shrunk);
    let stop = crash.and_then(|crash| crash.in_source(source));
    if failure.outcome.is_dialogue {
        return Findings { suspects: Vec::from_iter(stop), ..Findings::default() };
    }
    let is_slow = failure.outcome.verdict == Verdict::TimeLimit;
    // No small edit makes a slow method quick, and each would take seconds to try.
    if is_slow && context.is_large() {
        let suspects = context.build_timed().map(|program| hottest(context, &program));
        return Findings { suspects: suspects.unwrap_or_default(), ..Findings::default() };
    }

    let mut signs = Signs::new(context, stop);
    if context.failure.needs_sanitizers && failure.expected.is_none() {
        let mut edits = context.edits(&signs.clues);
        // Nothing could tell a right answer to this case from a wrong one.
        edits.retain(Edit::only_makes_room);
        let mut search = FixSearch::new(context, Vec::new(), None, 0);
        search.run_each_alone(edits);
        return conclude(context, path, search, signs.stop);
    }
    let first_clues = signs.clues.clone();
    let is_suspicious = signs.clues.overflows || signs.clues.overruns || context.is_endless();
    let ((mut edits, programs), SmallCases { cases: answered, generated }) = beside(
        || {
            let edits = context.edits(&first_clues);
            let programs = first_programs(context, head_start, &edits);
            (edits, programs)
        },
        || if is_suspicious { signs.ask_sanitizers_beside(context, survey) } else { survey() },
    );
    let program = programs.first();
    if let Some(program) = program.filter(|_| is_slow) {
        // In a loop that never ends, a costly call is not the cause.
        let is_hang = failure.outcome.cut_short && context.failure.growth.is_none();
        let mut hottest = hottest(context, program).into_iter();
        signs.add_stop(context, if is_hang { hottest.last() } else { hottest.next() });
    }
    let cases = program.and_then(|program| Cases::new(context, program, &answered));
    signs.clues.is_unstable = cases.as_ref().is_some_and(|cases| cases.tests[0].passes);
    if !cases.as_ref().is_some_and(|cases| cases.is_steady) {
        signs.ask_sanitizers(context);
    }
    if source.language().is_typed() && signs.clues != first_clues {
        edits = context.edits(&signs.clues);
    }
    let cases = cases.filter(Cases::show_the_failure);
    if program.is_some() && cases.is_none() && !context.budget.is_spent() {
        context.report(say::RepairNotRewritten { why: say::RepairCopyDiffers });
    }
    let mut search = FixSearch::new(context, programs, cases, generated);
    // With nothing to compare answers with, any edit that skips the work would seem to help.
    if failure.expected.is_some()
        || failure.ruling.is_rejected()
        || answered.iter().any(|case| case.answer.is_some())
    {
        search.run(edits, || {
            let before = signs.clues.clone();
            signs.ask_sanitizers(context);
            (signs.clues != before).then(|| context.edits(&signs.clues))
        });
    }
    conclude(context, path, search, signs.stop)
}

/// The head start will do unless the failure needs the sanitizers, or it read another text. Its edits
/// were chosen without clues, so on a large case a new build is quicker than trying them.
fn first_programs<P: Problem>(
    context: &Context<'_, P>,
    head_start: Option<&HeadStart<P::Case>>,
    edits: &[Edit],
) -> Vec<Instrumented<P::Case>> {
    let will_do = !context.failure.needs_sanitizers && !context.is_large();
    let early = head_start.filter(|_| will_do).and_then(HeadStart::finish);
    match early.filter(|it| it.instrumentation.source().file() == context.source.file()) {
        Some(program) => vec![program],
        None => context.build_instrumented(&edits[..edits.len().min(FIRST_EDITS)]),
    }
}
