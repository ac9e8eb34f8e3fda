//! How a slow solver's time grows with the size of its input.

use std::sync::Arc;
use std::time::Duration;

use crate::confirm::Confirmer;
use crate::{Isolation, Problem, Result, Scaled, Trial, Verdict};

/// A shorter time is mostly noise.
const LEAST_TELLING_TIME: f64 = 0.008;
/// So many times are shown, and the shape is read off as many at most.
const MOST_POINTS: usize = 5;
/// A shape is named only if the measured power is this close to its own.
const CLOSE_ENOUGH: f64 = 0.24;

/// The time of one solver on ever larger cases.
#[derive(Clone, Debug, PartialEq)]
pub struct Growth {
    /// What was scaled, such as `n`.
    pub name: Arc<str>,
    /// Sizes that it finished, with their times.
    pub times: Vec<(u64, Duration)>,
    /// What the times look like, if they are enough to tell.
    pub shape: Option<Shape>,
    /// The size from which it is too slow: an estimate if there is a shape, or else one that was.
    pub too_slow_from: u64,
}

/// How time depends on a size n.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// About n to this power. Logarithms are too small to tell.
    Power(f64),
    /// Faster than any usual power, as 2ⁿ does.
    Explosive,
}

/// The growth, and a smaller case that runs out of time, if there are any.
type Measured<C> = (Option<Growth>, Option<Trial<C>>);

impl Growth {
    pub(crate) fn measure<P: Problem>(
        confirmer: &Confirmer<'_, P>,
        failure: &Trial<P::Case>,
    ) -> Result<Measured<P::Case>> {
        let cases = confirmer.oracle.problem().scale(&failure.case);
        let (Some(last), Some(limit)) = (cases.last(), confirmer.runner.solver.time_limit()) else {
            return Ok((None, None));
        };
        let (name, mut too_slow, mut smaller, mut times) =
            (last.name.clone(), last.size, None, Vec::new());
        for Scaled { size, case, .. } in cases.iter().filter(|scaled| scaled.case != failure.case) {
            let outcome = confirmer.runner.run(case, confirmer.request(Isolation::Fresh))?;
            match outcome.verdict {
                Verdict::Accepted => times.push((*size, outcome.time)),
                Verdict::TimeLimit => {
                    let answer = confirmer.oracle.answer(case)?;
                    (too_slow, smaller) =
                        (*size, Some(confirmer.oracle.judge(case.clone(), answer, outcome)?));
                    break;
                }
                _ => {}
            }
            // The next size would take most of the limit, and add little.
            if last_is_long(&times, limit) && telling(&times).len() >= 3 {
                break;
            }
        }
        if !failure.outcome.cut_short && smaller.is_none() {
            times.push((last.size, failure.outcome.time));
        }
        Ok(((times.len() >= 2).then(|| Self::fit(name, times, too_slow, limit)), smaller))
    }

    /// Whether the time rises with the size, so that the solver is slow and not stuck.
    pub(crate) fn is_steady(&self) -> bool {
        matches!(self.shape, Some(Shape::Power(_)))
    }

    fn fit(
        name: Arc<str>,
        mut times: Vec<(u64, Duration)>,
        too_slow: u64,
        limit: Duration,
    ) -> Self {
        let points = telling(&times);
        let slope = |a: &(f64, f64), b: &(f64, f64)| (b.1 / a.1).ln() / (b.0 / a.0).ln();
        let (mut shape, mut too_slow_from) = (None, too_slow);
        if let [first, .., last] = &points[points.len().saturating_sub(3)..] {
            let power = slope(first, last);
            let at_limit = last.0 * (limit.as_secs_f64() / last.1).powf(1.0 / power);
            let named = [0.5, 1.0, 1.5, 2.0, 3.0, 4.0]
                .into_iter()
                .find(|named| (named - power).abs() <= CLOSE_ENOUGH * f64::max(1.0, named - 1.0));
            // A curve that would stay within the limit at a size that broke it explains nothing.
            if let Some(named) = named.filter(|_| at_limit <= 1.3 * too_slow as f64) {
                (shape, too_slow_from) =
                    (Some(Shape::Power(named)), rounded(at_limit).min(too_slow));
            } else if power > 5.0 {
                shape = Some(Shape::Explosive);
            }
        }
        times.drain(..times.len().saturating_sub(MOST_POINTS));
        Self { name, times, shape, too_slow_from }
    }
}

fn last_is_long(times: &[(u64, Duration)], limit: Duration) -> bool {
    times.last().is_some_and(|&(_, time)| time > limit / 5)
}

/// The sizes and seconds that stand out from the time that it takes to start, with that taken off.
fn telling(times: &[(u64, Duration)]) -> Vec<(f64, f64)> {
    let start = times.iter().map(|&(_, time)| time).min().unwrap_or_default().as_secs_f64();
    let points = times.iter().map(|&(size, time)| (size as f64, time.as_secs_f64() - start));
    points.filter(|&(_, seconds)| seconds > LEAST_TELLING_TIME.max(start)).collect()
}

/// To two digits, since it is an estimate.
fn rounded(size: f64) -> u64 {
    let unit = 10f64.powf((size.log10().floor() - 1.0).max(0.0));
    ((size / unit).round() * unit) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fit(sizes: &[u64], too_slow: u64, seconds: fn(f64) -> f64) -> (Option<Shape>, u64) {
        let times = sizes.iter().map(|&n| (n, Duration::from_secs_f64(0.01 + seconds(n as f64))));
        let growth = Growth::fit("n".into(), times.collect(), too_slow, Duration::from_secs(2));
        (growth.shape, growth.too_slow_from)
    }

    #[test]
    fn the_shape_and_the_size_at_the_limit_are_read_off_the_times() {
        let sizes = [10, 6250, 12_500, 25_000];
        assert_eq!(fit(&sizes, 200_000, |n| n * n * 1e-9), (Some(Shape::Power(2.0)), 45_000));
        assert_eq!(fit(&[10, 20, 24, 26], 32, |n| n.exp2() * 2e-8), (Some(Shape::Explosive), 32));
    }

    #[test]
    fn times_that_do_not_explain_the_time_out_get_no_shape() {
        let sizes = [10, 25_000, 50_000, 100_000];
        assert_eq!(fit(&sizes, 200_000, |_| 0.0), (None, 200_000));
        assert_eq!(fit(&sizes, 200_000, |n| n * 1e-6), (None, 200_000));
    }
}
