//! JavaScript on Node.js.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use sharkfuzz_core::{Error, Isolation, Result};

use super::{Family, ServerPlan};
use crate::build::cache::{Compiled, Record};
use crate::build::compiler::{Compiler, OUTPUT};
use crate::{pattern, platform};

const SERVER: &[(&str, &str)] = &[
    ("server.js", include_str!("server.js")),
    ("builtins.js", include_str!("builtins.js")),
    ("library.js", include_str!("library.js")),
    ("run.js", include_str!("run.js")),
    // In case a folder above the cache says that its files are modules.
    ("package.json", "{}"),
];

const PRELUDE: &str = "prelude.js";

/// In KiB, as on the judges.
pub(crate) const STACK: u64 = 64 << 10;
/// What Node's own code may use beyond that.
const SPARE_STACK: u64 = 8 << 10;

pub(super) struct Node;

impl Family for Node {
    fn name(&self) -> &'static str {
        "node"
    }

    fn exceptions(&self) -> &'static str {
        r"^([A-Za-z]*Error(?:[: ].*)?)$|^FATAL ERROR: (.+)"
    }

    fn fresh_cost(&self, _: &Compiler<'_>) -> Duration {
        Duration::from_millis(25)
    }

    fn imports(&self, _: &Compiler<'_>, folder: &Path, text: &str) -> Result<Vec<PathBuf>> {
        let relative = pattern(r#"\b(?:require|import|from)[\s(]*["'`](\.\.?/[^"'`\n]*)"#);
        let mut files = Vec::new();
        for found in relative.captures_iter(text) {
            let endings = ["", ".js", ".json", "/index.js"];
            files.extend(endings.map(|ending| folder.join(format!("{}{ending}", &found[1]))));
        }
        Ok(files)
    }

    fn adapt(&self, compiler: &Compiler<'_>, fresh: &mut ServerPlan) -> Result<()> {
        if platform::PRELUDES.is_some() {
            fresh.companion = companion(compiler)?;
        }
        fresh.command = as_on_a_judge(compiler, &fresh.command)?;
        Ok(())
    }

    fn servers(
        &self,
        compiler: &Compiler<'_>,
        _: &Compiled,
        fresh: &[OsString],
    ) -> Result<Vec<ServerPlan>> {
        let (name, fresh) = (compiler.source.name(), as_on_a_judge(compiler, fresh)?);
        let split = fresh.split_last().filter(|(last, _)| *last == name && !name.ends_with(".mjs"));
        let Some((script, runtime)) = split else { return Ok(Vec::new()) };
        let Some(server) = companion(compiler)? else { return Ok(Vec::new()) };
        let memory = compiler.allowed.memory.to_string();
        let own = [server.folder.join(SERVER[0].0).into(), script.clone(), memory.into()];
        let cost = Duration::from_micros(100);
        let plan = ServerPlan::new(Isolation::Reset, [runtime, &own].concat(), cost);
        Ok(vec![ServerPlan { companion: Some(server), leeway: Duration::from_millis(600), ..plan }])
    }
}

fn companion(compiler: &Compiler<'_>) -> Result<Option<Arc<Compiled>>> {
    let prelude = platform::PRELUDES.map(|preludes| (PRELUDE, preludes.node));
    compiler.companion(&[SERVER, prelude.as_slice()].concat())
}

/// The table's command, with the system's prelude and on a Node that has the stack for it.
fn as_on_a_judge(compiler: &Compiler<'_>, command: &[OsString]) -> Result<Vec<OsString>> {
    let mut command = command.to_vec();
    let find = |command: &[OsString], word: &str| command.iter().position(|it| it == word);
    if platform::PRELUDES.is_some()
        && let Some(script) = find(&command, compiler.source.name())
        && let Some(ours) = companion(compiler)?
    {
        command.splice(script..script, ["--require".into(), ours.folder.join(PRELUDE).into()]);
    }
    if let Some(own) = platform::NODE_STACK
        && let Some(size) = find(&command, &format!("--stack-size={STACK}"))
    {
        match (find(&command, &compiler.toolchain.runtime), with_deep_stack(compiler)?) {
            (Some(runtime), Some(copy)) => command[runtime] = copy.folder.join(OUTPUT).into(),
            _ => command[size] = format!("--stack-size={own}").into(),
        }
    }
    Ok(command)
}

/// A copy of Node's executable that asks for the judges' stack, if the system will run one.
fn with_deep_stack(compiler: &Compiler<'_>) -> Result<Option<Arc<Compiled>>> {
    let key = format!("stack {STACK}");
    compiler.toolchain.parts.get(&key, || {
        let slot = compiler.slot(compiler.settings.cache.as_deref(), &key);
        if let Some(compiled) = slot.get(&[]) {
            return Ok(Some(Arc::new(compiled)));
        }
        let staged = slot.stage()?;
        let copy = staged.path().join(OUTPUT);
        // Not `fs::copy`, which would keep a mark of read-only.
        let made = fs::read(&compiler.toolchain.runtime)
            .and_then(|node| fs::write(&copy, node))
            .and_then(|()| platform::set_stack(&copy, (STACK + SPARE_STACK) << 10));
        let trial = made.map(|()| compiler.run(&[copy.into(), "-v".into()], staged.path()));
        match trial {
            Ok(Ok(Ok(()))) => Ok(Some(Arc::new(slot.put(staged, Record::default())))),
            Ok(Err(Error::Cancelled)) => Err(Error::Cancelled),
            _ => Ok(None),
        }
    })
}
