//! How edits are written in C and C++.

use super::Native;
use crate::edit::Splice;
use crate::edits::weights::library as weight;
use crate::edits::{Finder, Format, Phrases, Widening, splice};
use crate::syntax::{Base, Kind, Node, Variable, Variables};

impl Phrases for Native {
    fn math(&self, finder: &Finder<'_>, function: &str) -> Option<String> {
        match self {
            _ if finder.mentions(&[&format!(" {function}(")]) => Some(function.into()),
            _ if function == "fabs" => {
                finder.mentions(&["math.h", "cmath", "stdc++"]).then(|| function.into())
            }
            Self::C => (function == "abs" && finder.mentions(&["stdlib.h"])).then(|| "abs".into()),
            Self::Cpp if !finder.mentions(&["stdc++", "iostream", "algorithm"]) => None,
            Self::Cpp if finder.mentions(&["namespace std"]) => Some(function.into()),
            Self::Cpp => Some(format!("std::{function}")),
        }
    }

    fn walked_list<'v>(&self, node: Node<'_>, variables: &'v Variables) -> Option<&'v Variable> {
        let start = node.arguments().into_iter().next().filter(|it| it.calls(&["begin"]))?;
        let list = variables.resolve(start.receiver()?)?;
        let moves = node.calls(&["erase", "insert"]) && list.kind.depth > 0;
        let searches = ["find", "count", "accumulate", "min_element", "max_element", "sort"];
        (moves || node.calls(&searches) && node.receiver().is_none()).then_some(list)
    }

    fn other_limits(&self, name: &str, is_wide: bool) -> &'static [&'static str] {
        match name {
            "INT_MAX" if is_wide => &["INT_MIN", "LLONG_MAX", "1000000000"],
            "INT_MIN" if is_wide => &["INT_MAX", "LLONG_MIN", "-1000000000"],
            "INT_MAX" => &["INT_MIN", "1000000000"],
            "INT_MIN" => &["INT_MAX", "-1000000000"],
            _ => &[],
        }
    }

    fn other_formats(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("%d", "%lld"),
            ("%f", "%.10f"),
            ("%lf", "%.10lf"),
            ("%g", "%.10f"),
            ("%c", " %c"),
            ("d%", "d %"),
        ]
    }

    fn alike_functions(&self, finder: &Finder<'_>) -> &'static [&'static [&'static str]] {
        const GROUPS: &[&[&str]] = &[
            &["push_back", "push_front"],
            &["pop_back", "pop_front"],
            &["lower_bound", "upper_bound"],
            &["min_element", "max_element"],
            &["front", "back"],
            &["sort", "stable_sort"],
        ];
        match self {
            Self::C => &[],
            Self::Cpp if finder.mentions(&["deque<"]) => GROUPS,
            // Only a deque has two ends to push and pop at.
            Self::Cpp => &GROUPS[2..],
        }
    }

    fn idioms<'a>(&self, finder: &mut Finder<'a>, node: Node<'a>) {
        // A size is unsigned, so that of an empty list less one is huge.
        if node.calls(&["size", "length"]) && node.parent().operator() == "-" {
            finder.replace(node, format!("(int){node}"), weight::SIGNED_SIZE);
        }
        if node.calls(&["scanf"]) {
            let mut values = node.arguments();
            values.retain(|&it| it.kind().is_variable() && finder.variables.is_number(it));
            let addresses = values.iter().map(|&it| splice(it, format!("&{it}")));
            finder.add(node, addresses.collect(), weight::ADDRESS_CONFUSED);
        }
        if node.calls(&["printf"]) {
            cast_to_conversions(finder, node);
        }
        if node.is(Kind::Pointer)
            && node.is_result()
            && let Some(value) = node.text().strip_prefix('&')
        {
            finder.replace(node, value, weight::ADDRESS_CONFUSED);
        }
        if node.calls(&["sort"]) && node.text().contains(".begin()") {
            let code = node.text().replace(".begin()", ".rbegin()").replace(".end()", ".rend()");
            finder.replace(node, code, weight::SORT_DOWNWARDS);
        }
    }

    fn reading_of_doubles(&self, node: Node<'_>) -> Option<String> {
        let is_format = node.is(Kind::Text) && node.parent().parent().calls(&["scanf"]);
        is_format.then(|| node.text().replace("%f", "%lf")).filter(|new| new != node.text())
    }

    fn formatted(&self, finder: &Finder<'_>, value: Node<'_>, format: Format) -> Option<String> {
        let can_format =
            value.parent().operator() == "<<" && finder.mentions(&["stdc++", "iomanip"]);
        let std = if finder.mentions(&["namespace std"]) { "" } else { "std::" };
        can_format.then(|| match format {
            Format::Decimals(digits) => {
                format!("{std}fixed << {std}setprecision({digits}) << {value}")
            }
            Format::Padded(width) => format!("{std}setfill('0') << {std}setw({width}) << {value}"),
        })
    }

    fn printing(&self, finder: &Finder<'_>, variable: &Variable) -> Option<String> {
        let conversion = match (&variable.kind.base, variable.kind.depth) {
            (Base::Int, 0) => "d",
            (Base::Long, 0) => "lld",
            (Base::Char, 1) => "s",
            _ => return None,
        };
        let code = format!("printf(\"%{conversion}\\n\", {});", variable.name);
        finder.mentions(&["stdio", "stdc++"]).then_some(code)
    }

    fn emptiness(&self, list: Node<'_>) -> (String, String) {
        (format!("!{list}.empty()"), format!("{list}.empty()"))
    }

    fn own_field(&self, name: &str) -> String {
        format!("this->{name}")
    }

    fn clearings(&self, finder: &Finder<'_>, collection: &Variable) -> Vec<String> {
        let (name, depth) = (&collection.name, collection.kind.depth);
        let written = finder.written_type(collection);
        let is_array = finder.declared(collection).parent().is(Kind::ArrayDeclarator);
        let holds_numbers = !matches!(collection.kind.base, Base::Other(_));
        let mut codes = Vec::new();
        if is_array && holds_numbers && !written.contains('<') {
            let is_declared = finder.mentions(&["string.h", "cstring", "stdc++"]);
            let prefix = if is_declared { "" } else { "__builtin_" };
            codes.push(format!("{prefix}memset({name}, 0, sizeof({name}));"));
        } else if *self == Self::C || is_array && depth != 2 {
            // No one statement would do it.
        } else if is_array {
            codes.push(format!("for (auto &each : {name}) each.clear();"));
        } else if written.contains("queue") || written.contains("stack") {
            codes.push(format!("while (!{name}.empty()) {name}.pop();"));
        } else if written.contains('<') {
            codes.push(format!("{name}.clear();"));
            if depth == 1 && holds_numbers {
                codes.push(format!("{name}.assign({name}.size(), 0);"));
            }
        }
        codes
    }

    fn sorting(&self, finder: &Finder<'_>, list: &Variable) -> Option<String> {
        let (name, written) = (&list.name, finder.written_type(list));
        let has_order = written.contains("pair<") || !matches!(list.kind.base, Base::Other(_));
        (written.starts_with("vector<") && has_order && finder.mentions(&["stdc++", "algorithm"]))
            .then(|| format!("sort({name}.begin(), {name}.end());"))
    }

    fn wide_integer(&self) -> Option<(&'static str, &'static str)> {
        Some(("long long", CAST))
    }

    fn follow_widening<'a>(&self, widening: &Widening<'_, 'a>, node: Node<'a>) -> Vec<Splice> {
        if node.calls(&["printf", "scanf"]) {
            return Vec::from_iter(widened_format(widening, node));
        }
        if !node.calls(&["min", "max"]) || !widening.widens(node) {
            return Vec::new();
        }
        // Both of their arguments must have one type.
        let mut narrow = node.arguments();
        narrow.retain(|&it| {
            !widening.widens(it) && !widening.finder.variables.has_base(it, Base::Long)
        });
        narrow.into_iter().map(|it| splice(it, format!("{CAST}{}", it.operand("!")))).collect()
    }
}

const CAST: &str = "(long long)";

/// The values of a `printf` or a `scanf`, each with the place in the format of its conversion's
/// first letter.
fn conversions(call: Node<'_>) -> Vec<(Node<'_>, usize)> {
    let mut arguments = call.arguments().into_iter();
    let format = arguments.next().map_or("", Node::text).replace("%%", "  ");
    let letter = |(at, _)| Some(at + format[at..].find(char::is_alphabetic)?);
    arguments.zip(format.match_indices('%').map_while(letter)).collect()
}

/// `printf` converts nothing, so `%d` shows a `pow(2, n)` as nonsense.
fn cast_to_conversions<'a>(finder: &mut Finder<'a>, call: Node<'a>) {
    for (value, at) in conversions(call) {
        let conversion = &call.arguments()[0].text()[at..];
        let is_real = finder.variables.has_base(value, Base::Real);
        let cast = match conversion.trim_start_matches('l').chars().next() {
            Some('d') if is_real && conversion.starts_with('l') => CAST,
            Some('d') if is_real => "(int)",
            Some('f') if finder.variables.type_of(value).is_some_and(|it| it.is_integer()) => {
                "(double)"
            }
            _ => continue,
        };
        finder.replace(value, format!("{cast}{}", value.operand("!")), weight::CAST_AS_PRINTED);
    }
}

/// `%lld` for the `%d` of each value that becomes wide.
fn widened_format(widening: &Widening<'_, '_>, call: Node<'_>) -> Option<Splice> {
    let format = *call.arguments().first()?;
    let mut widened = format.to_string();
    for (value, at) in conversions(call).into_iter().rev() {
        let value = value.children().last().filter(|_| value.is(Kind::Pointer)).unwrap_or(value);
        if widened[at..].starts_with('d') && widening.widens(value) {
            widened.insert_str(at, "ll");
        }
    }
    (widened != format.text()).then(|| splice(format, widened))
}
