//! Many edits in one build, each behind a switch that is set when the program starts.
//!
//! The rewritten program takes one argument, of numbers and commas: a mode, the most steps that it
//! may take, and pairs of a probe and the variant that it is to run. A step is one round of a loop, or one call.
//! It reports on standard error, in lines of `\x01`, a letter, a probe and an amount, and does so at
//! once, so that a crash loses nothing.
//!
//! | Mode | It reports |
//! |---|---|
//! | 0, trial | nothing |
//! | 1, coverage | `r` for each probe that runs, and `s` each time that its steps double |
//! | 2, profile | `t` for the microseconds that a loop has taken, every prime number of steps |

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ops::Range;
use std::time::Duration;

use crate::edit::spliced;
use crate::rewrite::{MARK, rewrite};
use crate::site::Site;
use crate::{Edit, Language, Place, Source};

/// A Java method of over 32 KB needs long jumps, and then each run needs a JVM of its own. A
/// character of source gives less than a byte.
const LARGEST_METHOD: usize = 28_000;
/// A variant may copy a whole loop. An edit of likelihood 1 is worth compiling this many bytes.
const LENGTH_FOR_LIKELIHOOD: f32 = 6000.0;
const SIZE_OF_SWITCH: usize = 24;
const FIRST_REPORTED_STEPS: u64 = 64;

/// A source with coverage probes, and with the edits that were added to it.
pub struct Schema<'a> {
    pub(crate) source: &'a Source,
    pub(crate) variants: BTreeMap<Site, Vec<String>>,
    /// Sites that could not be rewritten.
    pub(crate) closed: HashSet<Site>,
    refused: HashSet<(Site, String)>,
    /// Sites at which a variant has been refused.
    blamed: HashSet<Site>,
    /// Variants that may cause errors elsewhere.
    risky: HashSet<(Site, String)>,
    sizes: HashMap<usize, usize>,
    probes: Vec<Probe>,
    numbers: HashMap<Site, usize>,
    text: String,
}

/// What the rewritten program can report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Probe {
    Site(Site),
    /// The node of a test, and how it came out.
    Branch(usize, bool),
    /// The node of a loop or a function.
    Step(usize),
}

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

impl<'a> Schema<'a> {
    /// The argument for a run whose standard error [`hottest`](Self::hottest) reads.
    pub const PROFILE: &'static str = "2,1000";

    /// The argument for a run whose standard error [`coverage`](Self::coverage) reads.
    pub fn coverage_argument(most_steps: u64) -> String {
        format!("1,{most_steps}")
    }

    /// A schema with no edits yet.
    pub fn new(source: &'a Source) -> Self {
        Self {
            source,
            variants: BTreeMap::new(),
            closed: HashSet::new(),
            refused: HashSet::new(),
            blamed: HashSet::new(),
            risky: HashSet::new(),
            sizes: HashMap::new(),
            probes: Vec::new(),
            numbers: HashMap::new(),
            text: String::new(),
        }
    }

    /// Adds an edit if there is room for it, and says whether there was.
    pub fn add(&mut self, edit: &Edit) -> bool {
        let Some(mut new) = self.variants_of(edit) else { return false };
        new.retain(|(site, code)| self.variants.get(site).is_none_or(|all| !all.contains(code)));
        let length: usize = new.iter().map(|(_, code)| code.len()).sum();
        if self.source.language().is_typed()
            && length as f32 > LENGTH_FOR_LIKELIHOOD * edit.likelihood.max(0.03)
        {
            return false;
        }
        for (site, code) in new {
            let function = self.source.tree.node(site.node).enclosing_function();
            let size = self.sizes.entry(function.map_or(0, |function| function.id)).or_default();
            let variants = self.variants.entry(site).or_default();

            if self.source.language() == Language::Java && *size > LARGEST_METHOD {
                return false;
            }
            *size += code.len() + SIZE_OF_SWITCH;
            self.risky.extend(edit.changes_flow.then(|| (site, code.clone())));
            variants.push(code);
        }
        true
    }

    /// The code that an edit puts at each of its sites.
    fn variants_of(&self, edit: &Edit) -> Option<Vec<(Site, String)>> {
        let splices = edit.switched();
        let sites: BTreeSet<_> = splices.iter().map(|splice| splice.site).collect::<Option<_>>()?;
        let code = |site: Site| {
            let node = self.source.tree.node(site.node);
            let Range { start, end } = node.range();
            let own = splices.iter().filter(|splice| splice.site == Some(site));
            let inner = splices.iter().filter(|splice| match splice.site {
                Some(room) if room.is_room() => {
                    start < splice.range.start && splice.range.end < end
                }
                _ => start <= splice.range.start && splice.range.end <= end,
            });
            let code: String = match site.is_room() {
                true => own.map(|splice| splice.text.trim()).collect(),
                false => spliced(self.source.text(), start..end, inner),
            };
            code.replace(&format!("\n{}", node.indent()), "\n")
        };
        (!sites.is_empty()).then(|| sites.into_iter().map(|site| (site, code(site))).collect())
    }

    /// The rewritten program. Switches and reports refer to the text that this gave last.
    pub fn write(&mut self) -> &str {
        self.variants.retain(|_, variants| !variants.is_empty());
        (self.text, self.probes) = rewrite(self);
        let sites = self.probes.iter().enumerate().filter_map(|(number, probe)| match probe {
            Probe::Site(site) => Some((*site, number)),
            _ => None,
        });
        self.numbers = sites.collect();
        &self.text
    }

    /// Takes out what the compiler objects to on these lines. Returns whether that was anything.
    pub fn remove(&mut self, lines: &BTreeSet<usize>) -> bool {
        let (mut mark, mut blamed) = (None, BTreeSet::new());
        for (text, line) in self.text.lines().zip(1..) {
            mark = text.rsplit_once(MARK).and_then(|(_, rest)| read_mark(rest)).or(mark);
            blamed.extend(mark.filter(|_| lines.contains(&line)));
        }
        let before = (self.refused.len(), self.closed.len());
        let has_culprit = blamed.iter().any(|&(_, variant)| variant > 0);
        let blamed_before = self.blamed.clone();
        for (probe, variant) in blamed {
            let Some(&Probe::Site(site)) = self.probes.get(probe) else { continue };
            match variant.checked_sub(1) {
                Some(index) => {
                    // An error in one arm of a `?:` may be reported at another, again and again.
                    let all = self.variants.get(&site).into_iter().flatten().enumerate();
                    let is_beyond_help = site.form.is_expression() && blamed_before.contains(&site);
                    let wrong = all.filter(|&(at, _)| at == index || is_beyond_help);
                    self.refused.extend(wrong.map(|(_, code)| (site, code.clone())));
                    self.blamed.insert(site);
                }
                // An error in the user's own code may only follow from one in a variant.
                None if has_culprit => {}
                None => {
                    self.closed.insert(site);
                    self.refused.extend(self.risky.drain());
                }
            }
        }
        for (site, variants) in &mut self.variants {
            variants.retain(|code| !self.refused.contains(&(*site, code.clone())));
        }
        before != (self.refused.len(), self.closed.len())
    }

    /// Takes out every edit, so that only the probes are left. Returns whether there was any.
    pub fn clear(&mut self) -> bool {
        !std::mem::take(&mut self.variants).is_empty()
    }

    /// What switches an edit on, if all of it is in this schema.
    pub fn switch(&self, edit: &Edit) -> Option<Switch> {
        let pairs = self.variants_of(edit)?.into_iter().map(|(site, code)| {
            let variant = 1 + self.variants.get(&site)?.iter().position(|known| *known == code)?;
            Some(format!(",{},{variant}", self.numbers.get(&site)?))
        });
        pairs.collect::<Option<_>>().map(Switch)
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
        let mut times = BTreeMap::<Probe, u64>::new();
        for (probe, time) in self.reports(stderr, 't') {
            *times.entry(probe).or_default() += time;
        }
        let (&Probe::Step(id), time) = times.iter().max_by_key(|&(_, time)| time)? else {
            return None;
        };
        let node = self.source.tree.node(id);
        let head = &self.source.text()[node.range().start..node.body()?.range().start];
        let start = node.range().start;
        Some(Hottest {
            place: self.source.place(start..start + head.trim_end().len()),
            is_loop: node.kind().is_loop(),
            time: Duration::from_micros(*time),
            percent: (time * 100).checked_div(times.values().sum())?,
        })
    }
}

/// Turns one edit on. The default turns none on.
#[derive(Clone, Debug, Default)]
pub struct Switch(String);

impl Switch {
    /// The argument for a run that ends itself after so many steps.
    pub fn argument(&self, steps: u64) -> String {
        format!("0,{steps}{}", self.0)
    }
}

impl Coverage {
    /// Whether the run got to anything that the edit changes.
    pub fn reaches(&self, edit: &Edit) -> bool {
        let is_reached = |site: Site| {
            site.form == crate::site::Form::Global || self.ran.contains(&Probe::Site(site))
        };
        edit.needs_own_build()
            || edit.switched().iter().filter_map(|splice| splice.site).any(is_reached)
    }
}

fn read_mark(text: &str) -> Option<(usize, usize)> {
    let mut numbers = text.split_whitespace().map(|number| number.parse().ok());
    numbers.next()?.zip(numbers.next()?)
}
