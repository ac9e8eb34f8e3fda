//! Reads what an instrumented program reports of its run.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::{Instrumentation, Probe};
use crate::site::{Form, Site};
use crate::syntax::{Kind, Node, Role};
use crate::{Edit, Place};

/// The runtimes say nothing of a run that takes fewer steps.
const FIRST_REPORTED_STEPS: u64 = 64;
/// The per cent of the time that a loop must take, for a call in it to be blamed.
const LEAST_COSTLY: u64 = 70;

/// What one run did.
#[derive(Clone, Debug, Default)]
pub struct Coverage {
    pub(crate) ran: BTreeSet<Probe>,
    /// At least as many steps as it took, and at most twice as many.
    pub steps: u64,
}

/// The loop or the function in which a run spent the most time.
pub struct Hottest {
    /// Its first line.
    pub place: Place,
    /// Whether it is a loop.
    pub is_loop: bool,
    /// Its share of the time.
    pub percent: u64,
    /// The time itself.
    pub time: Duration,
}

impl Instrumentation {
    /// The argument for a run whose standard error [`hottest`](Self::hottest) reads.
    pub const PROFILE: &'static str = "2,1000";

    /// The argument for a run whose standard error [`coverage`](Self::coverage) reads.
    pub fn coverage_argument(most_steps: u64) -> String {
        format!("1,{most_steps}")
    }

    fn reports<'b>(&'b self, stderr: &'b str, kind: char) -> impl Iterator<Item = (Probe, u64)> {
        stderr.split('\x01').skip(1).filter_map(move |report| {
            let mut numbers = report.strip_prefix(kind)?.split_whitespace();
            let probe = self.probes.get(numbers.next()?.parse::<usize>().ok()?)?;
            Some((*probe, numbers.next()?.parse().ok()?))
        })
    }

    /// Reads the standard error of a run with [`coverage_argument`](Self::coverage_argument).
    pub fn coverage(&self, stderr: &str) -> Coverage {
        let steps = self.reports(stderr, 's').map(|(_, steps)| steps).max();
        let ran = self.reports(stderr, 'r').map(|(probe, _)| probe).collect();
        Coverage { ran, steps: steps.unwrap_or(FIRST_REPORTED_STEPS) }
    }

    /// Reads the standard error of a run with [`PROFILE`](Self::PROFILE).
    pub fn hottest(&self, stderr: &str) -> Option<Hottest> {
        let times = self.times(stderr);
        let (&id, &time) = times.iter().max_by_key(|&(_, time)| time)?;
        let node = self.source.tree.node(id);
        let start = node.range().start;
        let head = &self.source.text()[start..node.body()?.range().start];
        let place = self.source.place(start..start + head.trim_end().len());
        Hottest::new(place, node.kind().is_loop(), time, &times)
    }

    /// A call that goes through a whole list on each round of a loop which takes most of the time.
    /// The share is that loop's, with the loops in it.
    pub fn costly_call(&self, stderr: &str) -> Option<Hottest> {
        let (times, source) = (self.times(stderr), self.source());
        let with_loop = |call: Node<'_>| {
            let list = source.language().dialect().walked_list(call, &source.variables)?;
            let repeated = loop_that_always_runs(call)?;
            let is_inside = |id: usize| repeated.contains(call.at(id));
            let time = times.iter().filter(|&(&id, _)| is_inside(id)).map(|(_, time)| time).sum();
            let hot = Hottest::new(source.place(call.range()), true, time, &times)?;
            // A list that each round makes for itself costs as much to make.
            (hot.percent >= LEAST_COSTLY && !is_inside(list.declared)).then_some((repeated.id, hot))
        };
        // Of two loops that take most of the time, the later is inside the earlier.
        let innermost =
            source.tree.root().walk().filter_map(with_loop).min_by_key(|it| Reverse(it.0));
        innermost.map(|(_, hot)| hot)
    }

    /// The microseconds of each loop and function, by its node.
    fn times(&self, stderr: &str) -> BTreeMap<usize, u64> {
        let mut times = BTreeMap::new();
        for (probe, time) in self.reports(stderr, 't') {
            if let Probe::Step(id) = probe {
                *times.entry(id).or_default() += time;
            }
        }
        times
    }
}

impl Hottest {
    fn new(place: Place, is_loop: bool, time: u64, all: &BTreeMap<usize, u64>) -> Option<Self> {
        let percent = (time * 100).checked_div(all.values().sum())?;
        Some(Self { place, is_loop, percent, time: Duration::from_micros(time) })
    }
}

/// The loop around a node, unless the node is in a branch of an `if` there.
fn loop_that_always_runs(node: Node<'_>) -> Option<Node<'_>> {
    let is_once = |inner: Node<'_>| {
        inner.role() == Role::Start
            || inner.role() == Role::Right && inner.parent().is(Kind::ForEach)
    };
    for inner in node.and_ancestors().take_while(|it| !it.kind().is_callable()) {
        match inner.parent() {
            outer if outer.is(Kind::If) && inner.role() != Role::Condition => return None,
            outer if outer.kind().is_loop() && !is_once(inner) => return Some(outer),
            _ => {}
        }
    }
    None
}

impl Coverage {
    /// Whether the run got to anything that the edit changes.
    pub fn reaches(&self, edit: &Edit) -> bool {
        let is_reached =
            |site: Site| site.form == Form::Global || self.ran.contains(&Probe::Site(site));
        edit.needs_own_build()
            || edit.switched().iter().filter_map(|splice| splice.site).any(is_reached)
    }
}
