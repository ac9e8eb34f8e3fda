//! The command line. It is a contract: add to it, but take nothing away.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};
use sharkfuzz_shark::Profile;

use crate::values::{self, Part, Sides};

const EXAMPLES: &str = "\
Examples:
  sharkfuzz check solution.py                 find, shrink and explain a failing grid
  sharkfuzz check a.cpp Main.java --time 30s  test several at once, for longer
  sharkfuzz check bug:queue-order-left        see what a result looks like
  sharkfuzz check sol.cpp --problem boj/7576  test a solution of another problem

Exit codes: 0 all passed, 1 a solution failed, 2 an error, 130 interrupted.";

/// Finds the input on which your solution is wrong, shrinks it, and names the mistake.
///
/// The problem is Baby Shark (BOJ 16236) unless you give another.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, max_term_width = 100)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// Workers [default: all cores]
    #[arg(short, long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    /// A TOML table of further languages [default: ~/.config/sharkfuzz/languages.toml]
    #[arg(long, global = true, value_name = "FILE", env = "SHARKFUZZ_LANGUAGES")]
    pub languages: Option<PathBuf>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Find, shrink, explain and save a counterexample
    #[command(after_help = "Examples:
  sharkfuzz check solution.py
  sharkfuzz check solution.cpp --seed 7 --cases 100000 --size 2..6 --report failure.html
  sharkfuzz check sol.py --generator gen.py --reference brute.py --validator valid.py")]
    Check(Check),
    /// Give a verdict, time and memory for every stored case
    #[command(after_help = "Examples:
  sharkfuzz judge solution.py
  sharkfuzz judge Main.java --corpus samples/")]
    Judge(Judge),
    /// Minimise a failing input that you already have
    #[command(after_help = "Example:\n  sharkfuzz shrink solution.py --input big.txt")]
    Shrink(Shrink),
    /// Print the answer for a grid
    #[command(after_help = "Examples:
  sharkfuzz solve grid.txt --trace
  sharkfuzz gen --count 1000 | sharkfuzz solve --many")]
    Solve(Solve),
    /// Generate inputs
    #[command(after_help = "Examples:
  sharkfuzz gen --profile maze --size 20
  sharkfuzz gen --seed 7 --count 50 --out tests/")]
    Gen(Gen),
    /// Say whether an input is legal
    #[command(after_help = "Example:\n  sharkfuzz validate --strict grid.txt")]
    Validate(Validate),
    /// Show the solvers, known mistakes, profiles and languages
    #[command(after_help = "Example:\n  sharkfuzz list --json")]
    List(List),
    /// Join the JSON reports of shards
    #[command(after_help = "Example:
  sharkfuzz check a.cpp --seed 7 --cases 100000 --shard 1/2 --json > 1.json
  sharkfuzz check a.cpp --seed 7 --cases 100000 --shard 2/2 --json > 2.json
  sharkfuzz merge 1.json 2.json")]
    Merge(Merge),
    /// Write the shipped cases to a folder, as .in/.out pairs
    #[command(after_help = "Example:\n  sharkfuzz export --out tests/")]
    Export(Export),
    /// Boil a folder of grids down to a few that catch and cover as much
    #[command(alias = "distill", after_help = "Example:\n  sharkfuzz distil my-cases/ --out few/")]
    Distil(Distil),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(sharkfuzz completions bash)")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub(crate) struct Check {
    /// Source files, executables, built-in solvers or bug:ID [default: the built-in solvers]
    #[arg(value_name = "SOLUTION")]
    pub solutions: Vec<PathBuf>,
    /// Stop after this many cases, with no time budget. All stored cases are still replayed
    #[arg(long, value_name = "K")]
    pub cases: Option<u64>,
    /// Stop searching after this long [default: 5s]
    #[arg(long, value_name = "TIME", value_parser = values::duration)]
    pub time: Option<Duration>,
    /// Run every legal grid of --size, which may be up to 3
    #[arg(long, requires = "size", conflicts_with = "profile")]
    pub exhaustive: bool,
    /// Skip the shipped and saved cases; generate only
    #[arg(long)]
    pub no_stored: bool,
    /// Run only part K of N, for `merge` to join
    #[arg(long, value_name = "K/N")]
    pub shard: Option<Part>,
    #[command(flatten)]
    pub draw: Draw,
    #[command(flatten)]
    pub hunt: Hunt,
}

#[derive(Args)]
pub(crate) struct Shrink {
    /// A source file, an executable, a built-in solver or bug:ID
    pub solution: PathBuf,
    /// The failing input; - is standard input
    #[arg(long, value_name = "FILE", default_value = "-")]
    pub input: PathBuf,
    /// The seed for another problem's generators [default: 0]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub hunt: Hunt,
}

#[derive(Args)]
pub(crate) struct Judge {
    /// Source files, executables, built-in solvers or bug:ID
    #[arg(value_name = "SOLUTION", required = true)]
    pub solutions: Vec<PathBuf>,
    /// Judge this folder of .in/.out pairs [default: the shipped and saved cases]
    #[arg(long, value_name = "DIR")]
    pub corpus: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub running: Running,
    #[command(flatten)]
    pub problem: Problem,
}

#[derive(Args)]
pub(crate) struct Solve {
    /// The grid; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// A built-in solver or bug:ID
    #[arg(long, value_name = "NAME", default_value = "bitboard")]
    pub solver: String,
    /// Draw the route and list the meals
    #[arg(long)]
    pub trace: bool,
    /// Read a stream of grids, and answer each
    #[arg(long, conflicts_with = "report")]
    pub many: bool,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub(crate) struct Gen {
    /// How many
    #[arg(long, value_name = "K", default_value_t = 1)]
    pub count: u64,
    /// Write .in/.out pairs here, not a stream of inputs
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub draw: Draw,
    #[command(flatten)]
    pub problem: Problem,
}

#[derive(Args)]
pub(crate) struct Validate {
    /// The input; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// Ask for the judge's exact form
    #[arg(long)]
    pub strict: bool,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub problem: Problem,
}

#[derive(Args)]
pub(crate) struct List {
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(crate) struct Merge {
    /// The output of `check --shard K/N --json`, one file for each K
    #[arg(value_name = "REPORT", required = true)]
    pub reports: Vec<PathBuf>,
    /// Where finds are saved [default: the shards' own --corpus]
    #[arg(long, value_name = "DIR")]
    pub corpus: Option<PathBuf>,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub(crate) struct Export {
    /// The folder to write
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
}

#[derive(Args)]
pub(crate) struct Distil {
    /// Your folder of grids [default: build the shipped corpus from nothing]
    pub from: Option<PathBuf>,
    /// A new or empty folder
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
}

/// What `check` and `shrink` share.
#[derive(Args)]
pub(crate) struct Hunt {
    /// Where finds are saved and replayed from [default: sharkfuzz-cases/PROBLEM]
    #[arg(long, value_name = "DIR")]
    pub corpus: Option<PathBuf>,
    /// Stop shrinking a failure after this long [default: 20s]
    #[arg(long, value_name = "TIME", value_parser = values::duration)]
    pub shrink_time: Option<Duration>,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub running: Running,
    #[command(flatten)]
    pub problem: Problem,
}

#[derive(Args, Default)]
pub(crate) struct Draw {
    /// The same seed gives the same cases [default: a fresh one]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Which N to generate: one, or a range with both ends included [default: 2..20]
    #[arg(long, value_name = "N|A..B")]
    pub size: Option<Sides>,
    /// Which kind of grid to generate [default: mixed]
    #[arg(long, value_name = "P", value_parser = values::profile())]
    pub profile: Option<Profile>,
}

#[derive(Args)]
pub(crate) struct Output {
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Also write a page that replays the route
    #[arg(long, value_name = "FILE.html")]
    pub report: Option<PathBuf>,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Running programs")]
pub(crate) struct Running {
    /// The solutions' language, whatever their extension; see `list`
    #[arg(long, value_name = "NAME")]
    pub lang: Option<String>,
    /// CPU time for each run, with no allowance for the language [default: the judge's]
    #[arg(long, value_name = "TIME", value_parser = values::duration)]
    pub time_limit: Option<Duration>,
    /// Memory for each run, such as 256M, with no allowance [default: the judge's]
    #[arg(long, value_name = "SIZE", value_parser = values::bytes)]
    pub memory_limit: Option<u64>,
    /// Build C and C++ with ASan and UBSan
    #[arg(long)]
    pub sanitize: bool,
    /// Start a fresh process for every case: no fork server, no warm JVM
    #[arg(long)]
    pub plain: bool,
}

#[derive(Args)]
#[command(next_help_heading = "The problem")]
pub(crate) struct Problem {
    /// What counts as right [default: bitboard, or the folder's first correct*]
    #[arg(long, value_name = "SOLUTION")]
    pub reference: Option<PathBuf>,
    /// Another problem, as a folder in testcase.ac's layout
    #[arg(long = "problem", value_name = "DIR")]
    pub folder: Option<PathBuf>,
    /// A program that takes a seed and prints a case; may be repeated
    #[arg(long, value_name = "FILE")]
    pub generator: Vec<PathBuf>,
    /// A program that exits with 0 if its input is legal
    #[arg(long, value_name = "FILE")]
    pub validator: Option<PathBuf>,
    /// A testlib checker, for problems with several right answers
    #[arg(long, value_name = "FILE")]
    pub checker: Option<PathBuf>,
    /// Accept numbers within this absolute or relative error, such as 1e-6
    #[arg(long, value_name = "ERROR", value_parser = values::tolerance, conflicts_with = "checker")]
    pub tolerance: Option<f64>,
    /// Shrink by editing even without a validator; the result may be illegal
    #[arg(long)]
    pub unchecked_edits: bool,
    /// Look for headers such as testlib.h here too; may be repeated
    #[arg(long, value_name = "DIR")]
    pub include: Vec<PathBuf>,
}
