//! Java, with any package and any class name.

mod javac;
mod short_main;

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::time::Duration;

use sharkfuzz_core::{Error, Isolation, Result};
use sharkfuzz_messages::{Say, say};

pub(crate) use self::short_main::STARTER;
use super::{Family, ServerPlan};
use crate::build::cache::{Compiled, Record};
use crate::build::compiler::{self, Attempt, Compiler, Refusal};
use crate::{Judge, platform};

const SERVER: &[(&str, &str)] = &[
    ("Server.java", include_str!("Server.java")),
    ("ClassFile.java", include_str!("ClassFile.java")),
    ("Hooks.java", include_str!("Hooks.java")),
    ("Javac.java", include_str!("Javac.java")),
    ("Program.java", include_str!("Program.java")),
    ("Rewriter.java", include_str!("Rewriter.java")),
    ("Streams.java", include_str!("Streams.java")),
    ("Survey.java", include_str!("Survey.java")),
    ("Timekeeper.java", include_str!("Timekeeper.java")),
];

/// A small young generation stays in the processor's cache, and out of the count of memory.
/// Rewriter.java says why nothing is verified.
const SERVER_OPTIONS: [&str; 4] = [
    "-Xms48m",
    "-XX:NewSize=16m",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-BytecodeVerificationRemote",
];

/// On short runs the JVM's second compiler takes as much time as the program does.
const FIRST_COMPILER_ONLY: &str = "-XX:TieredStopAtLevel=1";

pub(super) struct Java;

impl Family for Java {
    fn name(&self) -> &'static str {
        "java"
    }

    fn exceptions(&self) -> &'static str {
        r#"^Exception in thread "[^"]*" (.+)|^Caused by: (.+)"#
    }

    fn compile(&self, compiler: &Compiler<'_>, folder: &Path, record: &mut Record) -> Attempt<()> {
        std::thread::scope(|scope| {
            // On the first run ever, javac has our server to compile as well.
            if !compiler.settings.plain && compiler.source.name() != SERVER[0].0 {
                scope.spawn(|| compiler.companion(SERVER).is_ok());
            }
            compile(compiler, folder, record)
        })
    }

    fn fresh_cost(&self, _: &Compiler<'_>) -> Duration {
        Duration::from_millis(35)
    }

    fn servers(
        &self,
        compiler: &Compiler<'_>,
        compiled: &Compiled,
        _: &[OsString],
    ) -> Result<Vec<ServerPlan>> {
        let Some(server) = compiler.companion(SERVER)? else { return Ok(Vec::new()) };
        let mut command = compiler.run_command(&server);
        let Some(main) = command.iter().position(|word| *word == *server.record.main) else {
            return Ok(Vec::new());
        };
        let untimed = compiler.request.untimed.then_some(FIRST_COMPILER_ONLY);
        command.splice(main..main, SERVER_OPTIONS.into_iter().chain(untimed).map(OsString::from));
        command.extend([
            platform::for_tools(&compiled.folder).into(),
            compiled.record.main.clone().into(),
        ]);
        command.push(compiler.allowed.memory.to_string().into());
        let plan = ServerPlan::new(Isolation::Reset, command, Duration::from_micros(80));
        let environment =
            platform::NAMED_FILES.iter().map(|&(name, it)| (name, it.into())).collect();
        let leeway = Duration::from_millis(500);
        Ok(vec![ServerPlan { environment, companion: Some(server), leeway, ..plan }])
    }
}

fn compile(compiler: &Compiler<'_>, folder: &Path, record: &mut Record) -> Attempt<()> {
    let short = short_main::rewrite(compiler.source.text(), compiler.source.extras.is_empty());
    compiler::write(folder, &record.source_name, &short.text)?;
    let mut attempt = javac::run(compiler, folder, &record.source_name)?;
    // javac knows better than any pattern of ours which class is public.
    if let Some(name) = attempt.as_ref().err().and_then(|it| wanted_file_name(&it.words)) {
        let old = folder.join(std::mem::replace(&mut record.source_name, name));
        fs::rename(&old, folder.join(&record.source_name)).map_err(Error::writing(&old))?;
        attempt = javac::run(compiler, folder, &record.source_name)?;
    }
    if attempt.is_err() {
        return Ok(attempt);
    }
    let public = record.source_name.trim_end_matches(".java");
    let simple_name = |class: &str| class.rsplit('.').next().unwrap_or_default().to_owned();
    let preference = |class: &String| {
        let name = simple_name(class);
        (name != STARTER, name != "Main", name != public, class.clone())
    };
    let Some(main) = classes_with_main(folder, "").into_iter().min_by_key(preference) else {
        return Ok(Err(Refusal { ours: Some(say::JavaNoMain.message()), ..Refusal::default() }));
    };
    let judge = compiler.settings.judge;
    if let Some((package, _)) = main.rsplit_once('.').filter(|_| judge != Judge::Plain) {
        record.notes.push(say::JavaPackage { package }.message());
    }
    if judge != Judge::Plain {
        let io = short.uses_io.then(|| say::JavaIo.message());
        record.notes.extend(short.class.as_ref().map(|_| say::JavaShortMain.message()).or(io));
    }
    let name = short.class.unwrap_or_else(|| simple_name(&main));
    let wanted = judge.rules().java_class.filter(|_| compiler.source.frame.is_none());
    if let Some(wanted) = wanted.filter(|wanted| name != *wanted) {
        record.notes.push(say::JavaClassName { name, wanted }.message());
    }
    record.main = main;
    Ok(Ok(()))
}

fn wanted_file_name(words: &str) -> Option<String> {
    let name = words.split_once("should be declared in a file named ")?.1.lines().next()?;
    Some(name.trim().to_owned()).filter(|name| name.ends_with(".java") && !name.contains('/'))
}

/// A class file's pool of constants holds the name and the type of each method, after its length.
fn classes_with_main(folder: &Path, package: &str) -> Vec<String> {
    let mut classes = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = format!("{package}{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            classes.extend(classes_with_main(&entry.path(), &format!("{name}.")));
        } else if let (Some(class), Ok(bytes)) =
            (name.strip_suffix(".class"), fs::read(entry.path()))
        {
            let holds =
                |constant: &[u8]| bytes.windows(constant.len()).any(|window| window == constant);
            if holds(b"\x00\x04main") && holds(b"\x00\x16([Ljava/lang/String;)V") {
                classes.push(class.to_owned());
            }
        }
    }
    classes
}
