//! Parts the lines of a statement into sentences.

use crate::phrases::{Table, pattern};

pub(super) fn of(lines: &[String], phrases: &Table) -> Vec<String> {
    let end = pattern!(r"([a-z\])0-9]{2}| [a-z]|[다요])\.\s+([A-Z가-힣(]|[a-z]+[은는의])");
    let apart = lines.iter().map(|line| end.replace_all(line, "$1.\n$2"));
    let all: Vec<_> =
        apart.flat_map(|it| it.lines().map(String::from).collect::<Vec<_>>()).collect();
    with_legends(&all, phrases)
}

/// "It is one of these:" is followed by a line for each value. They become a list in that sentence.
fn with_legends(mut rest: &[String], phrases: &Table) -> Vec<String> {
    let key = |line: &String| {
        let found = pattern!(r#"^["'“‘]?([!-~]{1,12}?)["'”’]? ?: "#).captures(line)?;
        Some(format!("\"{}\"", &found[1]))
    };
    let mut sentences = Vec::new();
    while let [sentence, later @ ..] = rest {
        let keys: Vec<_> = later.iter().map_while(key).collect();
        if keys.len() > 1 && phrases.find("legend", sentence).is_some() {
            sentences.push(format!("{sentence} {}", keys.join(", ")));
            rest = &later[keys.len()..];
        } else {
            sentences.push(sentence.clone());
            rest = later;
        }
    }
    sentences
}
