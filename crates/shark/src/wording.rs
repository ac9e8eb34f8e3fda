//! Messages that come in families, such as one for each profile.

use sharkfuzz_messages::Message;

/// The message with this id. A test sees to it that each family is complete.
pub(crate) fn named(id: String) -> Message {
    Message::named(id.clone()).unwrap_or_else(|| Message::verbatim(id))
}

#[cfg(test)]
mod tests {
    use crate::{Builtin, Mistake, Profile};

    #[test]
    fn every_mistake_profile_and_solver_has_its_sentences() {
        let mistakes = Mistake::all().iter().flat_map(|mistake| [mistake.summary(), mistake.fix()]);
        let profiles = Profile::ALL.iter().map(|profile| profile.description());
        for message in mistakes.chain(profiles).chain(Builtin::right_solvers().map(|pair| pair.1)) {
            assert!(message.to_string().ends_with('.'), "{message}");
        }
    }
}
