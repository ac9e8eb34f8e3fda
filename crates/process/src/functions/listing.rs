//! The functions of a source, and which of them a site would call.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use regex::Regex;
use sharkfuzz_core::{Error, Result, Type};
use sharkfuzz_messages::{Message, Say, say};
use tree_sitter::Tree;

use super::{Call, driver, mentions, submitted, types};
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
    pattern(r"API is (?:already )?defined|Forward declaration of \w+ API|API interface")
});

/// What a source has to call.
#[derive(Default)]
pub struct Listing {
    pub(super) functions: Vec<Signature>,
    /// Each class, and whether it has the look of one that a site makes and calls many times.
    pub(super) classes: Vec<(String, bool)>,
    /// The classes within others, as `Outer.Inner`.
    pub(super) nested: Vec<String>,
    /// Whether anything in it runs by itself, apart from a test of a function.
    pub(super) has_start: bool,
    pub(super) reads_input: bool,
    /// Why none of it can be called.
    pub(super) obstacle: Option<Message>,
}

/// A function as its source declares it.
#[derive(Clone, Debug)]
pub struct Signature {
    /// Its name.
    pub name: String,
    /// Those that have no default.
    pub parameters: Vec<Declared>,
    /// `None` if it returns nothing.
    pub result: Option<Declared>,
    /// How many arguments it can be given.
    pub arity: RangeInclusive<usize>,
    /// Which value of a case each of its arguments is. Empty if they are in the case's order.
    pub(super) order: Vec<usize>,
    pub(super) class: Option<String>,
    /// The code that comes before its name in a call, such as `Solution().`.
    pub(super) receiver: String,
    /// Whether its body gives no value back, in a language where it need not say so.
    pub(super) never_returns: bool,
    pub(super) is_public: bool,
    /// Whether a site may call it, though it is not `solution` or a method of `Solution`.
    pub(super) is_bare: bool,
    /// Whether a comment describes it as LeetCode's templates do.
    pub(super) is_documented: bool,
    pub(super) body: String,
}

/// A parameter, or a result.
#[derive(Clone, Debug, Default)]
pub struct Declared {
    /// A result has none.
    pub name: String,
    /// What its JSON is.
    pub kind: Type,
    /// Its type as the source has it, if it has any.
    pub(super) written: String,
}

impl Declared {
    pub(super) fn new(name: &str, written: &str) -> Self {
        let (name, written) = (name.to_owned(), written.trim().to_owned());
        Self { name, kind: types::kind(&written).unwrap_or_default(), written }
    }

    /// In a language without types, LeetCode's names and the fields in use tell lists from trees.
    pub(super) fn or_nodes(mut self, source: &str) -> Self {
        let is_named = |names| mentions(self.name.trim_end_matches(['1', '2', 'A', 'B']), names);
        if self.written.is_empty() && is_named("root|subRoot|p|q") && source.contains(".left") {
            self.kind = Type::Tree;
        } else if self.written.is_empty() && is_named("head|l|list") && source.contains(".next") {
            self.kind = Type::Chain;
        }
        self
    }
}

impl Signature {
    /// A public function of no class.
    pub(super) fn new(name: &str, parameters: Vec<Declared>, result: &str, body: &str) -> Self {
        let is_void =
            matches!(result.split_whitespace().next(), Some("void" | "None" | "undefined"));
        Self {
            name: name.into(),
            arity: parameters.len()..=parameters.len(),
            parameters,
            result: (!is_void).then(|| Declared::new("", result)),
            class: None,
            order: Vec::new(),
            receiver: String::new(),
            never_returns: false,
            is_public: true,
            is_bare: false,
            is_documented: false,
            body: body.into(),
        }
    }

    /// Whether it has the name that Programmers calls.
    pub fn is_of_programmers(&self) -> bool {
        self.name == "solution"
    }

    /// A table of examples may list the parameters in another order. Names alone do not show that,
    /// as a user may have swapped those of two numbers.
    fn in_order_of(mut self, call: &Call) -> Self {
        let place = |own: &Declared| call.names.iter().position(|name| *name == own.name);
        let order: Option<Vec<_>> = self.parameters.iter().map(place).collect();
        if let Some((order, kinds)) = order.zip(call.parameters.as_ref())
            && order.len() == kinds.len()
            && order
                .iter()
                .enumerate()
                .any(|(at, &place)| kinds[at].merged(&kinds[place]).is_none())
        {
            self.parameters.sort_by_key(place);
            self.order = order;
        }
        self
    }

    /// What stands in the parentheses of a call, from the code for each value of a case.
    pub(super) fn arguments(&self, values: &[String]) -> String {
        let place = |at: usize| self.order.get(at).copied().unwrap_or(at);
        (0..values.len()).map(|at| &*values[place(at)]).collect::<Vec<_>>().join(", ")
    }

    fn is_method_of_solution(&self) -> bool {
        self.class.as_deref() == Some("Solution") && self.name != "main"
    }

    /// Whether its type says that it returns nothing. `None` if it has no type.
    pub fn declares_nothing(&self) -> Option<bool> {
        self.result.as_ref().map_or(Some(true), |it| (!it.written.is_empty()).then_some(false))
    }

    /// A site always passes something.
    fn may_be_test(&self) -> bool {
        self.name == "main" || *self.arity.end() == 0
    }

    fn foreign_type(&self) -> Option<&str> {
        let all = self.parameters.iter().chain(&self.result);
        all.map(|it| &*it.written).find(|written| types::kind(written).is_none())
    }
}

impl Listing {
    /// A part that does not parse is passed over.
    pub fn of(source: &str, language: &Language) -> Self {
        Self::of_all(&submitted::part(source, source), language)
    }

    pub(super) fn of_all(source: &str, language: &Language) -> Self {
        let mut listing = match driver(language) {
            Some(driver) => {
                let tree = driver.parse(source);
                let reads_input = reads_input(&without_comments(&tree, source));
                Self { reads_input, ..driver.list(tree.root_node(), source) }
            }
            None => Self::of_other_language(source, language),
        };
        if let Some(found) = DESIGN.captures(source) {
            listing.obstacle = Some(say::FunctionDesign { name: &found[1] }.message());
        } else if API.is_match(source) {
            listing.obstacle = Some(say::FunctionInteractive.message());
        }
        listing
    }

    fn of_other_language(source: &str, language: &Language) -> Self {
        let reads_input =
            READS_INPUT.is_match(source) || mentions(source, "read|gets|ARGF|cat|awk");
        let entry = pattern(r"(?:class|impl|object) Solution|\w +solution *\(|(?m)^func \w+\(");
        let is_function = !reads_input && !mentions(source, "main|Main") && entry.is_match(source);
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
        let is_design = !self.has_start && self.design_class().is_some();
        !self.reads_input && (has_entry || is_design || self.obstacle.is_some())
    }

    /// Whether it has a function of this name.
    pub fn has(&self, name: &str) -> bool {
        self.functions.iter().any(|function| function.name == name)
    }

    pub(super) fn defines(&self, class: &str) -> bool {
        self.classes.iter().any(|(name, _)| name == class) || self.has(class)
    }

    fn design_class(&self) -> Option<&str> {
        self.classes.iter().rfind(|(_, is_design)| *is_design).map(|(name, _)| &**name)
    }

    /// The function to call. `None` is a program that reads its arguments from standard input.
    pub fn choose(&self, call: &Call) -> Result<Option<Signature>> {
        if let Some(obstacle) = &self.obstacle {
            return Err(Error::broken(obstacle));
        }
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
        // Of several with one name, the last has replaced the others.
        let Some(&chosen) = left.last() else {
            return match self.design_class() {
                _ if self.reads_input => Ok(None),
                Some(name) => Err(Error::broken(say::FunctionDesign { name })),
                None => Err(Error::broken(say::FunctionNotFound)),
            };
        };
        let name = &chosen.name;
        if left.iter().any(|other| other.name != *name) {
            let names: Vec<_> = left.iter().map(|it| &it.name).collect();
            return Err(Error::broken(say::FunctionInDoubt { names }));
        }
        if let Some(kind) = chosen.foreign_type() {
            return Err(Error::broken(say::FunctionForeignType { name, kind }));
        }
        match count.filter(|count| !chosen.arity.contains(count)) {
            Some(count) => {
                let takes = chosen.parameters.len();
                Err(Error::broken(say::FunctionOtherCount { name, takes, count }))
            }
            None => Ok(Some(chosen.clone().in_order_of(call))),
        }
    }

    /// The name of the function to call, if the source has no other that might be it.
    pub fn sole_entry(&self, call: &Call) -> Option<&str> {
        let mut entries = self.entries(call);
        entries.retain(|it| it.is_public && !it.may_be_test());
        if let [entry] = entries[..] { Some(&entry.name) } else { None }
    }

    /// The functions of the surest kind that the source has.
    fn entries(&self, call: &Call) -> Vec<&Signature> {
        let is_design =
            self.classes.iter().any(|(name, is_design)| *is_design && name == "Solution");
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
