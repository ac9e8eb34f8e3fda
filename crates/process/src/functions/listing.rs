//! The functions of a source, and which of them a site would call.

use std::sync::LazyLock;

use regex::Regex;
use sharkfuzz_core::{Error, Result};
use sharkfuzz_messages::{Message, Say, say};
use tree_sitter::Tree;

use super::{Call, Class, Declared, Driver, Signature, driver, mentions, submitted};
use crate::syntax::nodes;
use crate::{Language, pattern};

static READS_INPUT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?-u:\b)(?:stdin|Stdin|STDIN|readline|readLine|readln|ReadLine|fileinput|scanf|scanf_s",
        r"|getchar(?:_unlocked)?",
        r"|Scanner|BufferedReader|readFileSync|readSync|Scan|Fscan)(?-u:\b)|System\.in(?-u:\b)",
        r"|(?-u:\b)(?:input|open|fread|read|gets)\s*\(|(?-u:\b)cin\s*(?:>>|[,)]|\.(?:get|read))",
        r"|= *input *[\n;]|iter\(input",
    ))
});
/// Lines that are written from habit, and read nothing by themselves.
static IDLE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?m)^(?:import java\.[\w.]+;|from sys import stdin\s*$|input *= *(?:sys\.)?stdin\.readline\s*$)",
    )
});
/// What LeetCode's templates say of a class that is called again and again.
static DESIGN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"Your (\w+) object will be instantiated and called as such"));
static API: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"API is (?:already )?defined|interface for \w+, which is already|Forward declaration of \w+ API|API interface",
    )
});

/// What a source has to call.
#[derive(Default)]
pub struct Listing {
    pub(super) functions: Vec<Signature>,
    pub(super) classes: Vec<Class>,
    /// The design class that a comment of LeetCode's template names.
    pub(super) templated: Option<String>,
    /// The classes within others, as `Outer.Inner`.
    pub(super) nested: Vec<String>,
    /// Whether anything in it runs by itself, apart from a test of a function.
    pub(super) has_start: bool,
    pub(super) reads_input: bool,
    /// Why none of it can be called.
    pub(super) obstacle: Option<Message>,
}

impl Listing {
    /// A part that does not parse is passed over.
    pub fn of(source: &str, language: &Language) -> Self {
        let source = &submitted::part(source, source);
        match driver(language) {
            Some(driver) => Self::of_tree(driver, &driver.parse(source), source),
            None => Self::of_other_language(source, language),
        }
    }

    pub(super) fn of_tree(driver: &dyn Driver, tree: &Tree, source: &str) -> Self {
        let mut own = driver.list(tree.root_node(), source);
        if source.contains(".children") || source.contains("->children") {
            let functions = own.functions.iter_mut().filter(|it| !it.is_of_programmers());
            functions.flat_map(|it| &mut it.parameters).for_each(Declared::take_for_n_ary);
        }
        let api = API.is_match(source).then(|| say::FunctionInteractive.message());
        Self {
            reads_input: reads_input(&without_comments(tree, source)),
            templated: DESIGN.captures(source).map(|found| found[1].into()),
            obstacle: api.or(own.obstacle),
            ..own
        }
    }

    fn of_other_language(source: &str, language: &Language) -> Self {
        let reads_input =
            READS_INPUT.is_match(source) || mentions(source, "read|gets|ARGF|cat|awk");
        let entry = pattern(r"(?:class|impl|object) Solution|\w +solution *\(|(?m)^func \w+\(");
        let has_entry = entry.is_match(source) || DESIGN.is_match(source);
        let is_function = !reads_input && !mentions(source, "main|Main") && has_entry;
        let obstacle = say::FunctionLanguage { language: language.name() }.message();
        Self {
            obstacle: is_function.then_some(obstacle),
            has_start: !is_function,
            reads_input: !is_function,
            ..Self::default()
        }
    }

    /// Whether the source can only be meant for a site that calls it.
    pub fn is_surely_called(&self) -> bool {
        let has_entry = self.functions.iter().any(|it| {
            let is_named = it.is_of_programmers() || it.is_method_of_solution();
            !it.parameters.is_empty() && (is_named || (it.is_bare && !self.has_start))
        });
        let is_design =
            self.templated.is_some() || !self.has_start && self.design_class().is_some();
        !self.reads_input && (has_entry || is_design || self.obstacle.is_some())
    }

    /// Whether it has a function of this name.
    pub fn has(&self, name: &str) -> bool {
        self.functions.iter().any(|function| function.name == name)
    }

    pub(super) fn defines(&self, class: &str) -> bool {
        self.class(class).is_some() || self.has(class)
    }

    fn class(&self, name: &str) -> Option<&Class> {
        self.classes.iter().rfind(|class| class.name == name)
    }

    fn design_class(&self) -> Option<&Class> {
        let templated = self.templated.as_ref().and_then(|name| self.class(name));
        templated.or_else(|| self.classes.iter().rfind(|class| class.is_design))
    }

    /// The function to call. `None` is a program that reads its arguments from standard input.
    pub fn choose(&self, call: &Call) -> Result<Option<Signature>> {
        if let Some(obstacle) = &self.obstacle {
            return Err(Error::broken(obstacle));
        }
        let count = call.parameters.as_ref().map(Vec::len);
        let chosen = match self.function(call)? {
            Some(function) => function.clone(),
            None if self.reads_input && call.design.is_none() => return Ok(None),
            None => match self.class_to_call(call)? {
                Some(class) => Signature::of_class(class, &self.functions),
                None if self.reads_input => return Ok(None),
                None => return Err(Error::broken(say::FunctionNotFound)),
            },
        };
        let name = &chosen.name;
        if let Some(kind) = chosen.foreign_type() {
            return Err(Error::broken(say::FunctionForeignType { name, kind }));
        }
        match count.filter(|count| !chosen.arity.contains(count)) {
            Some(count) => {
                let calls = usize::from(chosen.methods.is_some());
                let (takes, count) = (chosen.parameters.len() - calls, count - calls);
                Err(Error::broken(say::FunctionOtherCount { name, takes, count }))
            }
            None => Ok(Some(chosen.in_order_of(call))),
        }
    }

    fn class_to_call(&self, call: &Call) -> Result<Option<&Class>> {
        let named = call.design.as_ref().and_then(|design| self.class(&design.name));
        match named.or_else(|| self.design_class()) {
            Some(Class { name, .. }) if call.design.is_none() && call.parameters.is_some() => {
                Err(Error::broken(say::FunctionDesign { name }))
            }
            class => Ok(class),
        }
    }

    fn function(&self, call: &Call) -> Result<Option<&Signature>> {
        let mut left = self.entries(call);
        let count = call.parameters.as_ref().map(Vec::len);
        let is_helper = |function: &Signature| {
            let mut others = self.functions.iter().filter(|it| it.name != function.name);
            others.any(|it| !it.may_be_test() && calls(&it.body, &function.name))
        };
        let preferences: [&dyn Fn(&Signature) -> bool; 6] = [
            &|it| !it.may_be_test(),
            &|it| count.is_none_or(|count| it.arity.contains(&count)),
            &|it| it.is_public,
            &|it| call.usual_names.contains(&it.name),
            &|it| !is_helper(it),
            &|it| it.is_documented,
        ];
        for is_preferred in preferences {
            if left.iter().any(|it| is_preferred(it)) {
                left.retain(|it| is_preferred(it));
            }
        }
        if left.iter().any(|other| other.name != left[0].name) {
            let names: Vec<_> = left.iter().map(|it| &it.name).collect();
            return Err(Error::broken(say::FunctionInDoubt { names }));
        }
        // Of several with one name, the last has replaced the others.
        Ok(left.pop())
    }

    /// The name of the function to call, if the source has no other that might be it.
    pub fn sole_entry(&self, call: &Call) -> Option<&str> {
        let mut entries = self.entries(call);
        entries.retain(|it| it.is_public && !it.may_be_test());
        if let [entry] = entries[..] { Some(&entry.name) } else { None }
    }

    /// The functions of the surest kind that the source has.
    fn entries(&self, call: &Call) -> Vec<&Signature> {
        let is_design = self.class("Solution").is_some_and(|class| class.is_design);
        if call.design.is_some() || self.templated.is_some() && call.name.is_none() {
            return Vec::new();
        }
        let kinds: [&dyn Fn(&Signature) -> bool; 5] = [
            &|it| call.name.as_ref() == Some(&it.name),
            &|it| it.is_of_programmers() && it.class.is_none(),
            &|it| it.is_method_of_solution() && !is_design,
            &|it| it.is_of_programmers(),
            &|it| it.is_bare && !self.reads_input,
        ];
        let of_kind = |is_it: &dyn Fn(&Signature) -> bool| {
            self.functions.iter().filter(|it| is_it(it)).collect::<Vec<_>>()
        };
        let mut entries =
            kinds.into_iter().map(of_kind).find(|it| !it.is_empty()).unwrap_or_default();
        // On LeetCode, `solution` may be a helper's name. On Programmers, nothing calls it.
        let is_entry = |it: &&Signature| {
            it.is_of_programmers()
                && !entries.iter().any(|by| {
                    by.name != it.name && !by.may_be_test() && calls(&by.body, "solution")
                })
        };
        if entries.iter().any(is_entry) {
            entries.retain(|it| it.is_of_programmers());
        }
        entries
    }
}

pub(super) fn reads_input(code: &str) -> bool {
    READS_INPUT.is_match(&IDLE.replace_all(code, ""))
}

fn without_comments(tree: &Tree, source: &str) -> String {
    let mut code = source.as_bytes().to_vec();
    for comment in nodes(tree).into_iter().filter(|node| node.kind().ends_with("comment")) {
        code[comment.byte_range()].fill(b' ');
    }
    String::from_utf8_lossy(&code).into_owned()
}

/// Whether the code has this name as a word. Most uses of a function's name are calls.
fn calls(code: &str, name: &str) -> bool {
    code.split(|char: char| !char.is_alphanumeric() && !matches!(char, '_' | '$'))
        .any(|it| it == name)
}
