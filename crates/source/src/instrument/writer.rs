//! Writes the text of an instrumented program.

use super::{BREAK_IN_STRING, Instrumentation, Probe, Rewriting};
use crate::site::{Form, Site, runs_in_order};
use crate::syntax::{Kind, Node, Role};

/// Starts a comment that says which probe and variant the lines after it belong to.
pub(super) const MARK: &str = "sf-variant";
/// In a mark, it stands for the whole switch.
pub(super) const ALL_VARIANTS: usize = 99_999;
/// The number of probes, as the runtimes have it.
const ROOM_FOR_PROBES: &str = "4096";
/// Keeps the runtime's place until the probes have been counted.
const RUNTIME_HERE: char = '\0';

struct Writer<'a> {
    plan: &'a Instrumentation,
    dialect: &'static dyn Rewriting,
    is_indented: bool,
    /// The first values of globals that have variants.
    globals: Vec<Node<'a>>,
    probes: Vec<Probe>,
}

/// The program, and its probes in the order of their numbers.
pub(super) fn write(plan: &Instrumentation) -> (String, Vec<Probe>) {
    let (tree, dialect) = (&plan.source.tree, plan.dialect());
    let globals = plan.variants.keys().filter(|site| site.form == Form::Global);
    let globals = globals.map(|site| tree.node(site.node)).collect();
    let is_indented = dialect.rules().is_indented;
    let mut writer = Writer { plan, dialect, is_indented, globals, probes: Vec::new() };
    let program = writer.node(tree.root()).replace(BREAK_IN_STRING, "\n");
    let runtime = dialect.runtime(&plan.source.variables);
    let runtime = runtime.replace(ROOM_FOR_PROBES, &(writer.probes.len() + 1).to_string());
    let text = match program.split_once(RUNTIME_HERE) {
        Some((head, rest)) => format!("{head}\n{runtime}\n{rest}\n"),
        None => format!("{program}\n{runtime}"),
    };
    (text, writer.probes)
}

impl Writer<'_> {
    fn probe(&mut self, probe: Probe) -> usize {
        self.probes.push(probe);
        self.probes.len() - 1
    }

    fn is_open(&self, site: &Site) -> bool {
        !self.plan.closed.contains(site)
    }

    /// The node, with the switches and probes that belong to it.
    fn node(&mut self, node: Node<'_>) -> String {
        let mut code = self.parts(node);
        if self.is_watched_test(node) {
            code = self.branch(node, &code);
        }
        if let Some(site) = Site::at(node).filter(|site| self.is_open(site))
            && site.form != Form::Global
        {
            code = self.switch(site, &code);
        }
        // The room before any later statement is the room after the one that it follows.
        if let Some(site) = Site::beside(node, Form::Before).filter(|site| self.is_open(site))
            && node.previous().is_none()
        {
            code = format!("{}\n{code}", self.switch(site, ""));
        }
        if let Some(site) = Site::beside(node, Form::After).filter(|site| self.is_open(site)) {
            code = format!("{code}\n{}\n", self.switch(site, ""));
        }
        if !node.is(Kind::Block) && node.role() == Role::Body && node.parent().kind().is_loop() {
            code = format!("{{{}\n{code}\n}}", self.opening(node));
        }
        code
    }

    /// The node's own text, with its children rewritten.
    fn parts(&mut self, node: Node<'_>) -> String {
        if let Some(code) = self.dialect.adapted(node, &self.globals) {
            return code;
        }
        let text = &self.plan.code;
        let (mut code, mut done) = (String::new(), node.range().start);
        if node.is(Kind::Block) && !node.is_root() {
            if !self.is_indented && node.text().starts_with('{') {
                (code, done) = ("{".into(), done + 1);
            }
            code += &self.opening(node);
        }
        let mut needs_runtime = node.is_root();
        for child in node.children() {
            let gap = &text[done..child.range().start];
            code += if self.dialect.starts_line(child) { "\n" } else { gap };
            if needs_runtime && !self.dialect.precedes_runtime(child) {
                code.push(RUNTIME_HERE);
                needs_runtime = false;
            }
            code += &self.node(child);
            done = child.range().end;
        }
        if !self.is_indented || !node.is(Kind::Block) {
            code + &text[done..node.range().end]
        } else if node.is_root() {
            code
        } else {
            self.indented(&code)
        }
    }

    fn indented(&self, code: &str) -> String {
        let code = if code.trim().is_empty() { self.dialect.words().nothing } else { code };
        format!("\n{code}").replace('\n', "\n ")
    }

    /// What the body of a loop or a function does first.
    fn opening(&mut self, body: Node<'_>) -> String {
        let owner = body.parent();
        let repeats = owner.kind().is_loop() || owner.kind().is_callable();
        let is_body = repeats && body.role() == Role::Body;
        if !is_body || !self.dialect.can_count_steps(body) || !runs_in_order(body) {
            return String::new();
        }
        if owner.is_main() {
            return self.opening_of_main(owner);
        }
        // Each `global` moves to the top, before any variant that uses its names.
        let lists = body.all(Kind::OuterNames).filter(|it| it.enclosing_function() == Some(owner));
        let lists: String = lists.map(|list| format!("{list}\n")).collect();
        let (step, probe) = (self.dialect.runtime_name("step"), self.probe(Probe::Step(owner.id)));
        format!("{lists}{step}({probe}){}", self.dialect.words().end)
    }

    fn opening_of_main(&mut self, main: Node<'_>) -> String {
        let mut code = self.dialect.start(main);
        for global in self.globals.clone() {
            let site = Site { node: global.id, form: Form::Global };
            if self.is_open(&site) {
                code += &self.switch(site, "");
            }
        }
        code
    }

    /// Whether it is one of the tests that the condition of a statement joins with `and` and `or`.
    fn is_watched_test(&self, node: Node<'_>) -> bool {
        let is_joint = |outer: Node<'_>| outer.is_logical() || outer.is(Kind::Parentheses);
        let is_watched = |site: Site| site.form == Form::Condition && self.is_open(&site);
        let mut holders =
            node.and_ancestors().take_while(|&outer| outer == node || is_joint(outer));
        !is_joint(node) && holders.any(|outer| Site::at(outer).is_some_and(is_watched))
    }

    /// A test that also reports how it came out.
    fn branch(&mut self, test: Node<'_>, code: &str) -> String {
        let words = self.dialect.words();
        let [yes, no] = [true, false].map(|outcome| self.probe(Probe::Branch(test.id, outcome)));
        // These probes have no variants, so `is_on` is always false.
        let (yes, no) =
            (format!("{}{}", words.not, self.dialect.is_on(yes)), self.dialect.is_on(no));
        format!("({})", (words.choice)(&format!("({code})"), &yes, &no))
    }

    /// Code that runs the chosen variant of a site, or else `original`.
    fn switch(&mut self, site: Site, original: &str) -> String {
        let probe = self.probe(Probe::Site(site));
        let arm = |variant: usize, code: &str| self.arm(site, probe, variant, code);
        let variants = self.plan.variants.get(&site).into_iter().flatten();
        let arms: Vec<_> = variants.zip(1..).map(|(code, variant)| arm(variant, code)).collect();
        let chosen = if !arms.is_empty() {
            self.choose(site.form, probe, &arms, 1)
        } else if site.form.is_expression() {
            arm(0, self.plan.source.tree.node(site.node).text())
        } else {
            arm(0, self.dialect.never_run())
        };
        let code = self.either(site.form, &self.dialect.is_on(probe), &chosen, &arm(0, original));
        // Java reports an arm of the wrong type at the `?` of the whole switch.
        let is_marked =
            site.form.is_expression() && !arms.is_empty() && self.dialect.rules().is_typed;
        let code =
            if is_marked { format!("({}{code})", self.mark(probe, ALL_VARIANTS)) } else { code };
        match site.form {
            Form::Effect => format!("{}{code}", self.dialect.effect_prefix()),
            form if form.is_expression() || self.is_indented => code,
            _ => format!("{{{}}}", arm(0, &code)),
        }
    }

    fn mark(&self, probe: usize, variant: usize) -> String {
        format!("\n{} {MARK} {probe} {variant}\n", self.dialect.words().comment)
    }

    /// One branch of a switch, marked so that a compiler's error can be traced to it. Variant 0 is
    /// the user's own code.
    fn arm(&self, site: Site, probe: usize, variant: usize, code: &str) -> String {
        let words = self.dialect.words();
        let mark = self.mark(probe, variant);
        if site.form.is_expression() {
            format!("{}({mark}{code}\n)", self.dialect.variant_cast(site.form))
        } else if site.form == Form::Global && variant > 0 {
            format!("{mark}{} = {code};\n", global_target(self.plan.source.tree.node(site.node)))
        } else if code.is_empty() && self.is_indented {
            format!("{mark}{}", words.nothing)
        } else {
            format!("{mark}{code}\n")
        }
    }

    /// Halves the arms again and again, because a long chain takes GCC quadratic time.
    fn choose(&self, form: Form, probe: usize, arms: &[String], first: usize) -> String {
        if let [only] = arms {
            return only.clone();
        }
        let (low, high) = arms.split_at(arms.len() / 2);
        let middle = first + low.len();
        let test = format!("{}[{probe}] < {middle}", self.dialect.runtime_name("choice"));
        let low = self.choose(form, probe, low, first);
        let high = self.choose(form, probe, high, middle);
        self.either(form, &test, &low, &high)
    }

    fn either(&self, form: Form, test: &str, yes: &str, no: &str) -> String {
        if form.is_expression() {
            format!("({})", (self.dialect.words().choice)(test, yes, no))
        } else if self.is_indented {
            format!("if {test}:{}\nelse:{}", self.indented(yes), self.indented(no))
        } else {
            format!("if ({test}) {{{yes}}} else {{{no}}}")
        }
    }
}

/// What must be assigned to replace a part of a global's first value, such as `dx[2]`.
fn global_target(value: Node<'_>) -> String {
    let parent = value.parent();
    if parent.is(Kind::List) {
        let index = parent.children().take_while(|&sibling| sibling != value).count();
        format!("{}[{index}]", global_target(parent))
    } else {
        parent.all(Kind::Name).next().map_or_else(String::new, |name| name.to_string())
    }
}
