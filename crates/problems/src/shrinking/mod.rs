//! Makes a failing input smaller, and says why it fails.

mod examples;

pub(crate) use examples::Examples;
use sharkfuzz_core::{
    Error, Explanation, Legality, Minimal, Prober, Problem, Result, Shrinker, Shrinking, Verdict,
};
use sharkfuzz_inputs::{Input, Learned, Spec, Structure};
use sharkfuzz_messages::{Message, Say, say};

use crate::External;

/// How many generated cases a spec is learned from. A layout alone needs far fewer.
const CASES_FOR_SPEC: usize = 256;
const CASES_FOR_LAYOUT: usize = 16;
/// How many generated cases are searched for a smaller failure: when that is all that can be done,
/// and when it only gives the passes another start.
const SEARCH_ALONE: usize = 1000;
const SEARCH_FOR_RESTART: usize = 48;
const RESTARTS: usize = 2;
/// Above this size, a smaller generated failure is a cheaper start than the one in hand.
const BULKY: usize = 64 << 10;

/// What keeps the edits of an input legal.
enum Guide<'a> {
    Given(&'a Spec),
    /// A validator approves each edit.
    Validated(Structure),
    Learned(Box<Learned>),
    Unchecked(Structure),
    /// Nothing does, for this reason.
    None(Message),
}

impl External {
    /// The text of a spec that is learned from the problem's cases.
    pub fn infer(&self) -> Result<String> {
        let cases = examples::all(self, 2 * CASES_FOR_SPEC)?;
        match Learned::from_cases(&cases) {
            Some(learned) => Ok(learned.template()),
            None if cases.is_empty() => Err(Error::broken(say::LearnNoCases)),
            None => Err(Error::broken(say::LearnNoLayout { count: cases.len() })),
        }
    }
}

impl<'a> Guide<'a> {
    /// The guide for edits of `case`.
    fn new(problem: &'a External, case: &Input) -> Self {
        Self::of(problem, problem.examples.get(), case)
    }

    /// The same for a case that may have been shrunk by an earlier run, so that this one has
    /// gathered no examples.
    fn after_shrinking(problem: &'a External, case: &Input) -> Self {
        match problem.examples.get() {
            [] if !problem.knows_rules() => Self::of(
                problem,
                &examples::all(problem, 2 * CASES_FOR_LAYOUT).unwrap_or_default(),
                case,
            ),
            examples => Self::of(problem, examples, case),
        }
    }

    fn of(problem: &'a External, examples: &[Input], case: &Input) -> Self {
        let cases = || [examples, std::slice::from_ref(case)].concat();
        match &problem.spec {
            Some(spec) => Self::Given(spec),
            None if str::from_utf8(case.bytes()).is_err() => {
                Self::None(say::LearnNotText.message())
            }
            None if !problem.validators.is_empty() => Self::Validated(Structure::of(&cases())),
            None if problem.description().unchecked_edits => {
                Self::Unchecked(Structure::of(&cases()))
            }
            None if examples.len() < Learned::ENOUGH_CASES => {
                Self::None(say::LearnTooFew.message())
            }
            None => match problem.description().folder {
                None => Learned::from_cases(&cases()),
                Some(_) => Learned::from_prepared_cases(&cases()),
            }
            .map_or(Self::None(say::LearnUnexplained.message()), |it| Self::Learned(it.into())),
        }
    }

    fn edit(&self, shrinker: &mut Shrinker<'_, Input>) {
        match self {
            Self::Given(spec) => _ = spec.shrink(shrinker),
            Self::Validated(structure) => structure.shrink(shrinker),
            Self::Learned(learned) => _ = learned.shrink(shrinker),
            Self::Unchecked(structure) => structure.shrink_unchecked(shrinker),
            Self::None(_) => {}
        }
    }

    /// What the user should know of the result.
    fn account(&self, examples: &[Input], shrinker: &Shrinker<'_, Input>) -> Shrinking {
        let best = &shrinker.best().case;
        let is_edited = *best != shrinker.original().case && !examples.contains(best);
        let (legality, notes) = match self {
            Self::None(why) => {
                let notes = vec![why.clone()];
                return Shrinking { minimal: Minimal::Stopped, notes, ..Shrinking::default() };
            }
            Self::Learned(learned) if is_edited => {
                let (count, spec) = (examples.len(), format!("{:#}", learned.spec()));
                let mut notes = vec![say::LearnRestsOnLearned { count, spec }.message()];
                notes.extend(
                    learned.is_below(best, examples).then(|| say::LearnBelowSeen.message()),
                );
                (Legality::Learned, notes)
            }
            Self::Unchecked(_) if is_edited => {
                (Legality::Unchecked, vec![say::LearnUnchecked.message()])
            }
            _ => (Legality::Known, Vec::new()),
        };
        Shrinking { legality, notes, ..Shrinking::default() }
    }
}

pub(crate) fn shrink(problem: &External, shrinker: &mut Shrinker<'_, Input>) -> Shrinking {
    if problem.spec.is_none() {
        let is_checked = problem.knows_rules() || problem.description().unchecked_edits;
        let count = if is_checked { CASES_FOR_LAYOUT } else { CASES_FOR_SPEC };
        problem.examples.gather(problem, count, shrinker);
    }
    let (guide, starts) = (Guide::new(problem, &shrinker.original().case), starts(problem));
    if matches!(guide, Guide::None(_)) || shrinker.best().case.bytes().len() > BULKY {
        shrinker.attempt(0..starts.len(), |_, number| Some(starts[number].clone()));
    }
    guide.edit(shrinker);
    guide.account(problem.examples.get(), shrinker)
}

/// Another failure may shrink further than the first one did.
pub(crate) fn shrink_further(
    problem: &External,
    shrinker: &mut Shrinker<'_, Input>,
    so_far: Shrinking,
) -> Shrinking {
    if shrinker.stopped() {
        return so_far;
    }
    let guide = Guide::new(problem, &shrinker.original().case);
    if let Guide::None(_) = guide {
        shrinker.sweep(SEARCH_ALONE, |_, number| problem.cases.seeded(problem, number));
        return so_far;
    }
    let (starts, singles) = (starts(problem), problem.description().singles.len());
    let start = |number: usize| {
        let case = match guide {
            Guide::Learned(_) => starts.get(number).cloned(),
            _ => problem.generate((singles + number) as u64).ok()?,
        };
        case.filter(|case| case.bytes().len() <= BULKY)
    };
    let count = match problem.case_count() {
        _ if matches!(guide, Guide::Learned(_)) => starts.len(),
        Some(count) => SEARCH_FOR_RESTART.min((count as usize).saturating_sub(singles)),
        None => SEARCH_FOR_RESTART,
    };
    let quick = shrinker.best().case.clone();
    shrinker.in_spare_time(|shrinker| {
        shrinker.restart_from_others(RESTARTS, count, start, |shrinker| guide.edit(shrinker));
    });
    if shrinker.best().case == quick {
        return so_far;
    }
    guide.edit(shrinker);
    guide.account(problem.examples.get(), shrinker)
}

/// The different examples, the smallest first.
fn starts(problem: &External) -> Vec<Input> {
    let mut starts = problem.examples.get().to_vec();
    starts.sort_unstable();
    starts.dedup();
    starts
}

pub(crate) fn explain(problem: &External, prober: &Prober<'_, Input>) -> Explanation {
    if !matches!(prober.best().outcome.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return Explanation::default();
    }
    let note = match Guide::after_shrinking(problem, &prober.original().case) {
        Guide::Given(spec) => spec.explain(prober),
        Guide::Validated(structure) | Guide::Unchecked(structure) => structure.explain(prober),
        Guide::Learned(learned) => learned.explain(prober),
        Guide::None(_) => None,
    };
    Explanation { notes: note.into_iter().collect(), ..Explanation::default() }
}

pub(crate) fn neighbours(problem: &External, case: &Input, count: usize) -> Vec<Input> {
    // A validator may refuse most of them.
    let asked = if problem.validators.is_empty() { count } else { count.saturating_mul(3) };
    let near = match Guide::after_shrinking(problem, case) {
        Guide::Given(spec) => spec.neighbours(case, asked),
        Guide::Validated(structure) => structure.neighbours(case, asked),
        Guide::Learned(learned) => learned.neighbours(case, asked),
        Guide::Unchecked(_) | Guide::None(_) => Vec::new(),
    };
    near.into_iter().filter(|near| problem.is_legal(near) == Ok(true)).take(count).collect()
}
