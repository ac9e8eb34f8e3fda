//! The commands. Each returns whether all passed.

mod check;
mod corpus;
mod generate;
mod judge;
mod list;
mod merge;
mod publish;
mod solve;
mod validate;

use anyhow::{Context, Result, bail, ensure};
use clap::CommandFactory;
use sharkfuzz_exec::Builder;

use crate::args::{self, Cli, Command, Draw, Running};
use crate::subject::{Other, Shark, Subject, Workshop};
use crate::{files, terminal};

/// A command that works on any problem.
#[derive(Clone, Copy)]
enum Task<'a> {
    Check(&'a args::Check),
    Shrink(&'a args::Shrink),
    Judge(&'a args::Judge),
    Gen(&'a args::Gen),
    Validate(&'a args::Validate),
}

pub(crate) fn run(cli: &Cli) -> Result<bool> {
    if let Some(jobs) = cli.jobs {
        rayon::ThreadPoolBuilder::new()
            .num_threads(jobs.into())
            .build_global()
            .context("cannot start the workers")?;
    }
    match &cli.command {
        Command::Check(args) => Task::Check(args).run(cli),
        Command::Shrink(args) => Task::Shrink(args).run(cli),
        Command::Judge(args) => Task::Judge(args).run(cli),
        Command::Gen(args) => Task::Gen(args).run(cli),
        Command::Validate(args) => Task::Validate(args).run(cli),
        Command::Merge(args) => merge::run(args),
        Command::Solve(args) => solve::run(args).map(|()| true),
        Command::List(args) => list::run(args, &builder(cli)?).map(|()| true),
        Command::Export(args) => corpus::export(args).map(|()| true),
        Command::Distil(args) => corpus::distil(args).map(|()| true),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "sharkfuzz", &mut script);
            terminal::print(&String::from_utf8_lossy(&script)).map(|()| true)
        }
    }
}

fn builder(cli: &Cli) -> Result<Builder> {
    let table = cli.languages.clone().or_else(files::language_table);
    Ok(Builder::new(table.as_deref(), files::build_cache())?)
}

impl Task<'_> {
    fn run(self, cli: &Cli) -> Result<bool> {
        let (no_draw, no_running) = (&Draw::default(), &Running::default());
        let (problem, running, draw) = match self {
            Self::Check(args) => (&args.hunt.problem, &args.hunt.running, &args.draw),
            Self::Shrink(args) => (&args.hunt.problem, &args.hunt.running, no_draw),
            Self::Judge(args) => (&args.problem, &args.running, no_draw),
            Self::Gen(args) => (&args.problem, no_running, &args.draw),
            Self::Validate(args) => (&args.problem, no_running, no_draw),
        };
        let mut builder = builder(cli)?;
        (builder.include, builder.plain) = (problem.include.clone(), running.plain);
        let workshop = Workshop { builder: &builder, running };
        let seed = self.seed()?;
        let Some(other) = Other::new(problem, seed, workshop)? else {
            let exhaustive = matches!(self, Self::Check(args) if args.exhaustive);
            return self.run_on(&Shark::new(problem, draw, seed, exhaustive, workshop)?, seed);
        };
        ensure!(
            draw.size.is_none() && draw.profile.is_none(),
            "--size, --profile and --exhaustive are for Baby Shark only"
        );
        self.require_parts(other.parts())?;
        self.run_on(&other, seed)
    }

    fn run_on(self, subject: &impl Subject, seed: u64) -> Result<bool> {
        match self {
            Self::Check(args) => check::check(subject, args, seed),
            Self::Shrink(args) => check::shrink(subject, args, seed),
            Self::Judge(args) => judge::run(subject, args),
            Self::Gen(args) => generate::run(subject, args, seed).map(|()| true),
            Self::Validate(args) => validate::run(subject, args),
        }
    }

    fn seed(self) -> Result<u64> {
        // Short enough to type, and exact as a JSON number.
        let fresh = || rand::random_range(1..1_000_000_000);
        Ok(match self {
            Self::Check(args) => match args.draw.seed {
                None if args.exhaustive => 0,
                None if args.shard.is_some() => {
                    bail!("--shard needs --seed, so that all shards split the same run")
                }
                seed => seed.unwrap_or_else(fresh),
            },
            Self::Gen(args) => args.draw.seed.unwrap_or_else(fresh),
            Self::Shrink(args) => args.seed.unwrap_or(0),
            Self::Judge(_) | Self::Validate(_) => 0,
        })
    }

    /// Says what is missing before anything is built.
    fn require_parts(self, parts: &sharkfuzz_exec::Parts) -> Result<()> {
        let lack = match self {
            Self::Check(args) if args.solutions.is_empty() => "a solution to check",
            Self::Check(_) | Self::Shrink(_) if parts.reference.is_none() => {
                "a reference: --reference, or a correct* file in the folder"
            }
            Self::Check(_) | Self::Gen(_) if !parts.has_cases() => {
                "a generator: --generator, or a generator* file in the folder"
            }
            Self::Validate(_) if parts.validator.is_none() => {
                "a validator: --validator, or validator.cpp in the folder"
            }
            _ => return Ok(()),
        };
        bail!("this needs {lack}")
    }
}
