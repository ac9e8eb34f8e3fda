//! A problem whose parts are outside programs.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use rayon::prelude::*;
use sharkfuzz_core::{
    Column, Error, Explanation, Extent, Kind, Mutator, Origin, Output, Prober, Problem, Reference,
    Result, Rules, Ruling, Scaled, Shrinker, Shrinking, Stored, decode,
};
use sharkfuzz_inputs::{Hack, Input};
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_process::{Builder, Limits, Program};

use crate::cases::{Cases, Mutants};
use crate::files::read;
use crate::helper::{Helper, Helpers, Role};
use crate::judging::{Judging, Stopwatch, try_validator};
use crate::reading::Validation;
use crate::validator::Validator;
use crate::{Description, JudgedSolution, Part, Single, SpecSource, TimeRule, narrowing};

/// So many of the first cases show whether the reference answers all that the spec allows.
const PROBES: u64 = 40;

/// A [`Description`] at work. Each program is built when it is first needed.
pub struct DescribedProblem {
    description: Description,
    builder: Builder,
    validation: Arc<Validation>,
    cases: Cases,
    references: Vec<Helper>,
    judging: Judging,
    measured_limit: OnceLock<Result<Option<Duration>>>,
}

impl DescribedProblem {
    /// The generated cases derive from `seed`. Only the spec and any `.ctd` validator are read yet.
    pub fn new(description: Description, builder: &Builder, seed: u64) -> Result<Self> {
        let helpers = &mut Helpers::new(&description, builder);
        let validation = Arc::new(Validation::new(&description, helpers)?);
        let cases = Cases::new(&description, &validation, helpers, seed, &builder.settings.cancel)?;
        let references = description.references.iter().map(|it| Part::new(it.source.clone()));
        Ok(Self {
            validation,
            cases,
            references: references.map(|part| helpers.get(Role::Reference, &part)).collect(),
            judging: Judging::new(&description, helpers),
            measured_limit: OnceLock::new(),
            builder: builder.clone(),
            description,
        })
    }

    /// The problem whose inputs also keep a rule. Only its spec makes cases.
    pub fn narrowed(&self, rule: &str) -> Result<Self> {
        let Some(spec) = &self.validation.spec else {
            return Err(Error::broken(say::DistilGroupNeedsSpec));
        };
        let description = Description {
            spec: Some(SpecSource { text: narrowing::with_rule(spec, rule)?, path: None }),
            draft: None,
            generators: Vec::new(),
            singles: Vec::new(),
            fixed: Vec::new(),
            ..self.description.clone()
        };
        Self::new(description, &self.builder, self.builder.settings.seed)
    }

    /// The hack that the generated case of this index is, if it is one.
    pub fn hack(&self, index: u64) -> Option<Hack> {
        self.cases.hack(index)
    }

    /// What it was made from.
    pub fn description(&self) -> &Description {
        &self.description
    }

    /// Builds side by side all that a search needs, tries the generators, and returns warnings.
    pub fn prepare(&self) -> Result<Vec<Message>> {
        let validators = || self.validation.validators.iter().filter_map(Validator::helper);
        let judges =
            self.references.iter().take(1).chain(validators()).chain(self.judging.helpers());
        let mut all: Vec<_> = judges.chain(self.cases.helpers()).collect();
        all.dedup_by_key(|helper| helper.part.path());
        let build = |helper: &&Helper| helper.program().map(drop);
        // Collected first, so that the error which is shown does not depend on timing.
        let built: Vec<_> = all.par_iter().with_max_len(1).map(build).collect();
        built.into_iter().collect::<Result<()>>()?;

        if let [only] = &self.references[..] {
            // Nothing else can vouch for it, so a wrong answer would have to wait for this.
            only.program()?.start_sanitized_build();
        }
        validators().try_for_each(try_validator)?;
        self.validation.check_spec_on(&self.description.fixed)?;
        let mut warnings = self.cases.prepare()?;
        let has_only_script = self.description.can_make_cases() && !self.description.has_cases();
        if has_only_script && self.cases.count() == Some(0) {
            warnings.push(say::ProblemScriptUnread.message());
        }
        if self.description.lacks_checker() {
            warnings.push(say::ProblemManyAnswers.message());
        }
        warnings.extend(self.judging.warnings()?);
        warnings.extend(self.time_limit_warning()?);
        Ok(warnings)
    }

    /// Where the time limit comes from, if the description has only a rule for it. Like
    /// [`limits`](Self::limits), this runs programs.
    pub fn time_limit_warning(&self) -> Result<Option<Message>> {
        let seconds = self.limits()?.time.as_secs_f64();
        Ok(match self.measured_limit()? {
            Some(_) => Some(say::ProblemMeasuredLimit { seconds }.message()),
            None => self.time_rule().map(|_| say::ProblemUnmeasuredLimit { seconds }.message()),
        })
    }

    /// A solution's limits. If the description has only a rule for the time, this runs programs.
    pub fn limits(&self) -> Result<Limits> {
        let mut limits = self.description.limits;
        limits.time = self.measured_limit()?.unwrap_or(limits.time);
        Ok(limits)
    }

    /// What gives the right answers. An interactive problem has no answers to give.
    pub fn references(&self) -> Vec<Reference<'_, Input>> {
        let all = self.references.iter().zip(&self.description.references);
        all.filter(|_| !self.judging.is_interactive())
            .map(|(helper, it)| Reference {
                name: helper.name(),
                solver: helper,
                is_official: it.is_official,
                is_on_trial: it.is_on_trial,
            })
            .collect()
    }

    /// Asks the spec and the validators about a file exactly as it is.
    pub fn read_strict(&self, file: &[u8]) -> Result<Input> {
        self.validation.read_strict(file)
    }

    /// The text of a spec that is learned from the problem's cases.
    pub fn infer(&self) -> Result<String> {
        self.cases.infer()
    }

    /// What changes its cases in a guided search, with the words and numbers of these programs.
    /// There is none if nothing says which inputs are legal.
    pub fn mutator(&self, programs: Vec<String>) -> Option<Box<dyn Mutator<Input> + '_>> {
        let mutants = Mutants::new(&self.cases, &self.judging, programs, !self.has_sure_spec());
        self.validation.knows_rules().then(|| Box::new(mutants) as _)
    }

    /// A solution as it is to be tested.
    pub fn solver<'a>(&'a self, program: &'a Program) -> JudgedSolution<'a> {
        self.judging.solver(program)
    }

    /// What the single generators print, with the answers that are kept beside them. Each is run
    /// only when its case is taken.
    pub fn single_cases(&self) -> impl Iterator<Item = Result<Stored<Input>>> {
        let stored = |(number, single): (usize, &Single)| {
            let case = self.cases.single(number).map_err(|error| error.at(&single.name))?;
            let answer = single.answer.as_deref().map(read).transpose()?;
            Ok(Stored::new(&single.name, case, answer.as_deref()))
        };
        self.description.singles.iter().enumerate().map(stored)
    }

    /// Whether an input that sharkfuzz has made up can be judged.
    fn can_judge(&self, input: &Input) -> Result<bool> {
        self.judging.can_judge(input)
    }

    fn has_sure_spec(&self) -> bool {
        self.validation.binding_spec().is_some() && !self.is_in_doubt()
    }

    fn is_in_doubt(&self) -> bool {
        !self.description.doubts().is_empty()
    }

    fn measured_limit(&self) -> Result<Option<Duration>> {
        let Some(rule) = self.time_rule() else { return Ok(None) };
        let Self { description, judging, builder, .. } = self;
        let if_legal = |file: Vec<u8>| self.read(&file).ok();
        let measure = || Stopwatch { description, rule, judging, builder }.time_limit(&if_legal);
        self.measured_limit.get_or_init(measure).clone()
    }

    fn time_rule(&self) -> Option<&TimeRule> {
        self.description.time_rule.as_ref().filter(|_| self.description.limits.exact_time.is_none())
    }
}

impl Problem for DescribedProblem {
    type Case = Input;

    fn generate(&self, index: u64) -> Result<Option<Input>> {
        match self.cases.generate(index)? {
            Some(case) if self.cases.is_of_model(index) => {
                Ok(self.can_judge(&case)?.then_some(case))
            }
            Some(case) if self.judging.is_turned_down(&case)? != Some(false) => Ok(None),
            case => Ok(case),
        }
    }

    fn case_count(&self) -> Option<u64> {
        self.cases.count()
    }

    fn largest_generated(&self) -> Vec<u64> {
        self.cases.largest()
    }

    fn origin(&self, index: u64) -> Message {
        self.cases.origin(index)
    }

    fn describe(&self, case: &Input) -> Message {
        self.cases.describe(case)
    }

    fn measure(&self, case: &Input) -> Vec<Extent> {
        self.cases.measure(case)
    }

    fn columns(&self, case: &Input) -> Vec<Vec<Column>> {
        self.cases.columns(case)
    }

    fn scale(&self, case: &Input) -> Vec<Scaled<Input>> {
        let mut scaled = self.cases.scale(case);
        scaled.retain(|scaled| self.can_judge(&scaled.case) == Ok(true));
        scaled
    }

    fn is_speculative(&self, index: u64) -> bool {
        !self.has_sure_spec() && self.cases.is_of_model(index)
    }

    fn shown<'c>(&self, case: &'c Input) -> Cow<'c, [u8]> {
        self.description
            .function
            .as_ref()
            .map_or(case.bytes().into(), |it| it.shown(case.bytes()).into())
    }

    fn read(&self, file: &[u8]) -> Result<Input> {
        let case = self.validation.read_saved(file)?;
        match self.judging.is_turned_down(&case)? {
            Some(true) => Err(Error::illegal(say::ProblemTurnedDown)),
            _ => Ok(case),
        }
    }

    fn is_legal(&self, candidate: &Input) -> Result<bool> {
        let fits = self.validation.spec.as_ref().is_none_or(|spec| spec.accepts(candidate.bytes()));
        // Without a spec, an edit of JSON may be no JSON.
        let is_call = || {
            self.description
                .function
                .iter()
                .all(|it| it.read(candidate.bytes()).is_ok_and(|it| it == candidate.bytes()))
        };
        Ok(fits
            && (self.validation.spec.is_some() || is_call())
            && self.validation.approves(candidate.bytes(), None)?
            && self.can_judge(candidate)?)
    }

    fn has_unread_rules(&self) -> bool {
        self.is_in_doubt() && self.description.draft.iter().any(|draft| draft.statement.is_some())
    }

    fn doubt_of_case(&self, origin: &Origin, case: &Input) -> Option<Message> {
        let Description { generators, singles, .. } = &self.description;
        let is_of_spec = generators.is_empty()
            && singles.is_empty()
            && matches!(origin.kind, Kind::Generated | Kind::Saved);
        (is_of_spec || origin.is_speculative).then_some(())?;
        let indices = 0..self.cases.count().unwrap_or(u64::MAX).min(PROBES);
        let others = indices.filter_map(|index| self.cases.generate(index).ok()?);
        self.judging.doubt_of_case(case, others, |it| decode(&self.shown(it)).into_owned())
    }

    fn rules(&self) -> Rules {
        if self.validation.knows_rules() && !self.is_in_doubt() {
            return Rules::Known;
        }
        self.description.digest_of_generators().map_or(Rules::Unknown, Rules::OfGenerators)
    }

    fn is_exhaustive(&self) -> bool {
        // An interactor may be unable to judge a case that has no answer file.
        let may_skip = self.judging.is_interactive() && !self.description.fixed.is_empty();
        let may_fall_short = self.description.draft.as_ref().is_some_and(|it| !it.is_binding);
        self.cases.is_exhaustive()
            && !may_skip
            && !self.judging.may_have_skipped()
            && !may_fall_short
    }

    fn compare(&self, case: &Input, expected: Option<&Output>, actual: &Output) -> Result<Ruling> {
        self.judging.compare(case.bytes(), expected, actual)
    }

    fn shrink(&self, shrinker: &mut Shrinker<'_, Input>) -> Shrinking {
        self.cases.shrink(shrinker)
    }

    fn shrink_further(&self, shrinker: &mut Shrinker<'_, Input>, so_far: Shrinking) -> Shrinking {
        self.cases.shrink_further(shrinker, so_far)
    }

    fn explain(&self, prober: &Prober<'_, Input>) -> Explanation {
        self.cases.explain(prober)
    }

    fn neighbours(&self, case: &Input, count: usize) -> Vec<Input> {
        let near = self.cases.neighbours(case, count).into_iter();
        near.filter(|near| self.is_legal(near) == Ok(true)).take(count).collect()
    }
}
