//! Keeps javac running between builds, since most of a small one goes on starting it.

use std::ffi::OsString;
use std::io;
use std::path::{MAIN_SEPARATOR, Path};

use sharkfuzz_core::{Error, Isolation, Request};

use super::SERVER;
use crate::build::compiler::{ALLOWED, Attempt, Compiler, Refusal};
use crate::run::ending::Ending;
use crate::run::pool::{self, Key, Permit, Runner};
use crate::run::server::Server;
use crate::run::work_directory::WorkDirectory;
use crate::{Job, platform};

const KEY: Key = Key { owner: pool::COMPILERS, isolation: Isolation::Reset, variant: 0, worker: 0 };

/// Compiles the source of this name in `folder`. In any doubt, that is left to the usual command.
pub(super) fn run(compiler: &Compiler<'_>, folder: &Path, name: &str) -> Attempt<()> {
    let Compiler { settings, source, language, .. } = *compiler;
    let command = compiler.command(name);
    let is_usual = !language.is_own && source.extras.is_empty() && !settings.plain;
    // With no cache, every run would first have to compile the server.
    if is_usual
        && settings.cache.is_some()
        && let Some(server) = compiler.companion(SERVER)?
    {
        let [classes, own] = [&server.folder, folder].map(platform::for_tools);
        match ask(compiler, &classes, &command, &own, name) {
            Ok(Some(ending)) if ending.stop.is_none() => {
                let in_folder = format!("{}{MAIN_SEPARATOR}", own.display());
                let words = platform::text_of(&ending.stdout).replace(&in_folder, "");
                match ending.exit.code() {
                    Some(0) => return Ok(Ok(())),
                    Some(1)
                        if words.contains(&format!("{name}:")) && !words.contains("writing") =>
                    {
                        return Ok(Err(Refusal { words, ours: None }));
                    }
                    _ => {}
                }
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {
                return Err(Error::Cancelled);
            }
            _ => {}
        }
    }
    compiler.run(&command, folder)
}

/// `classes` are the server's. It has a folder of its own, so it is told where the source's is.
fn ask(
    compiler: &Compiler<'_>,
    classes: &Path,
    command: &[OsString],
    folder: &Path,
    name: &str,
) -> io::Result<Option<Ending>> {
    let (mut options, mut arguments) = (Vec::new(), vec!["-cp".into(), folder.into()]);
    for word in &command[1..] {
        match word.to_str().and_then(|word| word.strip_prefix("-J")) {
            Some(option) => options.push(option.into()),
            None if word == "." => arguments.push(folder.into()),
            None if word == name => arguments.push(folder.join(name).into()),
            None => arguments.push(word.clone()),
        }
    }
    let arguments = arguments.into_iter().map(|word: OsString| word.into_string().ok());
    let Some(arguments) = arguments.collect::<Option<Vec<_>>>() else { return Ok(None) };
    let mut runner = match pool::take(KEY) {
        Some(runner) => runner,
        None => start(compiler, &command[0], options, classes)?,
    };
    runner.server.answer_to(&compiler.settings.cancel);
    let job = Job { arguments: &arguments, ..Job::default() };
    let ending = runner.server.run(&[job], ALLOWED.cutoff(Request::default()))?.endings.pop();
    if runner.server.is_alive() {
        pool::put(KEY, runner);
    }
    Ok(ending)
}

/// On the JVM that lies beside `javac`, since the one on the path may be of another version.
fn start(
    compiler: &Compiler<'_>,
    javac: &OsString,
    options: Vec<OsString>,
    classes: &Path,
) -> io::Result<Runner> {
    let javac = platform::find_tool(&javac.to_string_lossy()).ok_or(io::ErrorKind::NotFound)?;
    let javac = platform::for_tools(&javac.canonicalize()?);
    let java = javac.with_file_name("java").with_extension(javac.extension().unwrap_or_default());
    let main = ["-cp".into(), classes.into(), "sharkfuzz.Javac".into()];
    let command = [vec![java.into()], options, main.into()].concat();
    let (permit, directory) = (Permit::take(), WorkDirectory::new(Vec::new())?);
    let mut launch = compiler.launch(directory.path(), directory.root());
    launch
        .environment
        .extend(platform::NAMED_FILES.iter().map(|(name, it)| (name.into(), it.into())));
    let server = Server::start(&command, launch)?;
    Ok(Runner { server, directory, _permit: permit })
}
