//! A guided search, on numbers: a mutant is a number near its parent.

use super::*;

/// No generated case gets this far.
const FAR: u64 = 1_000_000_000;

/// It steps up or down by a power of two.
struct Steps;

impl Mutator<Number> for Steps {
    fn mutate(
        &self,
        case: &Number,
        _: Option<[i64; 2]>,
        random: &mut Random,
    ) -> Result<Option<Number>> {
        let step = 1 << random.below(30);
        Ok(if random.chance(50) { case.0.checked_add(step) } else { case.0.checked_sub(step) }
            .map(Number))
    }

    fn is_speculative(&self) -> bool {
        false
    }
}

/// A program whose one test is `case == FAR`. An unsteady one counts its runs too.
#[derive(Default)]
struct Watched {
    is_unsteady: bool,
    is_never_built: bool,
    runs: AtomicU64,
    /// A clock on which each trace takes three milliseconds.
    clock: Option<Arc<AtomicU64>>,
}

impl Tracer<Number> for Watched {
    fn is_compiled(&self) -> bool {
        self.is_never_built
    }

    fn build(&self) -> bool {
        !self.is_never_built
    }

    fn trace(&self, cases: &[&Number]) -> Vec<Trace> {
        let steps = if self.is_unsteady { 1 + self.runs.fetch_add(1, Relaxed) } else { 1 };
        let trace = |case: &&Number| {
            self.clock.iter().for_each(|time| _ = time.fetch_add(3_000_000, Relaxed));
            let test = Test { failed: 1, nearest: [case.0 as i64, FAR as i64], ..Test::default() };
            Trace { steps, is_cut_short: false, tests: vec![test] }
        };
        cases.iter().map(trace).collect()
    }
}

/// A solver that keeps no record, so that thousands of cases are quick. Each takes a millisecond.
struct Quick<'a>(&'a Bench, fn(u64) -> u64);

impl Solver<Number> for Quick<'_> {
    fn run(&self, case: &Number, _: Request) -> Result<Outcome> {
        self.0.time.fetch_add(1_000_000, Relaxed);
        prints(self.1(case.0))
    }
}

/// Searches for a failure of a solver that is meant to echo its case, or else to print 0.
fn search(
    bench: &Bench,
    (tracer, workers): (Watched, usize),
    answer: fn(u64) -> u64,
    set_up: impl for<'a> Fn(Check<'a, Echo>) -> Check<'a, Echo> + Sync,
) -> Finding<Number> {
    let guidance = Guidance { seed: 1, mutator: Box::new(Steps), tracers: vec![Box::new(tracer)] };
    let reference = Quick(bench, if answer(1) == 1 { |case| case } else { |_| 0 });
    let solver = Quick(bench, answer);
    let oracle = Oracle::new(&bench.problem, Some(&reference));
    let mut check = set_up(Check::new(&oracle, Cancel::default()).guided(Some(&guidance)));
    check.clock.scripted = Some(bench.time.clone());
    let workers = rayon::ThreadPoolBuilder::new().num_threads(workers).build().unwrap();
    workers.install(|| check.search(&[&solver])).each.remove(0)
}

fn wrong_far_away(case: u64) -> u64 {
    case + u64::from(case == FAR)
}

#[test]
fn a_nearer_comparison_leads_to_the_same_failure_with_any_workers_and_pauses() {
    let bench = Bench::default();
    // One answer to every case keeps the usual time going.
    let answer = |case| u64::from(case == FAR);
    let find = |workers, cases| {
        search(&bench, (Watched::default(), workers), answer, |it| it.cases(cases))
    };
    let found = find(1, 20_000);
    assert_eq!(shrunk(&found).0, Number(FAR));
    assert_eq!(found.counterexample.unwrap().origin.words, say::GuidedCase.message());
    assert_eq!([find(4, 20_000).reached, find(3, found.reached).reached], [found.reached; 2]);

    let third = Duration::from_millis(2 * found.reached / 3 + 500);
    let paused = search(&bench, (Watched::default(), 1), answer, |it| it.usual_time(third));
    assert_eq!((paused.verdict, paused.reached), (WrongAnswer, found.reached));
}

#[test]
fn the_cases_that_are_kept_say_what_they_were_the_first_to_do() {
    let (bench, tracers) = (Bench::default(), vec![Box::new(Watched::default()) as _]);
    let (guidance, solver) =
        (Guidance { seed: 1, mutator: Box::new(Steps), tracers }, Quick(&bench, |it| it));
    let oracle = Oracle::new(&bench.problem, Some(&solver));
    let check = Check::new(&oracle, Cancel::default()).guided(Some(&guidance)).cases(200);
    let kept = check.explore(&[&solver]).unwrap();
    assert_eq!(Vec::from_iter(kept.iter().map(|it| it.case.0)), [100, 128, 256]);
    assert_eq!(kept[1].firsts, [Behaviour::Large { is_negative: false, digits: 8 }]);
    let branch = Branch { program: 0, test: 0, way: Way::Failed };
    assert!(kept[0].firsts.contains(&Behaviour::Branch(branch, 1)));
}

#[test]
fn a_list_of_all_inputs_is_finished_if_that_is_within_reach() {
    let ends = [250, 400].map(|count| {
        let problem = Echo { exhaustive: Some(count), ..Echo::default() };
        let (bench, time) = (Bench { problem, ..Bench::default() }, Duration::from_millis(200));
        let found = search(&bench, (Watched::default(), 1), |it| it, |it| it.usual_time(time));
        (found.cases, found.is_exhaustive)
    });
    assert_eq!(ends, [(250, true), (100, false)]);
}

#[test]
fn an_easy_bug_shows_where_it_would_in_a_blind_search() {
    let tracer = Watched { is_never_built: true, ..Watched::default() };
    let found = search(&Bench::default(), (tracer, 2), |case| case.min(1000), |it| it.cases(9000));
    assert_eq!((found.cases, shrunk(&found).0), (902, Number(1001)));
}

#[test]
fn a_program_that_runs_differently_each_time_guides_nothing() {
    let tracer = Watched { is_unsteady: true, ..Watched::default() };
    let found = search(&Bench::default(), (tracer, 1), wrong_far_away, |it| it.cases(6000));
    assert_eq!((found.verdict, found.cases), (Accepted, 6000));
}

#[test]
fn the_largest_cases_keep_their_turn_among_the_mutants() {
    let bench =
        Bench { problem: Echo { largest: vec![5000], ..Echo::default() }, ..Bench::default() };
    let answer = |case| case + u64::from(case == 5100);
    let found = search(&bench, (Watched::default(), 1), answer, |it| it.cases(10));
    assert_eq!((found.cases, shrunk(&found).0), (11, Number(5100)));
}

#[test]
fn a_given_time_is_exact_and_the_usual_one_stretches_to_three_times_at_most() {
    let cases = |set_up: for<'a> fn(Check<'a, Echo>) -> Check<'a, Echo>| {
        search(&Bench::default(), (Watched::default(), 1), |case| case, set_up).cases
    };
    const TIME: Duration = Duration::from_millis(200);
    assert_eq!([cases(|it| it.time(TIME)), cases(|it| it.usual_time(TIME))], [100, 300]);
}

#[test]
fn a_slow_program_gets_to_its_mutants_though_no_extension_is_long_enough_to_trace_a_round() {
    let bench = Bench::default();
    let tracer = Watched { clock: Some(bench.time.clone()), ..Watched::default() };
    let time = Duration::from_millis(2100);
    let found = search(&bench, (tracer, 1), |case| case, |it| it.usual_time(time));
    assert!(found.cases > 1500, "{} cases", found.cases);
}

#[test]
fn shards_share_the_positions_out_and_each_repeats() {
    let bench = Bench::default();
    let shard = |part, workers, answer| {
        search(&bench, (Watched::default(), workers), answer, |it| it.cases(30_000).shard(part, 3))
    };
    assert_eq!([1, 2, 3].map(|part| shard(part, 2, |case| case).cases), [10_000; 3]);
    let [one, four] = [1, 4].map(|workers| shard(2, workers, wrong_far_away));
    assert_eq!((one.verdict, one.reached, one.reached % 3), (WrongAnswer, four.reached, 2));
}
