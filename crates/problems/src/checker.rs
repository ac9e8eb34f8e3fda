//! Asks a checker whether an output is a right answer.

use sharkfuzz_core::{Error, Result, Ruling};
use sharkfuzz_process::{Execution, Job};

use crate::Convention;
use crate::decision::{Decision, FEEDBACK, JUDGE_MESSAGE, TESTLIB_FAIL, decision};
use crate::helper::Helper;

pub(crate) struct Checker(pub Helper);

impl Checker {
    pub(crate) fn rule(
        &self,
        input: &[u8],
        answer: Option<&[u8]>,
        output: &[u8],
    ) -> Result<Ruling> {
        let Some(answer) = answer else { return self.rule_unaided(input, output) };
        let on_the_answer = || self.ask(input, answer, answer);
        Ok(match self.ask(input, answer, output)? {
            Decision::Right => Ruling::Accepted,
            Decision::Wrong(words) => Ruling::rejected(words),
            Decision::Score(points, words) => match on_the_answer()? {
                Decision::Score(full, _) if points > 0.0 && points >= full => Ruling::Accepted,
                _ => Ruling::rejected(words),
            },
            // The output is to blame only if the checker can read everything else.
            Decision::Unreadable(words) => match on_the_answer()? {
                Decision::Unreadable(words) => return Err(Error::Broken(words)),
                _ => Ruling::rejected(words),
            },
        })
    }

    /// With no answer, the checker is shown an empty one, and then the output in its place. Only
    /// what it says regardless of the answer counts.
    fn rule_unaided(&self, input: &[u8], output: &[u8]) -> Result<Ruling> {
        let ask = |answer| {
            self.call(input, answer, output, |run| match decision(&self.0, run) {
                // testlib blames the jury for an answer that it cannot accept.
                None if run.code == Some(TESTLIB_FAIL) || answer != output => Some(None),
                decision => decision.map(Some),
            })
        };
        if let Some(Decision::Right) = ask(b"")? {
            // Any checker that compares would accept an empty output for an empty answer.
            let is_empty = output.trim_ascii().is_empty();
            return Ok(if is_empty { Ruling::Unknown } else { Ruling::Accepted });
        }
        Ok(match ask(output)? {
            Some(Decision::Wrong(words) | Decision::Score(0.0, words)) => Ruling::rejected(words),
            _ => Ruling::Unknown,
        })
    }

    fn ask(&self, input: &[u8], answer: &[u8], output: &[u8]) -> Result<Decision> {
        self.call(input, answer, output, |run| decision(&self.0, run))
    }

    fn call<T>(
        &self,
        input: &[u8],
        answer: &[u8],
        output: &[u8],
        interpret: impl Fn(&Execution) -> Option<T>,
    ) -> Result<T> {
        let Self(helper) = self;
        let run = |files: [(&str, &[u8]); 3], input, read_back| {
            let arguments = &helper.part.arguments_after(&files);
            helper.run(Job { input, arguments, files: &files, read_back }, &interpret)
        };
        match helper.part.convention {
            Convention::Testlib => {
                let (output, answer) = (trimmed(output), trimmed(answer));
                run([("input", input), ("output", &output), ("answer", &answer)], b"", &[])
            }
            Convention::Kattis => run(
                [("input", input), ("answer", answer), (FEEDBACK, b"")],
                output,
                &[JUDGE_MESSAGE],
            ),
        }
    }
}

/// The output without white space at the end of a line or of the whole, which never makes an answer
/// wrong. Not even a final newline stays: testlib takes the end of a file for the end of a line,
/// but not the reverse.
fn trimmed(output: &[u8]) -> Vec<u8> {
    let lines = output.trim_ascii_end().split(|&byte| byte == b'\n');
    lines.map(<[u8]>::trim_ascii_end).collect::<Vec<_>>().join(&b'\n')
}
