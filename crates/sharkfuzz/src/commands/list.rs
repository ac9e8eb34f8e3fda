//! `list`.

use serde_json::{Value, json};
use sharkfuzz_core::Result;
use sharkfuzz_messages::{Message, Say, say};
use sharkfuzz_process::{Builder, Language};
use sharkfuzz_shark::{Builtin, Mistake, Profile};

use crate::locale::word;
use crate::report::FORMAT;
use crate::{args, terminal};

pub(super) fn run(args: &args::List, builder: &Builder) -> Result<()> {
    let languages = builder.languages();
    terminal::print(if args.json {
        terminal::json(&as_json(languages))
    } else {
        as_text(languages)
    })
}

fn as_text(languages: &[Language]) -> String {
    let solvers = Builtin::right_solvers().map(|(name, about)| (name.into(), word(about)));
    let mistakes = Mistake::all().iter().map(|mistake| {
        (
            format!("bug:{}", mistake.id),
            format!("{} {}", word(mistake.summary()), word(mistake.fix())),
        )
    });
    let profiles =
        Profile::ALL.iter().map(|profile| (profile.name().into(), word(profile.description())));
    let languages = languages.iter().map(|language| {
        let extensions: Vec<_> =
            language.extensions().iter().map(|end| format!(".{end}")).collect();
        let what = language.tools().map_or_else(Say::message, |_| say::ListFound.message());
        (language.name().into(), word(say::At { place: extensions.join(" "), what }))
    });
    [
        terminal::glossary(say::ListSolvers, solvers),
        terminal::glossary(say::ListMistakes, mistakes),
        terminal::glossary(say::ListProfiles, profiles),
        terminal::glossary(say::ListLanguages, languages),
    ]
    .join("\n")
}

fn as_json(languages: &[Language]) -> Value {
    let mistake = |mistake: &Mistake| {
        let (summary, fix) = (mistake.summary().to_string(), mistake.fix().to_string());
        let solvers = Vec::from_iter(mistake.solvers());
        json!({"id": mistake.id, "summary": summary, "fix": fix, "solvers": solvers})
    };
    let language = |language: &Language| {
        let found = language.tools().is_ok();
        json!({"name": language.name(), "extensions": language.extensions(), "found": found})
    };
    let described = |name, about: Message| json!({"name": name, "about": about.to_string()});
    let profile = |profile: &Profile| described(profile.name(), profile.description());
    let solvers = Builtin::right_solvers().map(|(name, about)| described(name, about));
    json!({
        "format": FORMAT,
        "solvers": Vec::from_iter(solvers),
        "mistakes": Vec::from_iter(Mistake::all().iter().map(mistake)),
        "profiles": Vec::from_iter(Profile::ALL.iter().map(profile)),
        "languages": Vec::from_iter(languages.iter().map(language)),
    })
}
