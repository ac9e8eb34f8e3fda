//! The climb on cost. A designed case is its size in millions, and its design in the units.

use super::*;

const GREATEST: u64 = 1 << 20;
/// The designs near design `d` are numbered from `100 * (d + 1)`.
const NEAR: u64 = 100;
const SIZE: u64 = 1_000_000;

struct Forty;

impl Mutator<Number> for Forty {
    fn mutate(&self, _: &Number, _: Option<[i64; 2]>, _: &mut Random) -> Result<Option<Number>> {
        Ok(None)
    }

    fn is_speculative(&self) -> bool {
        false
    }

    fn designer(&self) -> Option<&dyn Designer<Number>> {
        Some(self)
    }
}

impl Designer<Number> for Forty {
    fn greatest_bytes(&self) -> u64 {
        GREATEST
    }

    fn count(&self, _: Option<usize>) -> usize {
        40
    }

    fn case(&self, near: Option<usize>, design: usize, bytes: u64) -> Result<Option<Number>> {
        let design = near.map_or(0, |near| NEAR * (near as u64 + 1)) + design as u64;
        Ok(Some(Number(bytes.min(GREATEST) * SIZE + design)))
    }
}

/// The verdict, and the designs that were run at the bounds. `square` gives the seconds that the
/// quadratic part of a design takes there.
fn climb(square: fn(u64) -> f64) -> (Verdict, Vec<u64>) {
    let bench = Bench::default();
    let solver = bench.solver(|call| {
        let (share, design) = ((call.case / SIZE) as f64 / GREATEST as f64, call.case % SIZE);
        takes(
            0.001 + share * (0.02 + 0.001 * (design % 40) as f64) + share * share * square(design),
            call,
        )
    });
    let guidance = Guidance { seed: 1, mutator: Box::new(Forty), tracers: Vec::new() };
    let reference = bench.solver(right);
    let oracle = Oracle::new(&bench.problem, Some(&reference));
    let check = Check::new(&oracle, Cancel::default()).cases(50).guided(Some(&guidance));
    let verdict = check.search(&[&solver]).each[0].verdict;
    let calls = lock(&solver.calls);
    let mut at_bounds: Vec<_> =
        calls.iter().filter_map(|it| it.0.checked_sub(GREATEST * SIZE)).collect();
    at_bounds.dedup();
    (verdict, at_bounds)
}

#[test]
fn a_linear_program_is_never_run_at_the_bounds() {
    assert_eq!(climb(|_| 0.0), (Accepted, vec![]));
}

#[test]
fn of_the_designs_that_are_far_too_slow_the_first_is_shown() {
    let square = |design| if design % 10 == 7 { design as f64 } else { 0.0 };
    assert_eq!(climb(square), (TimeLimit, vec![7]));
}

#[test]
fn a_design_that_comes_close_leads_to_those_near_it() {
    let square = |design| match design {
        12 => 0.7,
        1305 => 1.5,
        _ => 0.0,
    };
    assert_eq!(climb(square), (TimeLimit, vec![12, 1305]));
}

#[test]
fn a_wrong_answer_on_the_way_up_is_a_failure() {
    let bench = Bench::default();
    let solver = bench.solver(|call| wrong_if(call.case > SIZE && call.case % SIZE == 23, call));
    let guidance = Guidance { seed: 1, mutator: Box::new(Forty), tracers: Vec::new() };
    let reference = bench.solver(right);
    let oracle = Oracle::new(&bench.problem, Some(&reference));
    let check = Check::new(&oracle, Cancel::default()).cases(50).guided(Some(&guidance));
    let finding = &check.search(&[&solver]).each[0];
    assert_eq!((finding.verdict, shrunk(finding).0.0 % SIZE), (WrongAnswer, 23));
}
