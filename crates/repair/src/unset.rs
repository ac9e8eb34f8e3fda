//! Finds out whether an edit of C or C++ passes only by what unset memory happens to hold.

use rayon::prelude::*;
use sharkfuzz_core::{Problem, Request, Verdict};
use sharkfuzz_source::{Edit, ParsedSource};

use crate::answers::{AnsweredCase, SMALL_CASE};
use crate::context::{Context, or_leave_out};

/// Whether the edited program fails a known case once that memory holds something else.
pub(crate) fn rests_on_unset_memory<P: Problem>(
    context: &Context<'_, P>,
    edit: &Edit,
    known: &[&AnsweredCase<P::Case>],
) -> bool {
    let language = Some(context.source.language()).filter(|it| it.has_raw_memory());
    let parse = |language| ParsedSource::parse(language, &context.source.edited(edit)).ok();
    let Some(edited) = language.and_then(parse) else { return false };
    let fails = |text| {
        let Some(program) = context.build_quickly(text) else { return false };
        // It is not optimised, so its time says nothing, and nor does its stack on a large case.
        let mut small = known.iter().filter(|it| it.input.len() <= SMALL_CASE);
        small.any(|known| {
            let outcome = or_leave_out(program.run(&known.case, Request::default()));
            let outcome = outcome.filter(|it| it.verdict != Verdict::TimeLimit);
            outcome.and_then(|it| known.judge(context.oracle, &it)) == Some(false)
        })
    };
    edited.refilled().into_par_iter().any(fails)
}
