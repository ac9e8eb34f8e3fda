//! Writes the text of a schema.

use crate::kind::Kind;
use crate::schema::Probe;
use crate::site::{Form, Site, global_target, is_main, runs_in_order};
use crate::tree::Node;
use crate::variables::{has_modifier, is_outer_declaration};
use crate::{Language, Schema};

/// Starts a comment that says which probe and variant the lines after it belong to.
pub(crate) const MARK: &str = "sf-variant";
/// The number of probes, as the runtimes have it.
const ROOM_FOR_PROBES: &str = "4096";

struct Writer<'a> {
    schema: &'a Schema<'a>,
    language: Language,
    probes: Vec<Probe>,
}

pub(crate) fn rewrite(schema: &Schema<'_>) -> (String, Vec<Probe>) {
    let language = schema.source.language();
    let mut writer = Writer { schema, language, probes: Vec::new() };
    let root = schema.source.tree.root();
    let program = writer.node(root);
    let runtime = match language {
        Language::C | Language::Cpp => include_str!("runtime/runtime.c"),
        Language::Java => include_str!("runtime/Sf.java"),
        Language::JavaScript => include_str!("runtime/runtime.js"),
        Language::Python => include_str!("runtime/runtime.py"),
    };
    let runtime = runtime.replace(ROOM_FOR_PROBES, &(writer.probes.len() + 1).to_string());
    // A program may have a `process` of its own. Few do, and naming the global object slows each run.
    let is_hidden = schema
        .source
        .variables
        .all
        .iter()
        .any(|known| ["process", "console"].contains(&&*known.name));
    let runtime = match is_hidden {
        true => runtime.replace("(console, process);", "(globalThis.console, globalThis.process);"),
        false => runtime,
    };
    let text = match program.split_once('\0') {
        Some((head, rest)) => format!("{head}\n{runtime}\n{rest}\n"),
        None => format!("{program}\n{runtime}"),
    };
    (text, writer.probes)
}

fn indented(code: &str) -> String {
    format!("\n{}", if code.trim().is_empty() { "pass" } else { code }).replace('\n', "\n ")
}

impl Writer<'_> {
    fn probe(&mut self, probe: Probe) -> usize {
        self.probes.push(probe);
        self.probes.len() - 1
    }

    fn node(&mut self, node: Node<'_>) -> String {
        let mut code = self.parts(node);
        let is_open = |site: &Site| !self.schema.closed.contains(site);
        let [before, after] = [Form::Before, Form::After].map(|form| {
            let is_offered = form == Form::After || node.previous().is_none();
            is_offered.then(|| Site::beside(node, form)).flatten().filter(is_open)
        });
        let site = Site::at(node).filter(|site| is_open(site) && site.form != Form::Global);
        if self.is_watched_test(node) {
            code = self.branch(node, &code);
        }
        if let Some(site) = site {
            code = self.switch(site, &code);
        }
        if let Some(site) = before {
            code = format!("{}\n{code}", self.switch(site, ""));
        }
        if let Some(site) = after {
            code = format!("{code}\n{}\n", self.switch(site, ""));
        }
        if !node.is(Kind::Block) && node.role() == "body" && node.parent().kind().is_loop() {
            code = format!("{{{}\n{code}\n}}", self.opening(node));
        }
        code
    }

    /// The node's own text, with its children rewritten.
    fn parts(&mut self, node: Node<'_>) -> String {
        let text = self.schema.source.text();
        let is_python = self.language == Language::Python;
        if let Some(code) = self.adapted(node) {
            return code;
        }
        let (mut code, mut done) = (String::new(), node.range().start);
        if node.is(Kind::Block) && node.id != 0 {
            if !is_python && node.text().starts_with('{') {
                (code, done) = ("{".into(), done + 1);
            }
            code += &self.opening(node);
        }
        let mut needs_runtime = node.id == 0 && self.language != Language::Java;
        for child in node.children() {
            let starts_line = node.is(Kind::Block)
                || node.grammar() == "decorated_definition"
                || matches!(
                    child.grammar(),
                    "elif_clause" | "else_clause" | "except_clause" | "finally_clause"
                );
            code += if is_python && starts_line { "\n" } else { &text[done..child.range().start] };
            // A precompiled header is used only if nothing comes before it.
            let comes_first = matches!(
                child.grammar(),
                "preproc_include"
                    | "preproc_def"
                    | "preproc_call"
                    | "hash_bang_line"
                    | "future_import_statement"
            );
            if needs_runtime && !comes_first {
                code.push('\0');
                needs_runtime = false;
            }
            code += &self.node(child);
            done = child.range().end;
        }
        match is_python && node.is(Kind::Block) {
            true if node.id == 0 => code,
            true => indented(&code),
            false => code + &text[done..node.range().end],
        }
    }

    /// Declarations that must change for the switches to compile.
    fn adapted(&self, node: Node<'_>) -> Option<String> {
        let parent = node.parent();
        let is_set_in_main = || {
            let mut sites = self.schema.variants.keys().filter(|site| site.form == Form::Global);
            sites.any(|site| parent.contains(self.schema.source.tree.node(site.node)))
        };
        match node.grammar() {
            "parameter_list" if is_main(parent.parent()) && node.children().count() < 2 => {
                Some("(signed sf_count, char **sf_arguments)".into())
            }
            _ if is_outer_declaration(node) => Some("pass".into()),
            "type_qualifier" | "modifiers" if parent.is(Kind::Declaration) && is_set_in_main() => {
                Some(node.text().replace("constexpr", "").replace("const", "").replace("final", ""))
            }
            // A variant may assign a field twice, or not at all.
            "modifiers"
                if parent.grammar() == "field_declaration"
                    && parent.field("declarator")?.field("value").is_none() =>
            {
                Some(node.text().replace("final", ""))
            }
            // Java refuses to read a variable that some variant leaves unassigned.
            "variable_declarator"
                if parent.grammar() == "local_variable_declaration"
                    && node.field("value").is_none()
                    && !has_modifier(parent, &["final"]) =>
            {
                let zero = match parent.field("type")?.grammar() {
                    _ if node.field("dimensions").is_some() => "null",
                    "integral_type" | "floating_point_type" => "0",
                    "boolean_type" => "false",
                    _ => "null",
                };
                Some(format!("{node} = {zero}"))
            }
            _ => None,
        }
    }

    /// What the body of a loop or a function does first.
    fn opening(&mut self, body: Node<'_>) -> String {
        let owner = body.parent();
        let repeats = owner.kind().is_loop() || owner.kind().is_callable();
        if !repeats
            || body.role() != "body"
            || body.grammar() == "constructor_body"
            || !runs_in_order(body)
        {
            return String::new();
        }
        if !is_main(owner) {
            let probe = self.probe(Probe::Step(owner.id));
            // Each `global` moves to the top, before any variant that uses its names.
            let outer = body.walk().filter(|&node| {
                is_outer_declaration(node) && node.enclosing_function() == Some(owner)
            });
            let outer: String = outer.map(|node| format!("{node}\n")).collect();
            return format!("{outer}{}({probe}){}", self.name("step"), self.language.end());
        }
        let parameters = owner.walk().find(|node| node.role() == "parameters");
        let given =
            parameters.and_then(|list| list.children().nth(usize::from(self.language.is_native())));
        let arguments =
            given.and_then(|last| last.all(Kind::Name).next()).map_or("sf_arguments", Node::text);
        let mut code = format!(
            "{}({arguments}[{}]);",
            self.name("start"),
            u8::from(self.language.is_native())
        );
        let schema = self.schema;
        let is_global = |site: &&Site| site.form == Form::Global && !schema.closed.contains(site);
        for &site in schema.variants.keys().filter(is_global) {
            code += &self.switch(site, "");
        }
        code
    }

    /// A name of the runtime's.
    fn name(&self, name: &str) -> String {
        format!("{}{name}", if self.language == Language::Java { "Sf." } else { "sf_" })
    }

    /// True if the probe has a variant to run. When coverage is wanted, it reports the probe.
    fn is_on(&self, probe: usize) -> String {
        match self.language {
            Language::Java => format!("Sf.on({probe})"),
            language => format!("(sf_choice[{probe}] {} sf_on({probe}))", language.and()),
        }
    }

    fn is_watched_test(&self, node: Node<'_>) -> bool {
        let is_joint = |outer: Node<'_>| outer.is_logical() || outer.is(Kind::Parentheses);
        let is_watched =
            |site: Site| site.form == Form::Condition && !self.schema.closed.contains(&site);
        let mut holders =
            node.and_ancestors().take_while(|&outer| outer == node || is_joint(outer));
        !is_joint(node) && holders.any(|outer| Site::at(outer).is_some_and(is_watched))
    }

    fn branch(&mut self, test: Node<'_>, code: &str) -> String {
        let [yes, no] = [true, false].map(|outcome| self.probe(Probe::Branch(test.id, outcome)));
        let yes = format!("{}{}", self.language.not(), self.is_on(yes));
        format!("({})", self.language.choice(&format!("({code})"), &yes, &self.is_on(no)))
    }

    /// Code that runs the chosen variant of a site, or else `original`.
    fn switch(&mut self, site: Site, original: &str) -> String {
        let probe = self.probe(Probe::Site(site));
        let node = self.schema.source.tree.node(site.node);
        let variants = self.schema.variants.get(&site).map_or(&[][..], |variants| variants);
        let arm = |variant: usize, code: &str| {
            let comment = if self.language == Language::Python { "#" } else { "//" };
            let mark = format!("\n{comment} {MARK} {probe} {variant}\n");
            match site.form {
                // The arms of `?:` must have one type.
                Form::Condition if self.language.is_native() => format!("!!({mark}{code}\n)"),
                Form::Effect if self.language.is_native() => format!("(void)({mark}{code}\n)"),
                Form::Global if variant > 0 => format!("{mark}{} = {code};\n", global_target(node)),
                form if form.is_expression() => format!("({mark}{code}\n)"),
                _ if code.is_empty() && self.language == Language::Python => format!("{mark}pass"),
                _ => format!("{mark}{code}\n"),
            }
        };
        let arms: Vec<_> =
            variants.iter().zip(1..).map(|(code, variant)| arm(variant, code)).collect();
        let chosen = match site.form {
            _ if !arms.is_empty() => self.choose(site.form, probe, &arms, 1),
            form if form.is_expression() => arm(0, node.text()),
            // Java must see that a `return` still always returns.
            _ if self.language == Language::Java => arm(0, "throw new Error();"),
            _ => arm(0, ""),
        };
        let code = self.either(site.form, &self.is_on(probe), &chosen, &arm(0, original));
        match site.form {
            Form::Effect if self.language == Language::Java => format!("Sf.drop{code}"),
            form if form.is_expression() || self.language == Language::Python => code,
            _ => format!("{{{}}}", arm(0, &code)),
        }
    }

    /// Halves the arms again and again, because a long chain takes GCC quadratic time.
    fn choose(&self, form: Form, probe: usize, arms: &[String], first: usize) -> String {
        if let [only] = arms {
            return only.clone();
        }
        let (low, high) = arms.split_at(arms.len() / 2);
        let middle = first + low.len();
        let test = format!("{}[{probe}] < {middle}", self.name("choice"));
        let (low, high) =
            (self.choose(form, probe, low, first), self.choose(form, probe, high, middle));
        self.either(form, &test, &low, &high)
    }

    fn either(&self, form: Form, test: &str, yes: &str, no: &str) -> String {
        match self.language {
            language if form.is_expression() => format!("({})", language.choice(test, yes, no)),
            Language::Python => format!("if {test}:{}\nelse:{}", indented(yes), indented(no)),
            _ => format!("if ({test}) {{{yes}}} else {{{no}}}"),
        }
    }
}
