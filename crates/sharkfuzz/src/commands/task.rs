//! Chooses the problem that a command works on.

use std::path::{Path, PathBuf};

use sharkfuzz_core::{Error, Result, corpus};
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_problems::{
    CONFIG_FILE, DescribedProblem, Description, Purpose, StatementSource, has_samples,
};

use crate::baby_shark::{self, BuiltIn, GridOptions};
use crate::setup::{self, Options, Session, Setup};
use crate::status::Status;
use crate::{console, folders};

/// A command that works on any problem.
pub(super) trait Task {
    fn run<P: Setup>(&self, session: &Session<'_, P>) -> Result<Status>;

    /// What it wants of a spec.
    const PURPOSE: Purpose = Purpose::Optional;

    /// What it needs and this problem lacks, to be said before anything is built.
    fn missing(&self, _description: &Description) -> Option<Message> {
        None
    }

    /// Changes the problem to suit it, once any spec has been drafted.
    fn adjust(&self, _description: &mut Description) -> Result<()> {
        Ok(())
    }

    /// The solutions that may not serve as their own reference.
    fn on_trial(&self) -> &[PathBuf] {
        &[]
    }

    fn grids(&self) -> GridOptions {
        GridOptions::default()
    }
}

pub(super) fn run<T: Task>(task: &T, options: &Options<'_>) -> Result<Status> {
    let grids = task.grids();
    let Some(mut description) = choose(options, &grids)? else {
        return task.run(&BuiltIn::new(options, &grids, task.on_trial())?.session(options));
    };
    if grids.are_given() {
        return Err(Error::broken(say::OnlyForBabyShark));
    }
    let drafted = description.draft_spec(T::PURPOSE);
    description.warnings.iter().for_each(console::warning);
    drafted?;
    task.adjust(&mut description)?;
    if let Some(what) = task.missing(&description) {
        return Err(Error::broken(say::Needs { what }));
    }
    description.keep_references_apart(task.on_trial())?;
    let builder = &options.builder(description.judge)?;
    let problem = &DescribedProblem::new(description, builder, options.seed)?;
    let description = problem.description();
    let (name, references) = (description.name(), problem.references());
    task.run(&Session { problem, name, description, references, builder, options })
}

/// A time limit that is measured must leave the accepted solutions time for these cases too.
pub(super) fn measure_limit_on_corpus(
    description: &mut Description,
    given: Option<&Path>,
) -> Result<()> {
    let name = description.time_rule.is_some().then(|| description.name());
    if let Some((rule, name)) = description.time_rule.as_mut().zip(name) {
        let files = corpus::list(&folders::corpus(given, &name))?;
        rule.further_inputs = files.into_iter().map(|file| file.input).collect();
    }
    Ok(())
}

/// The problem that is named, or else the one whose statement or samples lie here. `None` is Baby
/// Shark.
pub(super) fn choose(options: &Options<'_>, grids: &GridOptions) -> Result<Option<Description>> {
    let given = options.problem;
    if given.problem.as_ref().is_some_and(|name| name == baby_shark::NAME && !name.exists()) {
        if given.describes_a_problem() || given.statement.is_some() {
            return Err(Error::broken(say::BabySharkHasItsParts));
        }
        return Ok(None);
    }
    let mut programs = options.solutions.iter().chain(&given.reference);
    let is_about_grids = grids.are_given() || programs.any(|name| baby_shark::is_builtin(name));
    if !is_about_grids && let Some(description) = of_statement_beside(options)? {
        let is_built_in =
            baby_shark::has_its_statement(&description) && !given.describes_a_problem();
        return Ok((!is_built_in).then_some(description));
    }
    match setup::describe(options)? {
        Some(description) if is_baby_shark(&description, options) => Ok(None),
        None if !is_about_grids => match of_samples_here(options)? {
            // A function is never for Baby Shark.
            None if options.function().are_met_by(options.solutions, &options.builder(None)?) => {
                setup::with_options(Description::default(), options).map(Some)
            }
            description => Ok(description),
        },
        Some(description) => Ok(Some(with_samples_beside(description, options))),
        None => Ok(None),
    }
}

/// A problem that has only options to describe it still has the samples that lie by the solution.
fn with_samples_beside(mut description: Description, options: &Options<'_>) -> Description {
    let is_named = options.problem.problem.is_some() || Path::new(CONFIG_FILE).is_file();
    if !is_named
        && description.fixed.is_empty()
        && let Some(folder) = folder_with_samples(options.solutions)
    {
        description.take_samples_in(folder, options.solutions);
    }
    description
}

/// Whether it has Baby Shark's statement, and no parts of its own that the built-in one would lose.
fn is_baby_shark(description: &Description, options: &Options<'_>) -> bool {
    let given = options.problem;
    let has_parts = given.describes_a_problem()
        || description.references.len() > given.reference.iter().count()
        || !description.generators.is_empty()
        || !description.validators.is_empty();
    !has_parts && baby_shark::has_its_statement(description)
}

/// The first solution's folder, if it holds a statement and nothing else says what inputs are like.
fn of_statement_beside(options: &Options<'_>) -> Result<Option<Description>> {
    let given = options.problem;
    let is_named = given.problem.is_some() || Path::new(CONFIG_FILE).is_file();
    let has_inputs =
        given.statement.is_some() || given.spec.is_some() || !given.generator.is_empty();
    let folder = options.solutions.first().and_then(|solution| solution.parent());
    let Some(folder) = folder.filter(|_| !is_named && !has_inputs) else { return Ok(None) };
    let folder = if folder == "" { Path::new(".") } else { folder };
    let Some(statement) = StatementSource::find(folder) else { return Ok(None) };
    let remark = statement.path.as_ref().map(|path| say::UsingStatementHere { path }.message());
    let (cache, solutions) = (folders::cache(), options.solutions);
    let mut description =
        Description::load_with(folder, cache.as_deref(), solutions, Some(statement))?;
    description.warnings.extend(remark);
    setup::with_options(description, options).map(Some)
}

fn of_samples_here(options: &Options<'_>) -> Result<Option<Description>> {
    let Some(folder) = folder_with_samples(options.solutions) else { return Ok(None) };
    let mut description =
        Description::load(folder, folders::cache().as_deref(), options.solutions)?;
    if description.fixed.iter().any(|case| baby_shark::is_grid(&case.input)) {
        return Ok(None);
    }
    description.warnings.push(say::UsingSamplesHere { folder }.message());
    setup::with_options(description, options).map(Some)
}

/// The folder of the first solution if it holds samples, or else the current one if that does.
fn folder_with_samples(solutions: &[PathBuf]) -> Option<&Path> {
    let own = solutions.first()?.parent().filter(|folder| *folder != "");
    own.into_iter().chain([Path::new(".")]).find(|folder| has_samples(folder))
}
