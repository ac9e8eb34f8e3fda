//! Names the mistake behind a failure. A wrong name is worse than none, so one differing answer
//! rules a mistake out.

mod evidence;
mod probes;

pub(crate) use evidence::evidence;
use sharkfuzz_engine::{Cause, Shrinker, Trial, Verdict};

use crate::grid::Grid;
use crate::{Builtin, Mistake};

/// Fewer probes than this, as when time runs out, are no ground for a name.
const LEAST_PROBES: usize = 40;

/// A variant of a known mistake that has given the solver's answer on every probe.
pub(crate) struct Match {
    mistake: &'static Mistake,
    name: String,
    pub solver: Builtin,
    probes: usize,
}

impl Match {
    pub(crate) fn cause(&self) -> Cause {
        let mut cause = Cause::default();
        cause.id = self.mistake.id.into();
        cause.summary = self.mistake.summary.into();
        cause.fix = self.mistake.fix.into();
        cause.solver = self.name.clone();
        cause.probes = self.probes;
        cause
    }

    fn predicts(&self, trial: &Trial<Grid>) -> bool {
        printed(trial) == Some(self.solver.answer(&trial.case))
    }
}

/// The mistakes that match throughout, each by its commonest matching variant.
pub(crate) fn matches(shrinker: &Shrinker<'_, Grid>) -> Vec<Match> {
    let failures = [shrinker.best(), shrinker.original()];
    // Against a reference of the user's, a solver can fail by being right.
    if printed(failures[0]) == Some(Builtin::default().answer(&failures[0].case)) {
        return Vec::new();
    }
    let variants = Mistake::all().iter().flat_map(|mistake| {
        let suspect = move |(name, quirk)| Match {
            mistake,
            name,
            solver: Builtin::mistaken(quirk),
            probes: 0,
        };
        mistake.variants().map(suspect)
    });
    let mut suspects: Vec<_> =
        variants.filter(|suspect| failures.iter().all(|t| suspect.predicts(t))).collect();
    let mut trials = Vec::new();
    let mut examine = |suspects: &mut Vec<Match>, grids: &[Grid]| {
        let answers = shrinker.probe(grids);
        suspects.retain(|suspect| answers.iter().all(|trial| suspect.predicts(trial)));
        trials.extend(answers.into_iter().map(|trial| trial.case));
    };
    if let Some(leader) = suspects.first().map(|suspect| suspect.solver) {
        examine(&mut suspects, &probes::general(leader));
    }
    // Agreement on a right answer says little, so press on where the leading suspect is wrong.
    let mut pressed = None;
    while let Some(leader) =
        suspects.first().map(|suspect| suspect.solver).filter(|&s| Some(s) != pressed)
    {
        examine(&mut suspects, &probes::exposing(leader, failures.map(|trial| &trial.case)));
        pressed = Some(leader);
    }
    for _ in 0..suspects.len() {
        let Some(decider) = decider(&suspects) else { break };
        examine(&mut suspects, &[decider]);
    }
    trials.sort();
    trials.dedup();
    suspects.dedup_by_key(|suspect| suspect.mistake.id);
    suspects.iter_mut().for_each(|suspect| suspect.probes = trials.len());
    suspects.retain(|suspect| suspect.probes >= LEAST_PROBES);
    suspects
}

/// A grid that tells the leading suspect from the first one that stands for another mistake.
fn decider(suspects: &[Match]) -> Option<Grid> {
    let leader = suspects.first()?;
    let rival = suspects.iter().find(|rival| rival.mistake.id != leader.mistake.id)?;
    probes::between(leader.solver, rival.solver)
}

/// The one number that the solver printed before a clean end.
fn printed(trial: &Trial<Grid>) -> Option<i64> {
    let clean = matches!(trial.outcome.verdict, Verdict::Accepted | Verdict::WrongAnswer);
    let text = trial.outcome.output.text();
    let text = str::from_utf8(&text).ok()?.trim();
    text.parse().ok().filter(|number: &i64| clean && number.to_string() == text)
}
