//! Programmers' table of examples, and LeetCode's `Input:` and `Output:`.

use regex::Captures;
use sharkfuzz_core::{Parameter, Type, Value};
use sharkfuzz_inputs::calls_as_arguments;
use sharkfuzz_messages::{Message, Say, say};

use super::SITES;
use crate::Sample;
use crate::phrases::pattern;

#[derive(Default)]
pub(super) struct Examples {
    pub judge: &'static str,
    /// Of the parameters.
    pub names: Vec<String>,
    pub samples: Vec<Sample>,
    pub obstacle: Option<Message>,
    /// Whether it is one of the few problems of Programmers that read standard input.
    pub reads_input: bool,
    /// The name of the design class that they call.
    pub class: Option<String>,
    /// Whether an answer is the start of an argument, as in `2, nums = [1,2,_]`.
    pub returns_length: bool,
}

impl Examples {
    /// `source` is the statement with its links.
    pub(super) fn find(lines: &[String], source: &str) -> Option<Self> {
        let whole = lines.join("\n");
        let site = SITES.find("site", source).map(|phrase| phrase.argument);
        let found = Self::of_table(lines, site).or_else(|| Self::of_blocks(&whole, site));
        let found = found.or_else(|| Self::of_korean_blocks(&whole, site));
        if let Some(sql) = SITES.find("sql", &whole).filter(|_| site.is_some() || found.is_none()) {
            return Some(Self::refused(sql.argument, say::FunctionSql));
        }
        found
    }

    fn new(judge: &'static str, names: Vec<String>, samples: Vec<Sample>) -> Self {
        Self { judge, names, samples, ..Self::default() }
    }

    fn refused(judge: &'static str, why: impl Say) -> Self {
        Self { obstacle: Some(why.message()), ..Self::new(judge, Vec::new(), Vec::new()) }
    }

    /// `입력: [1, 2]` is an argument, and what follows `입력 #1` is standard input.
    fn of_korean_blocks(whole: &str, site: Option<&'static str>) -> Option<Self> {
        let judge = site.filter(|site| *site == "programmers")?;
        let call = |found: Captures| {
            let arguments = Value::parse_arguments(found.get(1)?.as_str())?;
            let (answer, _) = Value::parse_start(&whole[found.get(0)?.end()..])?;
            let input = Value::lines(arguments.iter().map(|(_, value)| value));
            Some(Sample { input, answer: Some(format!("{answer}\n")) })
        };
        let calls = pattern!(r"(?sm)^입력 ?:(.*?)^출력 ?:").captures_iter(whole);
        let calls: Vec<_> = calls.filter_map(call).collect();
        if let Some(first) = calls.first() {
            return Some(Self::new(
                judge,
                (0..first.input.lines().count()).map(unnamed).collect(),
                calls,
            ));
        }
        let mut samples: Vec<Sample> = Vec::new();
        let mut part = None;
        for line in whole.lines().skip_while(|line| SITES.find("streams", line).is_none()) {
            match SITES.find("stream", line).map(|phrase| phrase.argument) {
                Some("input") => {
                    samples.push(Sample { input: String::new(), answer: None });
                    part = samples.last_mut().map(|sample| &mut sample.input);
                }
                Some("output") => {
                    if samples.last().is_none_or(|sample| sample.answer.is_some()) {
                        samples.push(Sample { input: String::new(), answer: None });
                    }
                    part = samples.last_mut().map(|sample| sample.answer.insert(String::new()));
                }
                Some(_) => part = None,
                None => part.iter_mut().for_each(|part| **part += &format!("{line}\n")),
            }
        }
        (!samples.is_empty())
            .then(|| Self { reads_input: true, ..Self::new(judge, Vec::new(), samples) })
    }

    fn of_table(lines: &[String], site: Option<&str>) -> Option<Self> {
        let start = lines.iter().position(|line| SITES.find("table", line).is_some())?;
        let rows = lines[start..].iter().skip_while(|line| !line.contains('\t'));
        let mut rows = rows.map_while(|line| line.contains('\t').then(|| cells(line)));
        let mut head = rows.next()?;
        if SITES.find("upright", &head.join("\t")).is_some() {
            return Self::of_upright_tables(&lines[start..]);
        }
        // A table may number its rows.
        let numbering = usize::from(head.len() > 2 && SITES.find("numbering", head[0]).is_some());
        head.drain(..numbering);
        let width = head.len();
        // A column of remarks may follow the answers.
        head.pop_if(|cell| SITES.find("remarks", cell).is_some());
        let rows = rows.map(|row| row.into_iter().skip(numbering).collect::<Vec<_>>());
        let (last, names) = head.split_last()?;
        if site != Some("programmers") && SITES.find("answer", last).is_none() {
            return None;
        }
        let rows: Vec<_> = rows.filter(|row| (head.len()..=width).contains(&row.len())).collect();
        let columns: Vec<_> =
            (0..head.len()).map(|at| column(rows.iter().map(|row| row[at]))).collect();
        let sample = |row: usize| {
            let mut values =
                columns.iter().map(|column| Some(format!("{}\n", column[row].as_ref()?)));
            let answer = values.next_back()?;
            Some(Sample { input: values.collect::<Option<_>>()?, answer })
        };
        let name = |(index, cell): (usize, &&str)| {
            let name = pattern!(r"[A-Za-z_][A-Za-z0-9_]*").find(cell);
            name.map_or_else(|| unnamed(index), |name| name.as_str().into())
        };
        let names = names.iter().enumerate().map(name).collect();
        Some(Self::new("programmers", names, (0..rows.len()).filter_map(sample).collect()))
    }

    /// A table for each example, with a row for each parameter and one for the answer.
    fn of_upright_tables(lines: &[String]) -> Option<Self> {
        let rows: Vec<_> = lines.iter().map(|it| cells(it)).filter(|it| it.len() == 2).collect();
        let tables = || rows.split(|row| *row == rows[0]).filter_map(|table| table.split_last());
        let sample = |(answer, arguments): (&Vec<&str>, &[Vec<&str>])| {
            let line = |row: &Vec<&str>| Some(format!("{}\n", Value::parse(row[1])?));
            Some(Sample {
                input: arguments.iter().map(line).collect::<Option<_>>()?,
                answer: line(answer),
            })
        };
        let names = tables().next()?.1.iter().map(|row| row[0].to_owned()).collect();
        Some(Self::new("programmers", names, tables().filter_map(sample).collect()))
    }

    fn of_blocks(whole: &str, site: Option<&str>) -> Option<Self> {
        let judge = "leetcode";
        let blocks = pattern!(r"(?s)\bInput\s*:?\s*([\w\[\x22'-].*?)\s*\bOutput\s*:?");
        let (mut all, mut is_marked) =
            (Self::new(judge, Vec::new(), Vec::new()), site == Some(judge));
        let mut has_objects = false;
        for found in blocks.captures_iter(whole) {
            let Some(arguments) = Value::parse_arguments(&found[1]) else {
                has_objects |= SITES.find("object-argument", &found[1]).is_some();
                continue;
            };
            let (names, mut values): (Vec<_>, Vec<_>) = arguments.into_iter().unzip();
            let output = &whole[found.get(0)?.end()..];
            let (answer, rest) = Value::parse_start(output).unzip();
            has_objects |= SITES.find("object-answer", output).is_some();
            is_marked |= found[0].starts_with("Input:") && names.iter().all(Option::is_some);
            let name =
                |(at, name): (usize, &Option<&str>)| name.map_or_else(|| unnamed(at), String::from);
            let mut names: Vec<_> = names.iter().enumerate().map(name).collect();
            if answer.as_ref().is_some_and(|it| it.elements().first() == Some(&Value::Null))
                && let Some((class, arguments)) = calls_as_arguments(&values)
            {
                names = (0..arguments.len() - 1)
                    .map(unnamed)
                    .chain([Parameter::CALLS.into()])
                    .collect();
                (all.class, values, is_marked) = (Some(class), arguments, true);
            }
            let mut answer = answer.map(|it| format!("{it}\n"));
            if let Some(rest) =
                rest.filter(|it| is_marked && it.trim_start_matches(' ').starts_with(','))
            {
                let Some(start) = start_of_array(rest) else {
                    return Some(Self::refused(judge, say::FunctionCustomJudge));
                };
                (answer, all.returns_length) = (Some(start), true);
            }
            if all.samples.is_empty() {
                all.names = names;
            }
            if values.len() == all.names.len() {
                all.samples.push(Sample { input: Value::lines(&values), answer });
            }
        }
        let has_constraints = pattern!(r"(?m)^(Constraints|Note):").is_match(whole);
        if !is_marked || (all.samples.is_empty() && !has_constraints && !has_objects) {
            return None;
        }
        let says = |meaning| SITES.find(meaning, whole).is_some();
        let story = whole.split("Example 1").next().unwrap_or(whole);
        let of_nodes = all.names.iter().find(|name| SITES.find("of-nodes", name).is_some());
        let has_cycle = all.names == ["head", "pos"] && story.contains("cycle")
            || SITES.find("cycle", story).is_some();
        Some(match all.class {
            None if let Some((name, phrase)) = of_nodes.zip(SITES.find("foreign", story)) => {
                let words = phrase.pattern.find(story)?.as_str();
                let kind = phrase.argument;
                Self::refused(judge, say::FunctionForeignNodes { name, kind, words })
            }
            None if has_cycle => Self::refused(judge, say::FunctionCycle),
            None if has_objects => Self::refused(judge, say::FunctionObjects),
            _ if SITES.find("threads", story).is_some() => {
                Self::refused(judge, say::FunctionThreads)
            }
            Some(_) if says("random") => Self::refused(judge, say::FunctionRandom),
            None if says("custom-judge") && !all.returns_length => {
                Self::refused(judge, say::FunctionCustomJudge)
            }
            None if says("api") => Self::refused(judge, say::FunctionInteractive),
            _ => all,
        })
    }
}

/// The answer `[1,2]`, of what follows the length in `2, nums = [1,2,_]`.
fn start_of_array(rest: &str) -> Option<String> {
    let found = pattern!(r"^ *, *\w+ = (\[[^\]_]*?)[, ]*(?:_[, ]*)*\]").captures(rest)?;
    Some(format!("{}\n", Value::parse(&format!("{}]", &found[1]))?))
}

pub(super) fn unnamed(index: usize) -> String {
    format!("argument{}", index + 1)
}

fn cells(row: &str) -> Vec<&str> {
    row.split('\t').map(str::trim).filter(|cell| !cell.is_empty()).collect()
}

/// The JSON of each cell. Older problems leave the quotes off their strings.
fn column<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<Option<String>> {
    let is_grouped = |cell: &str| pattern!(r"^-?[0-9]{1,3}(,[0-9]{3})+$").is_match(cell);
    let cells: Vec<_> =
        cells.map(|it| if is_grouped(it) { it.replace(',', "") } else { it.into() }).collect();
    let values: Vec<_> = cells.iter().map(|cell| Value::parse(cell)).collect();
    let is_bare = |(cell, value): (&String, &Option<_>)| value.is_none() && !cell.starts_with('[');
    let has_bare_text = cells.iter().zip(&values).any(is_bare);
    let json = |(cell, value): (&String, Option<Value<'_>>)| match value {
        Some(value) if !has_bare_text || value.kind() == Type::Text => Some(value.to_string()),
        _ if has_bare_text => Some(Value::Text(cell.into()).to_string()),
        _ => with_quoted_words(cell),
    };
    cells.iter().zip(values).map(json).collect()
}

/// `[Jeju, Pangyo]`.
fn with_quoted_words(list: &str) -> Option<String> {
    let quoted = pattern!(r"[^\[\],\s][^\[\],]*").replace_all(list, "\"$0\"");
    Some(
        Value::parse(&quoted)
            .filter(|_| !list.contains(['…', '"']) && !list.contains(".."))?
            .to_string(),
    )
}
