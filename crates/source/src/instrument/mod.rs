//! Many edits in one build, each behind a switch that is set when the program starts.
//!
//! A build takes a second and a run a thousandth of that, so the program is rewritten to choose, at
//! each site, between the user's code and its *variants*. With two edits, `if (a < b)` becomes
//! roughly `if (on(7) ? (choice[7] < 2 ? a <= b : a > b) : a < b)`. The 7 is a *probe*: the number
//! of a place that can be switched or reported.
//!
//! The program takes one argument, of numbers and commas: a mode, the most steps that it may take,
//! and pairs of a probe and the variant to run there. A *step* is one round of a loop, or one call.
//! It reports on standard error, in lines of `\x01`, a letter, a probe and an amount, and does so at
//! once, so that a crash loses nothing.
//!
//! | Mode | It reports |
//! |---|---|
//! | 0, trial | nothing |
//! | 1, coverage | `r` for each probe that runs, and `s` each time that its steps double |
//! | 2, profile | `t` for the microseconds that a loop has taken, every prime number of steps |

mod branches;
mod reports;
mod rewriting;
mod writer;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

pub use self::branches::Branch;
pub use self::reports::{Coverage, Hottest};
pub use self::rewriting::BuildAdvice;
pub(crate) use self::rewriting::Rewriting;
use self::writer::{ALL_VARIANTS, MARK};
use crate::edit::spliced;
use crate::site::Site;
use crate::syntax::Kind;
use crate::{Edit, ParsedSource};

/// A variant may copy a whole loop. An edit of likelihood 1 is worth compiling this many bytes.
const LENGTH_FOR_LIKELIHOOD: f32 = 6000.0;
/// The bytes that choosing a variant adds to it.
const SIZE_OF_SWITCH: usize = 24;
/// Stands for a line break while code is being indented, which must not change a string.
const BREAK_IN_STRING: &str = "\u{2}";

/// A source with coverage probes, and with the edits that were added to it.
pub struct Instrumentation {
    source: Arc<ParsedSource>,
    /// Its text, with [`BREAK_IN_STRING`] where a string goes on to another line.
    code: String,
    variants: BTreeMap<Site, Vec<String>>,
    /// Sites that could not be rewritten.
    closed: HashSet<Site>,
    /// Variants that do not compile.
    refused: HashSet<(Site, String)>,
    /// Sites at which a variant has been refused.
    blamed: HashSet<Site>,
    /// Variants that may cause errors elsewhere.
    risky: HashSet<(Site, String)>,
    /// Variants that come from the reference, and may need what only it has.
    borrowed: HashSet<(Site, String)>,
    /// The bytes of variants in each function, by its node.
    sizes: HashMap<usize, usize>,
    /// The text that was written last, its probes, and the number of each site's probe.
    text: String,
    probes: Vec<Probe>,
    numbers: HashMap<Site, usize>,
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

impl Instrumentation {
    /// One with no edits yet.
    pub fn new(source: Arc<ParsedSource>) -> Self {
        let mut code = source.text().to_owned();
        for string in source.tree.root().all(Kind::Text).filter(|it| it.text().contains('\n')) {
            code.replace_range(string.range(), &string.text().replace('\n', BREAK_IN_STRING));
        }
        Self {
            source,
            code,
            variants: BTreeMap::new(),
            closed: HashSet::new(),
            refused: HashSet::new(),
            blamed: HashSet::new(),
            risky: HashSet::new(),
            borrowed: HashSet::new(),
            sizes: HashMap::new(),
            probes: Vec::new(),
            numbers: HashMap::new(),
            text: String::new(),
        }
    }

    /// One with those of these edits that there is room for.
    pub fn with(source: Arc<ParsedSource>, edits: &[Edit]) -> Self {
        let mut instrumentation = Self::new(source);
        for edit in edits {
            instrumentation.add(edit);
        }
        instrumentation
    }

    /// What it is made from.
    pub fn source(&self) -> &ParsedSource {
        &self.source
    }

    fn dialect(&self) -> &'static dyn Rewriting {
        self.source.language().dialect()
    }

    /// Adds an edit if there is room for it, and says whether there was.
    pub fn add(&mut self, edit: &Edit) -> bool {
        let Some(mut new) = self.variants_of(edit) else { return false };
        new.retain(|(site, code)| self.variants.get(site).is_none_or(|all| !all.contains(code)));
        let length: usize = new.iter().map(|(_, code)| code.len()).sum();
        let dialect = self.dialect();
        if dialect.rules().is_typed
            && length as f32 > LENGTH_FOR_LIKELIHOOD * edit.likelihood.max(0.03)
        {
            return false;
        }
        for (site, code) in new {
            let function = self.source.tree.node(site.node).enclosing_function();
            let size = self.sizes.entry(function.map_or(0, |function| function.id)).or_default();
            let variants = self.variants.entry(site).or_default();
            if *size > dialect.room_in_function() {
                return false;
            }
            *size += code.len() + SIZE_OF_SWITCH;
            self.risky.extend(edit.changes_flow.then(|| (site, code.clone())));
            self.borrowed.extend(edit.borrowed_from.map(|_| (site, code.clone())));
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
            let code: String = if site.is_room() {
                own.map(|splice| splice.text.trim()).collect()
            } else {
                spliced(&self.code, start..end, inner)
            };
            code.replace(&format!("\n{}", node.indent()), "\n")
        };
        (!sites.is_empty()).then(|| sites.into_iter().map(|site| (site, code(site))).collect())
    }

    /// The rewritten program. Switches and reports refer to the text that this gave last.
    pub fn write(&mut self) -> &str {
        self.variants.retain(|_, variants| !variants.is_empty());
        (self.text, self.probes) = writer::write(self);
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
                    let is_beyond_help = variant == ALL_VARIANTS
                        || site.form.is_expression() && blamed_before.contains(&site);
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
        self.drop_refused();
        before != (self.refused.len(), self.closed.len())
    }

    /// Takes out all that is borrowed from the reference. Returns whether that was anything.
    pub fn remove_borrowed(&mut self) -> bool {
        let before = self.refused.len();
        self.refused.extend(self.borrowed.drain());
        self.drop_refused();
        before != self.refused.len()
    }

    fn drop_refused(&mut self) {
        for (site, variants) in &mut self.variants {
            variants.retain(|code| !self.refused.contains(&(*site, code.clone())));
        }
    }

    /// Takes out every edit, so that only the probes are left. Returns whether there was any.
    pub fn clear(&mut self) -> bool {
        !std::mem::take(&mut self.variants).is_empty()
    }

    /// What switches an edit on, if all of it was added and compiles.
    pub fn switch(&self, edit: &Edit) -> Option<Switch> {
        let pairs = self.variants_of(edit)?.into_iter().map(|(site, code)| {
            let variant = 1 + self.variants.get(&site)?.iter().position(|known| *known == code)?;
            Some(format!(",{},{variant}", self.numbers.get(&site)?))
        });
        pairs.collect::<Option<_>>().map(Switch)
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

/// The probe and the variant that follow a [`MARK`].
fn read_mark(text: &str) -> Option<(usize, usize)> {
    let mut numbers = text.split_whitespace().map(|number| number.parse().ok());
    numbers.next()?.zip(numbers.next()?)
}
