//! From a statement in any format to its sections and samples.

mod about;
mod html;
mod lines;
mod markdown;
mod pasted;
mod typed;

use std::collections::HashMap;

pub(crate) use about::describe;
pub(crate) use lines::lines;
use regex::Captures;

use crate::Sample;
use crate::formula::plain;
use crate::phrases::{pattern, table};

table!(PAGE, "page.txt");
table!(MARKUP, "markup.txt");

/// A part keeps this many bytes, which is well past what is read of it.
const LONGEST_PART: usize = 3 * crate::LONGEST_SECTION;
/// In lines. Each start of such a sample is tried.
const LONGEST_JOINED_SAMPLE: usize = 200;

/// In a heading or a line, a formula stands between `$` signs and a fixed text between backticks.
enum Block {
    Heading(String),
    Line(String),
    Code { label: String, text: String },
}

/// The parts of a statement. Each text has a line for each paragraph.
#[derive(Default)]
pub(crate) struct Page {
    /// The story, and all else before the first section that we know.
    pub(crate) story: String,
    pub(crate) input: String,
    pub(crate) constraints: String,
    pub(crate) output: String,
    /// Notes, hints and the like.
    pub(crate) notes: String,
    /// Every line that is not of a sample, with the headings.
    pub(crate) whole: String,
    inputs: Vec<String>,
    answers: Vec<Option<String>>,
    /// The samples of a copied table, each with nothing between its input and its answer.
    joined: Vec<String>,
    /// Whether it is plain text with no heading for the input.
    is_bare: bool,
    /// Whether powers such as 10⁵ were guessed from `105`.
    pub(crate) has_guessed_powers: bool,
}

impl Page {
    pub(crate) fn new(text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let is_tex = PAGE.find("tex", &text).is_some();
        let text = if is_tex { MARKUP.rewrite(&expand_constants(&text)) } else { text };
        let has_fence = pattern!(r"(?m)^(```|~~~)").is_match(&text);
        let has_heading = pattern!(r"(?m)^(?:#+ |\*\*)(.+)")
            .captures_iter(&text)
            .any(|line| section(&line[1]).is_some());
        if has_fence || has_heading {
            let mut page = Self::of(markdown::blocks(&text, is_tex));
            page.unescape_samples();
            page
        } else if pattern!(r"(?i)</(p|div|h[1-6]|pre)>").is_match(&text) {
            Self::of(html::blocks(&markdown::mask(&text)))
        } else {
            let mut page = Self::of(text.lines().map(|line| Block::Line(line.into())).collect());
            page.take_story_as_input();
            pasted::mend(&mut page);
            page
        }
    }

    fn of(blocks: Vec<Block>) -> Self {
        let mut sorter = Sorter { page: Self::default(), section: "story", ..Sorter::default() };
        for block in blocks {
            match block {
                // Some authors set whole sentences as headings.
                Block::Heading(text) if text.contains("다.") => sorter.line(&text),
                Block::Heading(text) => sorter.heading(&text),
                Block::Line(text) if section(&text).is_some() => sorter.heading(&text),
                Block::Line(text) => sorter.line(&text),
                Block::Code { label, text } => sorter.code(&label, &text),
            }
        }
        sorter.end_typed_sample();
        sorter.page
    }

    pub(crate) fn is_statement(&self) -> bool {
        let has_samples = !self.inputs.is_empty() || self.has_joined_samples();
        let has_bounds = !self.constraints.trim().is_empty() || has_samples;
        let is_of_judge = has_bounds || PAGE.find("task", &self.whole).is_some();
        is_of_judge && !self.input.trim().is_empty() && !self.is_bare
    }

    pub(crate) fn samples(&self) -> Vec<Sample> {
        // With an answer too few, nothing says which input each belongs to.
        let is_paired = self.inputs.len() == self.answers.len();
        let sample = |(index, input): (usize, &String)| Sample {
            input: tidy(input),
            answer: is_paired.then(|| self.answers[index].as_deref().map(tidy)).flatten(),
        };
        self.inputs.iter().enumerate().map(sample).collect()
    }

    /// Scrapers leave HTML in fenced samples. Only a problem about markup means it as it stands.
    fn unescape_samples(&mut self) {
        if PAGE.find("markup", &self.whole).is_none() {
            let samples = self.inputs.iter_mut().chain(self.answers.iter_mut().flatten());
            samples.for_each(|sample| *sample = html::unescape(sample));
        }
    }

    /// A text with none of our headings may be the section on the input, copied by itself.
    fn take_story_as_input(&mut self) {
        self.is_bare =
            [&self.input, &self.constraints, &self.output].iter().all(|it| it.is_empty());
        if self.is_bare && PAGE.find("task", &self.story).is_some() {
            self.input = std::mem::take(&mut self.story);
        }
    }

    pub(crate) fn has_joined_samples(&self) -> bool {
        !self.joined.is_empty()
    }

    /// Parts each joined sample after the only start of it that is a whole input.
    pub(crate) fn part_samples(&mut self, is_input: impl Fn(&str) -> bool) {
        for text in std::mem::take(&mut self.joined) {
            let ends = text.match_indices('\n').take(LONGEST_JOINED_SAMPLE).map(|it| it.0 + 1);
            if let [end] = ends.filter(|&end| is_input(&text[..end])).collect::<Vec<_>>()[..] {
                self.inputs.push(text[..end].into());
                self.answers.push(self.typed_answer(&text[end..]));
            }
        }
    }

    fn typed_answer(&self, text: &str) -> Option<String> {
        let input = self.inputs.last().map_or("", String::as_str);
        typed::answer(text, &format!("{}{input}", self.output))
    }
}

/// Writes out each TeX command that the text defines as a short value, such as `\maxn`.
fn expand_constants(text: &str) -> String {
    let definition = pattern!(
        r"\\(?:(?:re|provide)?(?:new)?command\*?|def)\s*\{?(\\[A-Za-z]+)\}?\s*\{((?:[^{}#]|\{[^{}#]{0,9}\}){1,20})\}"
    );
    let values: HashMap<_, _> = definition
        .captures_iter(text)
        .map(|it| it.extract())
        .map(|(_, [name, value])| (name, value))
        .collect();
    let value =
        |found: &Captures| values.get(&found[1]).map_or(found[0].into(), |it| it.to_string());
    let text = definition.replace_all(text, "");
    pattern!(r"(\\[A-Za-z]+)(?:\{\})?").replace_all(&text, value).into_owned()
}

fn tidy(sample: &str) -> String {
    let lines = sample.trim_start_matches('\n').trim_end().lines();
    lines.map(|line| line.trim_end().replace('\u{a0}', " ") + "\n").collect()
}

fn add_line(part: &mut String, line: &str) {
    if let Some(room) = LONGEST_PART.checked_sub(part.len()) {
        *part += &line[..line.floor_char_boundary(room)];
        part.push('\n');
    }
}

/// The section that a line begins, if it is a heading.
fn section(line: &str) -> Option<&'static str> {
    let line = line.trim_matches(|char: char| char.is_whitespace() || "*#:[]".contains(char));
    let phrase =
        (line.len() < 80).then(|| PAGE.find("heading", &line.replace('\u{a0}', " ")))??;
    Some(phrase.argument)
}

/// Puts each block in its section.
#[derive(Default)]
struct Sorter {
    page: Page,
    section: &'static str,
    is_past_examples: bool,
    /// What the next blocks of a sample are. In a table, both headings come before both blocks.
    awaited: Vec<&'static str>,
    /// The lines of a sample that is in no block of code.
    typed: String,
}

impl Sorter {
    fn heading(&mut self, text: &str) {
        self.end_typed_sample();
        add_line(&mut self.page.whole, text);
        self.section = match section(text) {
            Some("input") if self.is_past_examples => "sample-input",
            Some("output") if self.is_past_examples => "sample-output",
            Some(section) => section,
            // A heading of the author's own does not end the description of the input.
            None if ["story", "input", "constraints"].contains(&self.section) => return,
            None => "other",
        };
        match self.section {
            "input" => self.page.input.clear(),
            "examples" => self.is_past_examples = true,
            "sample-input" => self.awaited = vec![self.section],
            "sample-output" => self.awaited.push(self.section),
            "sample-table" => self.awaited = vec!["sample-input", "sample-output"],
            _ => self.awaited.clear(),
        }
    }

    fn line(&mut self, line: &str) {
        if PAGE.find("button", line).is_some() {
            return;
        }
        if !self.awaited.is_empty() {
            if PAGE.find("remark", line).is_some() {
                add_line(&mut self.page.whole, line);
            }
            self.typed += &format!("{line}\n");
            return;
        }
        add_line(&mut self.page.whole, line);
        if self.page.input.is_empty() && PAGE.find("format", line).is_some() {
            self.section = "input";
        }
        match self.section {
            "story" => add_line(&mut self.page.story, line),
            "input" => add_line(&mut self.page.input, line),
            "constraints" => add_line(&mut self.page.constraints, line),
            "output" => add_line(&mut self.page.output, line),
            "other" => add_line(&mut self.page.notes, line),
            _ => {}
        }
    }

    fn code(&mut self, label: &str, text: &str) {
        if let Some(phrase) = PAGE.find("label", label) {
            self.section = "other";
            self.awaited = vec![phrase.argument];
        }
        if self.awaited.is_empty() {
            let formula = |line: &str| format!("${}$", plain(line).replace('$', ""));
            let lines = text[..text.floor_char_boundary(LONGEST_PART)]
                .lines()
                .filter(|line| !line.trim().is_empty());
            return lines.for_each(|line| self.line(&formula(line)));
        }
        self.typed.clear();
        match self.awaited.remove(0) {
            "sample-input" => self.page.inputs.push(text.into()),
            _ => self.page.answers.push(Some(text.into())),
        }
    }

    fn end_typed_sample(&mut self) {
        let typed = std::mem::take(&mut self.typed);
        if typed.trim().is_empty() {
            return;
        }
        match std::mem::take(&mut self.awaited)[..] {
            ["sample-input"] => self.page.inputs.push(typed),
            ["sample-input", ..] => self.page.joined.push(typed),
            _ => self.page.answers.push(self.page.typed_answer(&typed)),
        }
    }
}
