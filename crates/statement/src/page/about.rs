//! What a statement says beside its input: which problem it is, its limits, and how answers count.

use std::time::Duration;

use regex::Regex;

use super::{PAGE, Page};
use crate::formula::plain;
use crate::phrases::pattern;
use crate::{About, Tolerance};

pub(crate) fn describe(page: &Page, source: &str) -> About {
    let [whole, output] =
        [&page.whole, &page.output].map(|text| plain(text).replace(['$', '{', '}'], ""));
    let output = PAGE.rewrite(&output);
    let says = |meaning, text: &str| PAGE.find(meaning, text).is_some();
    let judge = PAGE.find("judge", &whole).or_else(|| PAGE.find("address", source));
    let seconds = amount("time", &whole).and_then(|time| Duration::try_from_secs_f64(time).ok());
    let tolerance = tolerance(&output).or_else(|| tolerance(&PAGE.rewrite(&whole)));
    // BOJ marks a problem in this way for a tolerance too.
    let is_special = says("special-judge", &whole) && tolerance.is_none();
    About {
        title: captured("title", &whole).map(|(title, _)| title.trim().into()),
        number: captured("number", &whole)
            .or_else(|| captured("link", source))
            .map(|it| it.0.into()),
        judge: judge.map(|phrase| phrase.argument),
        time_limit: seconds.filter(|time| !time.is_zero()),
        memory_limit: amount("memory", &whole)
            .filter(|&it| it >= 1.0)
            .map(|megabytes| (megabytes * 1_048_576.0) as u64),
        tolerance,
        in_any_case: says("any-case", &output),
        has_several_answers: says("several", &output) || says("any-answer", &whole) || is_special,
        denial: captured("denial", &output).map(|(word, _)| word.into()),
        asks_to_build: says("built", &output) && !says("only-one", &output),
        asks_to_round: says("rounded", &output) && !says("unrounded", &output),
        is_interactive: says("interactive", &whole),
    }
}

impl About {
    /// Whether an output that differs from the answer may be right too, though no words say so.
    pub fn may_accept(&self, output: &str, answer: &str) -> bool {
        let both = |is_so: &dyn Fn(&str) -> bool| is_so(output) && is_so(answer);
        // What is counted or decided has one number or one verdict on each line.
        let is_built = |text: &str| {
            let all = |form: &Regex| text.lines().all(|line| form.is_match(line.trim()));
            !all(pattern!(r"^[-0-9.]*$")) && !all(pattern!(r"(?i)^(yes|no)?$"))
        };
        let is_real = |text: &str| pattern!(r"[0-9]\.[0-9]").is_match(text);
        let is_inexact = self.tolerance.is_none() && !self.asks_to_round;
        self.asks_to_build && both(&is_built) || is_inexact && both(&is_real)
    }
}

/// The first group of the first phrase that is found, and that phrase's argument.
fn captured<'t>(meaning: &'static str, text: &'t str) -> Option<(&'t str, &'static str)> {
    let mut phrases = PAGE.meaning(meaning);
    phrases
        .find_map(|phrase| Some((phrase.pattern.captures(text)?.get(1)?.as_str(), phrase.argument)))
}

/// The number in a phrase, times the unit that is the phrase's argument.
fn amount(meaning: &'static str, text: &str) -> Option<f64> {
    let (number, unit) = captured(meaning, text)?;
    Some(number.parse::<f64>().ok()? * unit.parse::<f64>().ok()?)
}

fn tolerance(text: &str) -> Option<Tolerance> {
    let (number, prefix) = captured("tolerance", text)?;
    let error: f64 = format!("{prefix}{number}").parse().ok().filter(|&error| error < 1.0)?;
    let other = captured("other-tolerance", text).and_then(|(other, _)| other.parse().ok());
    let error = error.max(other.unwrap_or(error));
    let [absolute, relative] = ["absolute", "relative"].map(|it| PAGE.find(it, text).is_some());
    // Where it does not say which, a right answer must not fail for our choice.
    Some(Tolerance {
        error,
        is_absolute: absolute || !relative,
        is_relative: relative || !absolute,
    })
}
