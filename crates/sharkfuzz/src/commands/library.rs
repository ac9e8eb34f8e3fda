//! `library`: the collections in which `--problem 7576` is looked for.

use anyhow::{Result, ensure};
use clap::{Args, Subcommand};
use sharkfuzz_messages::{Say, say};
use sharkfuzz_problems::{Libraries, Library};

use crate::terminal;

#[derive(Args)]
pub(crate) struct LibraryArgs {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Add a folder or a git repository in testcase.ac's layout
    Add {
        #[arg(value_name = "DIR|GIT_URL")]
        source: String,
    },
    /// Fetch the newest problems of each repository
    Update,
    /// Show the libraries, in the order in which they are searched
    List,
    /// Forget a library
    Remove {
        #[arg(value_name = "DIR|GIT_URL")]
        source: String,
    },
}

pub(super) fn run(args: &LibraryArgs, libraries: &Libraries) -> Result<()> {
    match &args.action {
        Action::Add { source } => add(libraries, &Library::named(source)?),
        Action::Update => update(libraries),
        Action::List => {
            libraries.all()?.iter().try_for_each(|it| terminal::print(&(it.source() + "\n")))
        }
        Action::Remove { source } => {
            libraries.remove(source)?;
            tell(say::LibraryRemoved { source })
        }
    }
}

fn add(libraries: &Libraries, library: &Library) -> Result<()> {
    let source = library.source();
    match libraries.add(library)? {
        true => tell(say::LibraryAdded { source }).and_then(|()| tell(say::LibraryRunsPrograms)),
        false => tell(say::LibraryKnown { source }),
    }
}

/// One library that cannot be reached does not hold up the others.
fn update(libraries: &Libraries) -> Result<()> {
    let all = libraries.all()?;
    ensure!(!all.is_empty(), say::LibraryEmpty.message());
    let update = |library: &Library| {
        libraries.update(library).map_err(|error| error.at(library.source()))?;
        match library {
            Library::Folder(source) => tell(say::LibraryInPlace { source }),
            Library::Git(source) => tell(say::LibraryUpdated { source }),
        }
    };
    let results: Vec<_> = all.iter().map(update).collect();
    results.into_iter().collect()
}

fn tell(message: impl Say) -> Result<()> {
    terminal::print(&format!("{}\n", message.message()))
}
