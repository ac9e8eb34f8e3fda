//! A problem whose solutions are functions: what its statement and its programs say of the call.

use std::path::{Path, PathBuf};

use sharkfuzz_core::{Error, Parameter, Result, Type, Value, decode};
use sharkfuzz_inputs::{calls_as_listed, read_arguments};
use sharkfuzz_messages::{Say, say};
use sharkfuzz_process::{BuildRequest, Builder, Call, Design, Judge, Listing, Signature};
use sharkfuzz_statement::{Input, Statement};

use crate::Description;
use crate::files::{extension, files_in, read_text};

/// How the solutions of a problem are called.
#[derive(Clone, Debug, Default)]
pub(crate) struct Function {
    pub parameters: Vec<Parameter>,
    pub call: Call,
    /// `Integer` or `Real`, if all that speak of the numbers in its answers agree. `Text` if they are
    /// strings whose quotes the examples have left off.
    pub numbers: Type,
    /// Whether they may be such strings, and no program declares what they are.
    pub may_lack_quotes: bool,
}

/// What the user has said of the function.
#[derive(Clone, Copy, Debug, Default)]
pub struct FunctionOptions<'a> {
    /// Its name.
    pub name: Option<&'a str>,
    /// The judge that was asked for.
    pub judge: Option<Judge>,
    /// The language of the solutions, if not that of their extensions.
    pub language: Option<&'a str>,
}

/// A source, and what it has to call.
type Listed = (PathBuf, Listing);

impl FunctionOptions<'_> {
    /// Whether these or the first solution show that solutions are called, and do not read.
    pub fn are_met_by(&self, solutions: &[PathBuf], builder: &Builder) -> bool {
        let first = self.sources(solutions, builder).next();
        self.name.is_some()
            || sql_among(solutions).is_some()
            || self.judge.is_some_and(Judge::calls_functions)
            || self.judge.is_none() && first.is_some_and(|(_, listing)| listing.is_surely_called())
    }

    /// A folder stands for the files in it.
    fn sources(&self, solutions: &[PathBuf], builder: &Builder) -> impl Iterator<Item = Listed> {
        let files = |path: &PathBuf| match path.is_dir() {
            true => files_in(path).unwrap_or_default(),
            false => vec![path.clone()],
        };
        let language = self.language.map(String::from);
        let request =
            move |path| BuildRequest { language: language.clone(), ..BuildRequest::new(path) };
        solutions.iter().flat_map(files).filter_map(move |path| listed(&request(path), builder))
    }
}

fn sql_among(solutions: &[PathBuf]) -> Option<&PathBuf> {
    solutions.iter().find(|path| extension(path) == "sql")
}

/// `None` for an executable, and for a file whose fault is told when it is built.
fn listed(request: &BuildRequest, builder: &Builder) -> Option<Listed> {
    let language = builder.language_of(request).ok()??;
    Some((request.path.clone(), Listing::of(&read_text(&request.path).ok()?, language)))
}

impl Description {
    /// Finds out whether its solutions are functions, and what they take. Call it once the
    /// references are in place, and before a spec is drafted.
    pub fn find_function(
        &mut self,
        solutions: &[PathBuf],
        options: FunctionOptions<'_>,
        builder: &Builder,
    ) -> Result<()> {
        if let Some(path) = sql_among(solutions) {
            return Err(Error::broken(say::FunctionSql).at(path));
        }
        let stated =
            self.statement.as_ref().and_then(|it| Some((&it.file, it.content.function.clone()?)));
        if let Some((file, obstacle)) =
            stated.as_ref().and_then(|(file, it)| Some((file, it.obstacle.as_ref()?)))
        {
            return Err(Error::broken(obstacle).at(*file));
        }
        let stated = stated.map(|(_, function)| function);
        let references = || self.references.iter().filter_map(|it| listed(&it.source, builder));
        // A statement in which nothing was found may be a function's, in a form that is not known.
        let describes_input =
            |it: &Statement| !it.samples.is_empty() || matches!(it.input, Input::Spec(_));
        let reads_input = self.statement.as_ref().is_some_and(|it| describes_input(&it.content))
            || self.is_package()
            || self.judge.is_some();
        let judge = options.judge.or(self.judge);
        let is_asked = options.name.is_some() || judge.is_some_and(Judge::calls_functions);
        let is_seen = || {
            options.are_met_by(solutions, builder)
                || judge.is_none() && references().any(|(_, listing)| listing.is_surely_called())
        };
        if stated.is_none() && !is_asked && (reads_input || !is_seen()) {
            return Ok(());
        }
        let sources: Vec<_> = options.sources(solutions, builder).chain(references()).collect();
        if let Some(name) = options.name.filter(|name| !sources.iter().any(|(_, it)| it.has(name)))
        {
            return Err(Error::broken(say::FunctionNotNamed { name }));
        }
        let stated = stated.unwrap_or_default();
        let call = Call {
            name: options.name.map(String::from),
            result: stated.result.clone(),
            names: stated.parameters.iter().map(|it| it.name().to_owned()).collect(),
            returns_length: stated.returns_length,
            design: stated.class.map(|name| Design { name, results: stated.results }),
            ..Call::default()
        };
        let mut function = Function { parameters: stated.parameters, call, ..Function::default() };
        let signatures = function.take_sources(&sources)?;
        let results = signatures.iter().filter_map(|it| Some(&it.result.as_ref()?.kind));
        function.may_lack_quotes = stated.may_lack_quotes
            && stated.result == Type::Integer
            && results.clone().all(|it| *it == Type::Unknown);
        let mut of_methods =
            function.call.design.iter().flat_map(|it| it.results.values()).flatten();
        let has_reals = of_methods.any(|it| *it.innermost() == Type::Real);
        function.numbers = if has_reals { Type::Real } else { numbers(results, &stated.result) };
        if function.parameters.is_empty() {
            // A few problems of Programmers read standard input.
            if signatures.is_empty() && !sources.is_empty() {
                return Ok(());
            }
            return Err(Error::broken(say::FunctionUnknown));
        }
        for reference in &mut self.references {
            reference.source.call = Some(function.call.clone());
        }
        if judge.is_none() {
            let is_of_programmers = signatures.first().is_none_or(Signature::is_of_programmers);
            self.imply_judge(if is_of_programmers { Judge::Programmers } else { Judge::Leetcode });
        }
        self.any_order = self.any_order.or(Some(stated.any_order));
        self.function = Some(function);
        Ok(())
    }

    /// How a solution is built.
    pub fn solution_request(&self, path: &Path) -> BuildRequest {
        BuildRequest {
            call: self.function.as_ref().map(|it| it.call.clone()),
            ..self.request(path)
        }
    }
}

/// One program that declares `double` must not win a tolerance for a problem of integers.
fn numbers<'t>(declared: impl Iterator<Item = &'t Type>, stated: &'t Type) -> Type {
    let declared: Vec<_> = declared.filter(|it| **it != Type::Unknown).collect();
    if *stated == Type::Integer
        && !declared.is_empty()
        && declared.iter().all(|it| **it == Type::Text)
    {
        return Type::Text;
    }
    let results = declared.into_iter().chain([stated]);
    let mut kinds =
        results.map(Type::innermost).filter(|it| matches!(it, Type::Integer | Type::Real));
    let first = kinds.next().cloned().unwrap_or_default();
    if kinds.all(|kind| *kind == first) { first } else { Type::Unknown }
}

impl Function {
    /// One source may settle which function of another is meant, so those in doubt are tried again.
    fn take_sources(&mut self, sources: &[Listed]) -> Result<Vec<Signature>> {
        let (mut signatures, mut in_doubt) = (Vec::new(), Vec::new());
        self.settle();
        let sure = sources.iter().filter_map(|(_, listing)| listing.sole_entry(&self.call));
        self.call.usual_names = sure.map(String::from).collect();
        for source in sources {
            match source.1.choose(&self.call) {
                // A class may only lie around the function that another source shows to be meant.
                Ok(Some(Signature { methods: Some(_), .. })) => in_doubt.push(source),
                Ok(signature) => {
                    signatures.extend(self.take(signature).map_err(|it| it.at(&source.0))?)
                }
                Err(_) => in_doubt.push(source),
            }
        }
        for (path, listing) in in_doubt {
            let taken = listing.choose(&self.call).and_then(|signature| self.take(signature));
            signatures.extend(taken.map_err(|error| error.at(path))?);
        }
        Ok(signatures)
    }

    fn take(&mut self, signature: Option<Signature>) -> Result<Option<Signature>> {
        let Some(signature) = signature else { return Ok(None) };
        if self.parameters.is_empty() {
            self.parameters.resize(signature.parameters.len(), Parameter::default());
        }
        let has_root = signature.parameters.first().is_some_and(|it| it.name == "root");
        let mut has_tree = false;
        for (parameter, own) in self.parameters.iter_mut().zip(&signature.parameters) {
            // LeetCode gives a node of an earlier tree by its value, and calls another tree a root.
            let is_value = match parameter.kind {
                Type::Unknown => has_root && !own.name.to_lowercase().contains("root"),
                ref kind => *kind == Type::Integer,
            };
            let is_node = has_tree && own.kind == Type::Tree && is_value;
            has_tree |= own.kind == Type::Tree;
            let kind = if is_node { Some(Type::Integer) } else { parameter.kind.merged(&own.kind) };
            parameter.kind = kind.ok_or_else(|| {
                if own.kind.has_nodes() && *parameter.kind.innermost() == Type::Integer {
                    return Error::broken(say::FunctionNodeByValue { name: &own.name });
                }
                let (kind, given) = (own.kind.to_string(), parameter.kind.to_string());
                Error::broken(say::FunctionOtherType { name: &own.name, kind, given })
            })?;
            parameter.names.push(own.name.clone());
        }
        let call = &mut self.call;
        if let Some(result) = signature.result.as_ref().and_then(|it| call.result.merged(&it.kind))
        {
            call.result = result;
        }
        if let Some(methods) = &signature.methods {
            let new = || Design { name: signature.name.clone(), ..Design::default() };
            let results = &mut call.design.get_or_insert_with(new).results;
            for method in methods.iter().filter(|it| it.declares_nothing().is_some()) {
                let kind = method.result.as_ref().map(|result| result.kind.clone());
                results.entry(method.name.clone()).or_insert(kind);
            }
        }
        call.changes_argument = call.changes_argument.max(signature.declares_nothing());
        call.usual_names.push(signature.name.clone());
        self.settle();
        Ok(Some(signature))
    }

    fn settle(&mut self) {
        let kinds: Vec<_> =
            self.parameters.iter().map(|parameter| parameter.kind.clone()).collect();
        self.call.parameters = Some(kinds).filter(|kinds| !kinds.is_empty());
    }

    /// Arguments as a person or a generator wrote them, as a driver takes them.
    pub(crate) fn read(&self, file: &[u8]) -> Result<Vec<u8>> {
        let text = decode(file);
        let arguments = read_arguments(&text, &self.parameters).map_err(Error::illegal)?;
        for (parameter, value) in self.parameters.iter().zip(&arguments) {
            if !parameter.kind.holds(value) {
                let (name, kind) = (parameter.name(), parameter.kind.to_string());
                return Err(Error::illegal(say::FunctionNotOfType { name, kind }.message()));
            }
        }
        Ok(Value::lines(&arguments).into_bytes())
    }

    /// As the site shows it: each argument after its name, or the two lines of a design class.
    pub(crate) fn shown(&self, case: &[u8]) -> Vec<u8> {
        let listed = self.call.design.as_ref().and_then(|design| {
            let arguments = read_arguments(str::from_utf8(case).ok()?, &self.parameters).ok()?;
            Some(Value::lines(&calls_as_listed(&design.name, arguments)?))
        });
        if let Some(listed) = listed {
            return listed.into_bytes();
        }
        let lines = self.parameters.iter().zip(case.split_inclusive(|&byte| byte == b'\n'));
        lines
            .flat_map(|(parameter, line)| [parameter.name().as_bytes(), b" = ", line].concat())
            .collect()
    }
}
