//! `list`.

use anyhow::Result;
use serde_json::{Value, json};
use sharkfuzz_exec::{Builder, Language};
use sharkfuzz_shark::{Builtin, Mistake, Profile};

use crate::report::FORMAT;
use crate::{args, terminal};

pub(super) fn run(args: &args::List, builder: &Builder) -> Result<()> {
    let languages = builder.languages();
    terminal::print(&if args.json {
        terminal::json(&as_json(languages))?
    } else {
        as_text(languages)
    })
}

fn as_text(languages: &[Language]) -> String {
    let solvers = Builtin::right().map(|(name, about)| (name.into(), about.into()));
    let mistakes = Mistake::all().iter().map(|mistake| {
        (format!("bug:{}", mistake.id), format!("{} {}", mistake.summary, mistake.fix))
    });
    let profiles =
        Profile::ALL.iter().map(|profile| (profile.name().into(), profile.about().into()));
    let languages = languages.iter().map(|language| {
        let extensions: Vec<_> =
            language.extensions().iter().map(|end| format!(".{end}")).collect();
        let state = language.tools().map_or_else(|error| error.to_string(), |_| "found".into());
        (language.name().into(), format!("{}: {state}", extensions.join(" ")))
    });
    [
        terminal::glossary("Solvers", solvers),
        terminal::glossary("Known mistakes", mistakes),
        terminal::glossary("Profiles", profiles),
        terminal::glossary("Languages", languages),
    ]
    .join("\n")
}

fn as_json(languages: &[Language]) -> Value {
    let mistake = |mistake: &Mistake| json!({"id": mistake.id, "summary": mistake.summary, "fix": mistake.fix, "solvers": Vec::from_iter(mistake.solvers())});
    let language = |language: &Language| json!({"name": language.name(), "extensions": language.extensions(), "found": language.tools().is_ok()});
    let described = |name, about| json!({"name": name, "about": about});
    json!({
        "format": FORMAT,
        "solvers": Vec::from_iter(Builtin::right().map(|(name, about)| described(name, about))),
        "mistakes": Vec::from_iter(Mistake::all().iter().map(mistake)),
        "profiles": Vec::from_iter(Profile::ALL.iter().map(|profile| described(profile.name(), profile.about()))),
        "languages": Vec::from_iter(languages.iter().map(language)),
    })
}
