//! Builds copies of the solution: edited, sanitized, or with many edits behind switches.

use std::collections::BTreeSet;
use std::time::Instant;

use sharkfuzz_core::{Outcome, Problem, Request, decode};
use sharkfuzz_messages::{Message, say};
use sharkfuzz_source::{Edit, Instrumentation};
use tracing::debug;

use crate::context::Context;
use crate::crash::lines_named;
use crate::runner::{Built, Order, Run, Runnable};

/// A compiler shows some errors only once others are gone.
const MOST_TRIES: usize = 6;
/// After so many, what is borrowed is taken for the cause, and must not cost the other edits.
const TRIES_WITH_BORROWED: usize = 3;
/// Most fixes are among so many of the likeliest edits, which are quick to build. Fewer are not
/// worth a compiler of their own.
pub(crate) const FIRST_EDITS: usize = 500;
/// Makes a failed assertion and an uncaught exception print their stack too.
const EVERY_STACK: &str = "handle_abort=1:handle_sigill=1";
/// Naming the lines of a stack takes far longer than the run.
const NO_LINES: &str = "symbolize=0";
const QUICK_SANITIZED: [&str; 4] = ["-O0", "-g1", "-w", "-D_GLIBCXX_ASSERTIONS"];
/// Narrows the sanitizers to what always fails a program, since a hash may overflow on purpose.
const BOUNDS_ONLY: [&str; 4] =
    ["-fno-sanitize=undefined", "-fsanitize=bounds", "-D_GLIBCXX_ASSERTIONS", "-g0"];

/// An instrumented program, ready to run.
pub(crate) struct Instrumented<C> {
    pub instrumentation: Instrumentation,
    pub program: Box<dyn Runnable<C>>,
}

impl<P: Problem> Context<'_, P> {
    fn build(&self, order: Order<'_>) -> Option<Built<P::Case>> {
        let (began, bytes, flags) = (Instant::now(), order.text.len(), order.flags);
        let built = self.or_report(self.runner.build(order, &self.budget.cancel));
        debug!(bytes, ?flags, took = ?began.elapsed(), "a copy was built");
        built
    }

    /// The file that a fix would save, built as the original was.
    pub(crate) fn build_edited(
        &self,
        edit: &Edit,
        twin_at_once: bool,
    ) -> Option<Box<dyn Runnable<P::Case>>> {
        let text = decode(&self.source.edited(edit)).into();
        let sanitize = self.is_sanitized;
        let built = self.build(Order { text, sanitize, twin_at_once, ..Order::default() })?;
        // An edit is a guess, and many a guess does not compile.
        built.inspect_err(|error| debug!(%error.message, "an edit does not compile")).ok()
    }

    /// Any text, built without optimising.
    pub(crate) fn build_quickly(&self, text: String) -> Option<Box<dyn Runnable<P::Case>>> {
        let flags = self.source.language().advice().quick_flags;
        let built = self.build(Order { text, flags, untimed: true, ..Order::default() })?;
        built.inspect_err(|error| debug!(%error.message, "a copy does not compile")).ok()
    }

    /// The unedited source, built quickly under all the sanitizers.
    pub(crate) fn build_sanitized(&self) -> Option<Box<dyn Runnable<P::Case>>> {
        let text = with_sanitizer_options(self.source.text(), EVERY_STACK);
        let order = Order { text, sanitize: true, flags: &QUICK_SANITIZED, ..Order::default() };
        // Many compilers come without them, and they would only have given a clue.
        let built = self.runner.build(order, &self.budget.cancel);
        let built = built.inspect_err(|error| debug!(%error, "there are no sanitizers")).ok()?;
        built.inspect_err(|error| debug!(%error.message, "there are no sanitizers")).ok()
    }

    /// The unedited source with its probes, optimised so that its time means something.
    pub(crate) fn build_timed(&self) -> Option<Instrumented<P::Case>> {
        let flags = self.source.language().advice().timed_flags;
        self.build_what_compiles(&[], Order { flags, ..Order::default() })
    }

    /// Programs that hold, between them, as many of the first edits as are quick to compile.
    pub(crate) fn build_instrumented(&self, edits: &[Edit]) -> Vec<Instrumented<P::Case>> {
        let advice = self.source.language().advice();
        let edits = &edits[..edits.len().min(advice.edits)];
        let compilers =
            if advice.builds_in_parallel { rayon::current_num_threads().min(2) } else { 1 };
        let share = edits.len().div_ceil(compilers).max(FIRST_EDITS);
        // With no edits at all, coverage can still point at a line.
        let (first, rest) = edits.split_at(share.min(edits.len()));
        let build_rest = || if rest.is_empty() { None } else { self.build_with(rest) };
        let (second, first) = beside(build_rest, || self.build_with(first));
        first.into_iter().chain(second).collect()
    }

    fn build_with(&self, edits: &[Edit]) -> Option<Instrumented<P::Case>> {
        let advice = self.source.language().advice();
        // Only the sanitizers can say whether an edit ends a failure that only they show.
        let sanitize = self.failure.needs_sanitizers;
        let flags = [advice.quick_flags, if sanitize { &BOUNDS_ONLY } else { &[] }].concat();
        self.build_what_compiles(
            edits,
            Order { sanitize, untimed: true, flags: &flags, ..Order::default() },
        )
    }

    /// `order` lacks its text.
    fn build_what_compiles(
        &self,
        edits: &[Edit],
        order: Order<'_>,
    ) -> Option<Instrumented<P::Case>> {
        let build = |text: &str| {
            let text =
                if order.sanitize { with_sanitizer_options(text, NO_LINES) } else { text.into() };
            self.build(Order { text, ..order })
        };
        // Pairs come after the single edits, so their loss needs no note, and no program of probes alone.
        let are_pairs = edits.first().is_some_and(|it| it.is_pair);
        let do_without = |why| {
            if !are_pairs {
                self.report(say::RepairNotRewritten { why });
            }
            !are_pairs
        };
        Instrumented::build(
            Instrumentation::with(self.source.clone(), edits),
            self.name,
            build,
            do_without,
        )
    }

    /// The outcome of each run, or of the first few if the time is up.
    pub(crate) fn run(
        &self,
        instrumented: &Instrumented<P::Case>,
        runs: &[Run<'_>],
        request: Request,
    ) -> Vec<Outcome> {
        let request = Request { variant: self.failure.variant, ..request };
        let mut outcomes = Vec::new();
        while outcomes.len() < runs.len() {
            match self.or_report(instrumented.program.run_some(&runs[outcomes.len()..], request)) {
                Some(done) if !done.is_empty() => outcomes.extend(done),
                _ => break,
            }
        }
        outcomes
    }
}

/// A compiler is waited for outside the pool, so that every worker is free for `work`.
pub(crate) fn beside<B: Send, W>(
    build: impl FnOnce() -> B + Send,
    work: impl FnOnce() -> W,
) -> (B, W) {
    std::thread::scope(|scope| {
        let (building, done) = (scope.spawn(build), work());
        (building.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), done)
    })
}

impl<C> Instrumented<C> {
    /// Takes out what the compiler objects to in the source of this name, and tries again. If that
    /// comes to all the edits, `do_without` is told why, and says whether the probes alone will do.
    pub(crate) fn build(
        mut instrumentation: Instrumentation,
        name: &str,
        build: impl Fn(&str) -> Option<Built<C>>,
        do_without: impl Fn(Message) -> bool,
    ) -> Option<Self> {
        for tries in 1..=MOST_TRIES {
            let error = match build(instrumentation.write())? {
                Ok(program) => return Some(Self { instrumentation, program }),
                Err(error) => error.message.to_string(),
            };
            debug!(tries, %error, "the instrumented program does not compile");
            let mut has_changed = instrumentation.remove(&lines_with_errors(&error, name));
            if !has_changed || tries >= TRIES_WITH_BORROWED {
                has_changed |= instrumentation.remove_borrowed();
            }
            if tries + 1 < MOST_TRIES && has_changed {
                continue;
            }
            if !do_without(Message::verbatim(first_error(&error))) || !instrumentation.clear() {
                break;
            }
        }
        None
    }
}

fn lines_with_errors(compiler_s_words: &str, name: &str) -> BTreeSet<usize> {
    // GCC puts an error in a macro on the line that defines it, and its use in a note.
    let is_error = |line: &&str| !line.contains(": note: ") || line.contains("expansion of macro");
    let errors = compiler_s_words.lines().filter(is_error);
    errors.flat_map(|line| lines_named(line, name)).collect()
}

/// C or C++ that gives its sanitizers these options.
fn with_sanitizer_options(text: &str, options: &str) -> String {
    let define = |sanitizer: &str| {
        format!(
            "#ifdef __cplusplus\nextern \"C\"\n#endif\n\
             const char *__{sanitizer}_default_options(void) {{ return \"{options}\"; }}\n"
        )
    };
    format!("{text}\n{}{}", define("asan"), define("ubsan"))
}

/// Without its place, which is in a text that the user never sees.
fn first_error(compiler_s_words: &str) -> &str {
    let mut lines = compiler_s_words.lines();
    let cause = lines.find_map(|line| Some(line.split_once("rror: ")?.1));
    cause.or(compiler_s_words.lines().next()).unwrap_or_default()
}
