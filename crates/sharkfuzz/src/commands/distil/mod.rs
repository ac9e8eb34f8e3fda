//! `distil`: a few cases that catch as much as many.

mod against;
mod folder;
mod summary;

use std::time::{Duration, Instant};

use rayon::prelude::*;
use sharkfuzz_core::{Check, Error, Event, Kind, Oracle, Reference, Result, Stored, Suite};
use sharkfuzz_distil::{Corpus, Effort, LeftOut, Peer, Test, Vetted, Vetter, distil};
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_problems::{Description, Purpose};
use sharkfuzz_process::{BuildRequest, Program};
use sharkfuzz_repair::Mutants;
use tracing::debug;

use self::against::Against;
pub(crate) use self::folder::Format;
use self::folder::{Folder, Part};
use self::summary::Summary;
use super::guidance;
use super::save::CaseFolder;
use super::task::{self, Task};
use crate::options::Budget;
use crate::options::values::Group;
use crate::progress::Progress;
use crate::setup::{Options, Session, Setup};
use crate::status::Status;
use crate::submission::build_all;
use crate::{args, baby_shark, console, signals};

const MOST_TESTS: usize = 60;
const MOST_SAMPLES: usize = 10;
/// With more, each would have too few tests.
const MOST_GROUPS: usize = 8;
/// The group of the whole problem, which follows those that the user names.
const WHOLE: &str = "full";
/// Of the stored cases, so many of the smallest and of the largest are read.
const STORED: [usize; 2] = [300, 4];
/// So many further right solutions must pass each test.
const MOST_PEERS: usize = 4;
/// A search gets this share of a `--time`.
const SHARE_OF_SEARCH: u32 = 4;

pub(super) fn run(args: &args::Distil, options: &Options<'_>) -> Result<Status> {
    args.check_groups()?;
    Folder::new(args).check()?;
    let is_plain = args.against.is_empty()
        && args.problem.reference.is_none()
        && args.group.is_empty()
        && args.format == Format::Plain;
    if !is_plain || task::choose(options, &args.grids())?.is_some() {
        return task::run(args, options);
    }
    // Baby Shark's known mistakes and behaviours ask more of a corpus than any mutants do.
    let (cases, folder) = (baby_shark::distilled_cases(args.from.as_deref())?, &args.out);
    cases.iter().try_for_each(|case| CaseFolder { path: folder, force: args.force }.write(case))?;
    console::remark(say::Wrote { cases: say::Cases { count: cases.len() }, folder });
    Ok(Status::Passed)
}

impl Task for args::Distil {
    const PURPOSE: Purpose = Purpose::Generating;

    fn missing(&self, description: &Description) -> Option<Message> {
        if description.references.is_empty() && description.interactor.is_none() {
            Some(say::NeedsReference.message())
        } else {
            (!description.can_make_cases()).then(|| say::NeedsCases.message())
        }
    }

    /// A test must be legal, so a spec that is in doubt makes none until the user has named it.
    fn adjust(&self, description: &mut Description) -> Result<()> {
        description.aim_at_anything();
        if !self.group.is_empty() && description.spec.is_none() {
            description.spec = description.spec_of_script()?;
        }
        let Some(draft) = description.draft.take_if(|it| !it.doubts.is_empty()) else {
            return Ok(());
        };
        if self.problem.spec.is_some() {
            return Ok(());
        }
        let has_only_samples = draft.statement.is_none() && !self.against.is_empty();
        if description.generators.is_empty() && !has_only_samples {
            draft.doubts.iter().for_each(console::warning);
            return Err(Error::broken(say::DistilSpecInDoubt { spec: draft.text }));
        }
        console::warning(say::DistilSpecLeftOut);
        description.spec = None;
        Ok(())
    }

    fn run<P: Setup>(&self, session: &Session<'_, P>) -> Result<Status> {
        let samples_given = session.description.fixed.iter().filter(|it| it.kind == Kind::Sample);
        Folder::new(self).check_samples(samples_given.count().min(MOST_SAMPLES))?;
        console::remark(say::Seed { seed: session.options.seed.to_string() });
        signals::wind_up_from_now();
        let narrow = |group: &Group| {
            session.problem.narrowed(&group.rule).map_err(|error| error.at(&group.name))
        };
        let narrowed: Vec<_> = self.group.iter().map(narrow).collect::<Result<_>>()?;
        let progress = Progress::new(say::ProgressBuilding);
        let warn = |warning: Message| progress.around(|| console::warning(warning));
        let (submissions, warnings) =
            rayon::join(|| build_all(session, &self.against), || session.problem.prepare());
        warnings?.into_iter().for_each(warn);
        let (submissions, oracle) = (submissions?, self.oracle(session));
        let suite = self.suite(session, &warn)?;

        let warn_once = console::warn_once();
        let observer = |event: Event<'_, P::Case>| {
            if matches!(event, Event::Warning(_)) {
                progress.around(|| warn_once(event));
            }
        };
        let check = || Check::new(&oracle, signals::cancel()).stored(&suite).observer(&observer);
        let began = Instant::now();
        let mut against = Against::search(session, &submissions, check(), &self.budget)?;
        let first = check().sound_reference()?;
        let searched = began.elapsed();

        let reference = first.and_then(|first| session.description.references.get(first));
        let request = reference.map(|it| BuildRequest { helper: true, ..it.source.clone() });
        let limits = session.description.limits.for_helpers();
        let (mutants, programs) = rayon::join(
            || request.as_ref().and_then(|it| Mutants::build(session.builder, it, limits)),
            || build_peers(session, first.unwrap_or(0)),
        );
        let (programs, stored) = (programs?, stored_cases(session, &suite, &warn)?);
        let peers: Vec<_> = programs.iter().map(|it| peer(session, it, first)).collect();
        let left_out = LeftOut::default();
        let vetter = &Vetter {
            oracle: &oracle,
            reference: first.map(|first| &session.references[first]),
            peers: &peers,
            stored: &stored,
            validate: &|file| session.problem.read_strict(file),
            lacks_checker: session.description.lacks_checker(),
            left_out: &left_out,
        };
        let began = Instant::now();
        let samples = samples(session.description, vetter)?;
        let of_against = against.tests(&oracle, vetter, self.format == Format::Kattis, &warn)?;
        let given = [samples.clone(), of_against].concat();
        let spent = self.budget.time.map_or(Duration::ZERO, |_| searched + began.elapsed());
        let job = Job { args: self, vetter, mutants: mutants.as_ref(), spent, progress: &progress };
        let (parts, was_cut_short) = job.distil_all(session, &narrowed, &given, first)?;
        drop(progress);

        let summary = Summary::new(&parts, mutants.as_ref(), was_cut_short);
        let status = self.conclude(session, &parts, samples.len(), summary, left_out)?;
        Ok(if against.tell()? { status } else { Status::Unsure })
    }
}

impl args::Distil {
    fn check_groups(&self) -> Result<()> {
        if self.group.len() > MOST_GROUPS {
            return Err(Error::broken(say::DistilTooManyGroups { most: MOST_GROUPS }));
        }
        let mut names = vec![WHOLE.to_owned()];
        for Group { name, .. } in &self.group {
            if names.contains(&name.to_lowercase()) {
                return Err(Error::broken(say::DistilGroupTwice { name, whole: WHOLE }));
            }
            names.push(name.to_lowercase());
        }
        Ok(())
    }

    /// A brute force is waited for in proportion to the time.
    fn oracle<'a, P: Setup>(&self, session: &Session<'a, P>) -> Oracle<'a, P> {
        session.oracle(self.budget.time.map(|time| time / SHARE_OF_SEARCH))
    }

    fn suite<P: Setup>(
        &self,
        session: &Session<'_, P>,
        warn: &dyn Fn(Message),
    ) -> Result<Suite<P::Case>> {
        match &self.from {
            Some(folder) if !folder.is_dir() => Err(Error::broken(say::NoFolder { folder })),
            from => session.suite(Some(&session.corpus(from.as_deref())), false, warn),
        }
    }

    /// Writes the tests, and tells what they do and what was left out.
    fn conclude<P: Setup>(
        &self,
        session: &Session<'_, P>,
        parts: &[Part<P::Case>],
        samples: usize,
        mut summary: Summary,
        left_out: LeftOut<P::Case>,
    ) -> Result<Status> {
        let mut status = Status::Passed;
        for (case, why, casts_doubt) in left_out.into_all() {
            console::warning(summary::left_out(session.problem, &case, why));
            status = if casts_doubt { Status::Unsure } else { status };
        }
        // The named groups may leave nothing for the last one.
        let needed = parts.len().saturating_sub(1).max(1);
        if parts.iter().take(needed).any(|part| part.corpus.tests.is_empty()) {
            return Err(Error::broken(say::DistilNothing));
        }
        let folder = Folder::new(self);
        let written = folder.write(session.problem, parts, samples, &mut summary)?;
        console::print(summary.on_screen(&written))?;
        let cases = say::Cases { count: written.len() };
        console::tell(say::Wrote { cases, folder: &folder.path })?;
        Ok(status)
    }
}

/// What the groups share.
struct Job<'a, P: Setup> {
    args: &'a args::Distil,
    vetter: &'a Vetter<'a, P>,
    mutants: Option<&'a Mutants<P::Case>>,
    /// What is gone of a `--time`.
    spent: Duration,
    progress: &'a Progress,
}

impl<P: Setup> Job<'_, P> {
    /// The groups in order, and the whole problem last. Also says whether the time ran out.
    fn distil_all(
        &self,
        session: &Session<'_, P>,
        narrowed: &[P],
        given: &[Test<P::Case>],
        first: Option<usize>,
    ) -> Result<(Vec<Part<P::Case>>, bool)> {
        let (mut parts, mut was_cut_short) = (Vec::new(), false);
        let mut room = MOST_TESTS.saturating_sub(given.len());
        let share = room / (narrowed.len() + 1);
        for (group, problem) in self.args.group.iter().zip(narrowed) {
            let sound = session.references.iter().skip(first.unwrap_or(0));
            let references = sound.map(|it| Reference { name: it.name.clone(), ..*it }).collect();
            let session = Session { problem, references, name: String::new(), ..*session };
            let (corpus, is_late) =
                self.distil(&session, &self.args.oracle(&session), None, &[], share)?;
            (room, was_cut_short) = (room - corpus.tests.len(), was_cut_short || is_late);
            parts.push(Part { group: Some(group.name.clone()), corpus });
        }
        let tests = parts.iter().flat_map(|part| &part.corpus.tests);
        let elsewhere: Vec<_> = tests.map(|test| &test.case).collect();
        let (corpus, is_late) =
            self.distil(session, self.vetter.oracle, Some(given), &elsewhere, room)?;
        parts.push(Part { group: (!narrowed.is_empty()).then(|| WHOLE.into()), corpus });
        Ok((parts, was_cut_short || is_late))
    }

    /// Only the whole problem has `given` tests, and stored cases.
    fn distil(
        &self,
        session: &Session<'_, P>,
        oracle: &Oracle<'_, P>,
        given: Option<&[Test<P::Case>]>,
        elsewhere: &[&P::Case],
        room: usize,
    ) -> Result<(Corpus<P::Case>, bool)> {
        let (guidance, shares) = (guidance::gather(session, &[]), self.args.group.len() as u32 + 1);
        let Budget { cases, time } = self.args.budget;
        let effort =
            &Effort::new(cases, time, shares, signals::cancel()).after(self.spent / shares);
        let (problem, progress) = (session.problem, self.progress);
        let corpus = distil(&sharkfuzz_distil::Task {
            oracle,
            guidance: guidance.as_ref(),
            hack: &|index| problem.hack(index),
            stored: if given.is_some() { self.vetter.stored } else { &[] },
            given: given.unwrap_or_default(),
            elsewhere,
            mutants: self.mutants,
            vetter: self.vetter,
            room,
            effort,
            observer: &|step| {
                debug!(%step, "a step begins");
                progress.spin(step);
            },
        })?;
        Ok((corpus, effort.was_cut_short()))
    }
}

/// The references from the `first` on, each with its index, as a judge would run them.
fn build_peers<P: Setup>(session: &Session<'_, P>, first: usize) -> Result<Vec<(usize, Program)>> {
    let (description, limits) = (session.description, session.limits()?);
    let all = description.references.iter().enumerate().skip(first).take(MOST_PEERS + 1);
    // The one that answers could only show that it is too slow.
    let is_of_use = |index: usize| {
        index > first || description.interactor.is_some() || must_be_in_time(description, index)
    };
    let wanted: Vec<_> = all.filter(|&(index, _)| is_of_use(index)).collect();
    // One that does not compile here has no say.
    let built = wanted.into_par_iter().with_max_len(1).filter_map(|(index, reference)| {
        Some((index, session.builder.build(&reference.source, limits).ok()?.ok()?))
    });
    Ok(built.collect())
}

fn peer<'a, P: Setup>(
    session: &Session<'a, P>,
    (index, program): &'a (usize, Program),
    first: Option<usize>,
) -> Peer<'a, P::Case> {
    let reference = &session.description.references[*index];
    Peer {
        name: reference.source.path.file_name().unwrap_or_default().to_string_lossy().into(),
        solver: session.problem.solver(program),
        is_reference: first == Some(*index),
        must_finish: reference.is_official,
        must_be_in_time: must_be_in_time(session.description, *index),
    }
}

/// A limit that is measured on the tests will follow the new ones.
fn must_be_in_time(description: &Description, reference: usize) -> bool {
    let is_fixed = description.time_rule.is_none() || description.limits.exact_time.is_some();
    is_fixed && description.references[reference].is_official
}

fn stored_cases<P: Setup>(
    session: &Session<'_, P>,
    suite: &Suite<P::Case>,
    warn: &dyn Fn(Message),
) -> Result<Vec<Stored<P::Case>>> {
    let [smallest, largest] = STORED;
    let mut cases = Vec::new();
    for index in (0..suite.len()).filter(|&it| it < smallest || it + largest >= suite.len()) {
        match suite.get(session.problem, index) {
            Err(Error::Illegal(why)) => warn(say::StoredCaseSkipped { why }.message()),
            stored => cases.push(stored?),
        }
    }
    Ok(cases)
}

fn samples<P: Setup>(
    description: &Description,
    vetter: &Vetter<'_, P>,
) -> Result<Vec<Test<P::Case>>> {
    let files = description.fixed.iter().filter(|file| file.kind == Kind::Sample);
    let stored = files.filter_map(|file| vetter.stored.iter().find(|it| it.name == file.name));
    let mut tests = Vec::<Test<_>>::new();
    for Stored { name, case, .. } in stored.take(MOST_SAMPLES) {
        if let Vetted::Sound(answer) = vetter.vet(case)? {
            let reasons = vec![say::SampleCase { name }.message()];
            tests.push(Test { name: "sample".into(), reasons, case: case.clone(), answer });
        }
    }
    Ok(tests)
}
