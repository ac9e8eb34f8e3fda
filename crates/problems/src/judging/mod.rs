//! Decides whether an output is right: by comparing it, by a checker, or in a dialogue.

mod checker;
mod fixed;
mod interactor;
mod promise;
mod solution;
mod time_limit;
mod trial;
mod values;
mod veto;

use sharkfuzz_core::{Comparison, Outcome, Output, Request, Result, Ruling, decode};
use sharkfuzz_inputs::Input;
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_process::{Judge, Program};

use self::checker::Checker;
use self::fixed::{FixedCases, FixedInput};
use self::interactor::Interactor;
use self::promise::Promise;
pub use self::solution::JudgedSolution;
pub(crate) use self::time_limit::Stopwatch;
use self::trial::Trial;
pub(crate) use self::trial::try_validator;
use self::values::Values;
use self::veto::{PATIENCE, Veto};
use crate::description::{NamedFiles, SpecialCase};
use crate::helper::{Helper, Helpers, Role};
use crate::{Convention, Description, Part};

/// On a case of more bytes than this, a brute force may crash for its size alone.
const LONGEST_PROBE: usize = 200;

/// All that judges the outputs of one problem.
pub(crate) struct Judging {
    usual: Method,
    /// The fixed cases that a package judges in another way.
    special: Vec<(FixedInput, Method)>,
    fixed: FixedCases,
    reference: Option<Helper>,
    veto: Option<Veto>,
    files: NamedFiles,
    /// Set if the answers are those of functions.
    values: Option<Values>,
    promise: Promise,
    /// Whether an example's answer `1` may stand for `"1"`.
    may_lack_quotes: bool,
    /// Whether each answer follows the number of its test, as on SWEA.
    is_numbered: bool,
}

/// One way to judge. An interactor outranks a checker, and a checker the comparison.
struct Method {
    comparison: Comparison,
    checker: Option<Checker>,
    interactor: Option<Interactor>,
}

impl Judging {
    pub(crate) fn new(description: &Description, helpers: &mut Helpers) -> Self {
        let (fixed, singles) = (description.fixed.len(), description.singles.len());
        let usual_cases = (fixed + singles).saturating_sub(description.special_cases.len());
        let checkers = description.checker.iter().chain(&description.further_checkers);
        let interactor = description.interactor.as_ref();
        let usual = Method {
            comparison: description.comparison,
            checker: Checker::new(checkers, helpers, Trial::new(usual_cases)),
            interactor: interactor.map(|it| Interactor::new(it, helpers, Trial::new(usual_cases))),
        };
        let mut special = Vec::new();
        for case in &description.special_cases {
            let method = Method::of_special_case(case, interactor, helpers);
            special.push((FixedInput::new(&case.input, helpers), method));
        }
        let reference = description.references.first().map(|it| Part::new(it.source.clone()));
        let reference = reference.map(|part| helpers.get(Role::Reference, &part));
        let promise = Promise::of(description);
        Self {
            veto: reference
                .as_ref()
                .filter(|_| interactor.is_none())
                .and_then(|it| Veto::of(it, &promise)),
            promise,
            may_lack_quotes: description.function.as_ref().is_some_and(|it| it.may_lack_quotes),
            usual,
            special,
            fixed: FixedCases::new(&description.fixed),
            reference,
            files: description.named_files.clone(),
            values: description.function.as_ref().map(|function| Values {
                comparison: description.comparison,
                any_order: description.any_order.unwrap_or(0),
                is_of_calls: function.call.design.is_some(),
                numbers: function.numbers.clone(),
            }),
            is_numbered: description.judge == Some(Judge::Swea),
        }
    }

    /// The programs that have to be built.
    pub(crate) fn helpers(&self) -> impl Iterator<Item = &Helper> {
        let checkers = self.usual.checker.iter().flat_map(Checker::helpers);
        self.usual.interactor.iter().map(|interactor| &interactor.helper).chain(checkers)
    }

    pub(crate) fn is_interactive(&self) -> bool {
        self.usual.interactor.is_some()
    }

    /// What the user should know before a search. This may run the checker.
    pub(crate) fn warnings(&self) -> Result<Vec<Message>> {
        let Some(checker) = self.usual.checker.as_ref() else { return Ok(Vec::new()) };
        let needs_notes = checker.reads_notes(&self.fixed)? && self.fixed.has_answers();
        Ok(Vec::from_iter(needs_notes.then(|| say::ProblemAnswersAreNotes.message())))
    }

    /// A solution as it is to be tested.
    pub(crate) fn solver<'a>(&'a self, program: &'a Program) -> JudgedSolution<'a> {
        JudgedSolution {
            program,
            files: &self.files,
            dialogue: self.is_interactive().then_some(self),
        }
    }

    /// Whether `actual` is a right answer. `expected` is `None` where nothing has answered.
    pub(crate) fn compare(
        &self,
        input: &[u8],
        expected: Option<&Output>,
        actual: &Output,
    ) -> Result<Ruling> {
        let method = self.method(input);
        match &method.checker {
            // The interactor has had its say in the run.
            _ if method.interactor.is_some() => Ok(Ruling::Accepted),
            Some(checker) => {
                let answer = expected.map(Output::text);
                checker.rule(&self.fixed, input, answer.as_deref(), &actual.text())
            }
            None if let Some(values) = &self.values => {
                self.compare_values(values, input, expected, actual)
            }
            None => {
                let mut ruling = method.comparison.rule(expected, actual);
                let is_numbered =
                    |output: &Output| output.text().trim_ascii_start().starts_with(b"#");
                if let Ruling::Rejected(rejection) = &mut ruling
                    && self.is_numbered
                    && expected.is_some_and(is_numbered)
                    && !actual.text().contains(&b'#')
                {
                    rejection.hint = Some(say::SweaUnnumbered.message());
                }
                Ok(ruling)
            }
        }
    }

    fn compare_values(
        &self,
        values: &Values,
        input: &[u8],
        expected: Option<&Output>,
        actual: &Output,
    ) -> Result<Ruling> {
        let ruling = values.rule(expected, actual);
        let Some(expected) = expected.filter(|_| ruling.is_rejected()) else { return Ok(ruling) };
        let is_example = self.fixed.answer(input)?.is_some();
        let is_quoted =
            || actual.text().trim_ascii() == [b"\"", expected.text().trim_ascii(), b"\""].concat();
        Ok(match is_example {
            true if self.may_lack_quotes && is_quoted() => Ruling::Accepted,
            false if self.promise.is_broken_by(expected) => Ruling::Unknown,
            false if self.promise.has_wrapped(expected, actual) => Ruling::Unknown,
            false if self.promise.is_tie(input, [expected, actual]) => Ruling::Unknown,
            _ => ruling,
        })
    }

    /// Whether a new case can be judged. An interactor may need what the answer files of the fixed
    /// cases hold, and only its accepting the reference shows that it does not.
    pub(crate) fn can_judge(&self, input: &Input) -> Result<bool> {
        if !self.promise.admits(input.bytes()) {
            return Ok(false);
        }
        let Some(interactor) = &self.usual.interactor else {
            return self
                .veto
                .as_ref()
                .map_or(Ok(true), |it| Ok(it.refuses(input, true)? == Some(false)));
        };
        if interactor.helper.part.convention != Convention::Kattis || !self.fixed.has_answers() {
            return Ok(true);
        }
        self.reference.as_ref().map_or(Ok(false), |it| interactor.accepts(it, input.bytes()))
    }

    /// Why a made-up case of a function may be illegal. `others` were made up in the same way: a
    /// reference that cannot answer one of them shows a promise that no sentence was seen to make.
    pub(crate) fn doubt_of_case(
        &self,
        case: &Input,
        others: impl Iterator<Item = Input>,
        shown: impl Fn(&Input) -> String,
    ) -> Option<Message> {
        if let Some(why) = self.promise.of_arguments()?.in_doubt_on(&decode(case.bytes())) {
            return Some(why);
        }
        let reference = self.reference.as_ref()?;
        let is_small = |it: &Input| it.bytes().len() <= LONGEST_PROBE;
        let probes = [case.clone()].into_iter().chain(others);
        let probes = probes.filter(|it| is_small(it) && self.promise.admits(it.bytes()));
        let run = |it| Some((reference.run_ahead(&it, Some(PATIENCE)).ok()?, it));
        let mut runs = probes.map_while(run).take_while(|(run, _)| !run.cut_short);
        let (_, unanswered) = runs.find(|(run, _)| self.promise.is_unanswered(run))?;
        Some(say::FunctionUnanswered { input: shown(&unanswered).trim_end() }.message())
    }

    /// Whether the reference turns a case down. `None` if it is too slow to say.
    pub(crate) fn is_turned_down(&self, input: &Input) -> Result<Option<bool>> {
        self.veto.as_ref().map_or(Ok(Some(false)), |veto| veto.refuses(input, false))
    }

    /// Whether a legal case may have been left out, as nothing could judge it.
    pub(crate) fn may_have_skipped(&self) -> bool {
        self.promise.has_tests() || self.veto.as_ref().is_some_and(Veto::has_missed)
    }

    /// Runs a solution with the interactor, or alone if there is none.
    fn converse(&self, solution: &Program, case: &Input, request: Request) -> Result<Outcome> {
        let method = self.method(case.bytes());
        match &method.interactor {
            Some(interactor) => interactor.run(self, method, solution, case.bytes(), request),
            None => sharkfuzz_core::Solver::run(solution, case, request),
        }
    }

    fn method(&self, input: &[u8]) -> &Method {
        let index = FixedInput::position(self.special.iter().map(|(input, _)| input), input);
        index.map_or(&self.usual, |index| &self.special[index].1)
    }
}

impl Method {
    /// A package may well accept anything on its samples, so these programs are not tried.
    fn of_special_case(
        case: &SpecialCase,
        usual_interactor: Option<&Part>,
        helpers: &mut Helpers,
    ) -> Self {
        // An option may have put another interactor in the package's place.
        let interactor = usual_interactor.map(|usual| {
            case.judges.interactor.as_ref().filter(|it| it.path() == usual.path()).unwrap_or(usual)
        });
        Self {
            comparison: case.judges.comparison,
            checker: Checker::new(&case.judges.checkers, helpers, Trial::waived()),
            interactor: interactor.map(|part| Interactor::new(part, helpers, Trial::waived())),
        }
    }
}
