//! The few problems of Programmers that read standard input.
//!
//! They do not describe their input. The story names its values in order and a sample shows the
//! lines, so those are put into the words that the reader of other judges knows.

use super::Parts;
use crate::phrases::pattern;
use crate::{Doubt, Input, Sample, Statement};

fn words(text: &str) -> impl Iterator<Item = &str> {
    pattern!(r"[A-Za-z_][A-Za-z0-9_]*").find_iter(text).map(|word| word.as_str())
}

pub(super) fn read_input(parts: &Parts, samples: &[Sample]) -> Option<(Input, Vec<Doubt>)> {
    let (story, constraints) = (parts.story.join("\n"), parts.constraints.join("\n"));
    let mut names = Vec::new();
    for name in words(&story).filter(|name| words(&constraints).any(|it| it == *name)) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    let sample = &samples.first()?.input;
    (!names.is_empty() && sample.split_whitespace().count() == names.len()).then_some(())?;
    let (first, mut names) = (names[0], names.into_iter());
    let line = |line: &str| {
        let value = |(token, name): (&str, &str)| match token.parse::<i64>() {
            Ok(_) => format!("정수 {name}"),
            Err(_) => format!("문자열 {name}"),
        };
        let own: Vec<_> = line.split_whitespace().zip(names.by_ref()).map(value).collect();
        format!("다음 줄에 {}가 주어진다.\n", own.join("와 "))
    };
    let layout: String = sample.trim().lines().map(line).collect();
    let inputs: Vec<_> = samples.iter().map(|sample| sample.input.as_str()).collect();
    let lengths = pattern!(r"([A-Za-z_][A-Za-z0-9_]*)의 길이").replace_all(&constraints, "|$1|");
    let constraints = lengths.replace("입출력", "");
    let text = format!("입력\n{layout}{}\n출력\n답을 출력한다.\n", constraints);
    let Statement { input, doubts, .. } = Statement::read(&text, &inputs).ok()?;
    let Input::Spec(spec) = &input else { return None };
    words(spec).any(|word| word == first).then_some(())?;
    let lines = spec.lines().map(|line| Doubt::Line(line.into()));
    let doubts = doubts.into_iter().chain(lines).collect();
    Some((input, doubts))
}
