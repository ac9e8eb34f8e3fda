//! Questions about a node that have the same meaning in every language.

use crate::Language;
use crate::kind::Kind;
use crate::tree::{Node, integer};

/// How tightly an operator binds. Only the order matters.
pub(crate) fn precedence(operator: &str) -> u8 {
    match operator {
        "?" => 1,
        "||" | "or" => 2,
        "&&" | "and" => 3,
        "not" => 4,
        "|" | "^" | "&" => 6,
        "<<" | ">>" | ">>>" => 7,
        "+" | "-" => 8,
        "*" | "/" | "//" | "%" => 9,
        "!" | "**" => 10,
        _ => 5,
    }
}

impl<'a> Node<'a> {
    /// The first operator of an operation or an assignment.
    pub(crate) fn operator(self) -> &'a str {
        let has_one =
            matches!(self.kind(), Kind::Binary | Kind::Unary | Kind::Assign | Kind::Update);
        self.tokens().next().filter(|_| has_one).map_or("", Node::text)
    }

    /// The two sides of an assignment, or of an operation that is not a chain like `a < b < c`.
    pub(crate) fn sides(self) -> Option<(Self, Self)> {
        let mut children = self.children();
        let sides = children.next().zip(children.next()).filter(|_| children.next().is_none());
        sides.filter(|_| matches!(self.kind(), Kind::Binary | Kind::Assign))
    }

    pub(crate) fn is_logical(self) -> bool {
        self.is(Kind::Binary) && matches!(self.operator(), "&&" | "||" | "and" | "or")
    }

    pub(crate) fn is_negation(self) -> bool {
        self.is(Kind::Unary) && matches!(self.operator(), "!" | "not")
    }

    pub(crate) fn is_ordering(self) -> bool {
        self.is(Kind::Binary) && matches!(self.operator(), "<" | "<=" | ">" | ">=")
    }

    pub(crate) fn is_comparison(self) -> bool {
        self.is_ordering()
            || self.is(Kind::Binary) && matches!(self.operator(), "==" | "!=" | "===" | "!==")
    }

    pub(crate) fn is_arithmetic(self) -> bool {
        self.is(Kind::Binary) && matches!(self.operator(), "+" | "-" | "*" | "/" | "//" | "%")
    }

    pub(crate) fn integer(self) -> Option<i64> {
        integer(self.text()).filter(|_| self.is(Kind::Number))
    }

    /// What is inside any parentheses.
    pub(crate) fn bare(self) -> Self {
        let inner = self.children().last().filter(|_| self.is(Kind::Parentheses));
        inner.map_or(self, Self::bare)
    }

    /// Its text as an operand of `operator`.
    pub(crate) fn operand(self, operator: &str) -> String {
        let own = match self.kind() {
            Kind::Binary | Kind::Unary if self.operator() != "-" || self.is(Kind::Binary) => {
                precedence(self.operator())
            }
            Kind::Ternary | Kind::Assign | Kind::Lambda => 0,
            _ => u8::MAX,
        };
        if own < precedence(operator) { format!("({self})") } else { self.to_string() }
    }

    /// `text`, whose loosest operator is `operator`, made fit to stand in this node's place.
    pub(crate) fn fitted(self, text: String, operator: &str) -> String {
        let parent = self.parent();
        let is_first = self.previous().is_none();
        let is_loose = match parent.kind() {
            Kind::Binary => {
                let is_associative = parent.is_logical() || parent.operator() == "+";
                let needed = precedence(parent.operator()) + u8::from(!is_first && !is_associative);
                precedence(operator) < needed
            }
            Kind::Unary => {
                precedence(operator) <= precedence(parent.operator())
                    || self.language() != Language::Python
            }
            Kind::Ternary => operator == "?",
            Kind::Member | Kind::Index | Kind::Call => is_first,
            _ => parent.grammar() == "cast_expression",
        };
        if is_loose { format!("({text})") } else { text }
    }

    /// Whether it decides an `if`, a loop or a choice between two values.
    pub(crate) fn is_condition(self) -> bool {
        let parent = self.parent();
        if self.is(Kind::Parentheses) || self.is(Kind::Token) || self.is(Kind::Declaration) {
            return false;
        }
        let holder = self.ancestors().take_while(|outer| outer.is(Kind::Parentheses)).last();
        let holder = holder.unwrap_or(self);
        let owner = holder.parent().kind();
        match self.language() {
            Language::Python if owner == Kind::Ternary => {
                holder.previous().is_some() && holder.next().is_some()
            }
            Language::Python if parent.grammar() == "if_clause" => true,
            _ => {
                holder.role() == "condition"
                    && holder.bare() == self
                    && self.grammar() != "empty_statement"
                    && matches!(owner, Kind::If | Kind::While | Kind::For | Kind::Ternary)
            }
        }
    }

    pub(crate) fn condition(self) -> Option<Self> {
        self.field("condition").map(Self::bare).filter(|inner| inner.is_condition())
    }

    /// The parts of a condition that `and` and `or` join.
    pub(crate) fn tests(self) -> Vec<Self> {
        match self.bare() {
            inner if inner.is_logical() => inner.children().flat_map(Self::tests).collect(),
            inner => vec![inner],
        }
    }

    /// What a loop or a function runs, or an `if` when its condition holds.
    pub(crate) fn body(self) -> Option<Self> {
        self.field("body").or_else(|| self.field("consequence"))
    }

    pub(crate) fn is_statement(self) -> bool {
        let parent = self.parent();
        let is_branch = matches!(self.role(), "body" | "consequence" | "alternative")
            && (parent.is(Kind::If) || parent.kind().is_loop())
            && !self.grammar().ends_with("_clause");
        let is_in_list = matches!(
            parent.grammar(),
            "else_clause" | "case_statement" | "switch_block_statement_group" | "switch_case"
        );
        self.id != 0 && !self.is(Kind::Token) && (parent.is(Kind::Block) || is_branch || is_in_list)
    }

    /// Whether the statement after this one can be reached, as Java's compiler sees it.
    pub(crate) fn can_complete(self) -> bool {
        match self.kind() {
            Kind::Return | Kind::Jump => false,
            Kind::Block => self.children().last().is_none_or(Self::can_complete),
            Kind::If => {
                self.field("alternative").is_none_or(Self::can_complete)
                    || self.body().is_some_and(Self::can_complete)
            }
            Kind::While | Kind::For => {
                self.condition().is_some_and(|condition| !condition.is(Kind::Bool))
                    || self.walk().any(|inner| {
                        inner.grammar() == "break_statement" && inner.enclosing_loop() == Some(self)
                    })
            }
            _ => self.grammar() != "throw_statement",
        }
    }

    pub(crate) fn enclosing_function(self) -> Option<Self> {
        self.ancestors().find(|outer| outer.kind().is_callable())
    }

    /// The loop that a `break` here would leave.
    pub(crate) fn enclosing_loop(self) -> Option<Self> {
        let mut inside = self.ancestors().take_while(|outer| !outer.kind().is_callable());
        inside
            .find(|outer| outer.kind().is_loop() && outer.body().is_some_and(|b| b.contains(self)))
    }

    /// The name of the function or method that a call calls.
    pub(crate) fn callee(self) -> Option<Self> {
        let function = self.field("function").or_else(|| self.field("name"));
        let mut name = function.filter(|_| self.is(Kind::Call))?;
        while name.is(Kind::Member) || name.grammar() == "qualified_identifier" {
            name = name.children().last()?;
        }
        Some(name)
    }

    pub(crate) fn calls(self, names: &[&str]) -> bool {
        self.callee().is_some_and(|name| names.contains(&name.text()))
    }

    /// The `a` of `a.f()`.
    pub(crate) fn receiver(self) -> Option<Self> {
        let member = self.field("function").filter(|function| function.is(Kind::Member));
        self.field("object").or_else(|| member?.children().next())
    }

    pub(crate) fn arguments(self) -> Vec<Self> {
        let list = self.field("arguments").filter(|list| list.is(Kind::Arguments));
        list.map_or_else(Vec::new, |list| list.children().collect())
    }

    /// The `a` and the `i` of `a[i]`.
    pub(crate) fn indexing(self) -> Option<(Self, Self)> {
        let index = self.children().last().filter(|_| self.is(Kind::Index))?;
        let is_wrapped = index.grammar() == "subscript_argument_list";
        self.children().next().zip(if is_wrapped { index.children().next() } else { Some(index) })
    }

    pub(crate) fn is_index(self) -> bool {
        let parent = self.parent();
        parent.grammar() == "subscript_argument_list"
            || parent.indexing().is_some_and(|(_, index)| index == self)
    }

    /// The `a` of `a[i][j]`.
    pub(crate) fn table(self) -> Self {
        self.indexing().map_or(self, |(table, _)| table.table())
    }

    /// The `a[i][j]` of `a`, and how many indices that is.
    pub(crate) fn element(self) -> (Self, usize) {
        match self.parent().indexing() {
            Some((table, _)) if table == self => {
                let (element, depth) = self.parent().element();
                (element, depth + 1)
            }
            _ => (self, 0),
        }
    }

    /// Whether a value is stored in it here.
    pub(crate) fn is_target(self) -> bool {
        let parent = self.parent();
        match parent.kind() {
            Kind::Update => true,
            Kind::Assign | Kind::ForEach => self.role() == "left",
            Kind::Binary => {
                self.role() == "right" && parent.operator() == ">>" && parent.text().contains("cin")
            }
            Kind::Arguments => parent.parent().calls(&["swap", "tie", "getline"]),
            _ => {
                parent.grammar().contains("pattern")
                    || parent.grammar() == "pointer_expression" && parent.text().starts_with('&')
                    || parent.grammar() == "for_in_clause" && self.role() == "left"
            }
        }
    }

    /// The `x` of `x = self`, in an assignment or a declaration.
    pub(crate) fn assigned_to(self) -> Option<Self> {
        let parent = self.parent();
        let is_value = matches!(self.role(), "right" | "value")
            && matches!(parent.kind(), Kind::Assign | Kind::Declarator);
        parent.children().next().filter(|_| is_value)
    }

    /// Whether it reads the input, so that a copy of it would read something else.
    pub(crate) fn reads_input(self) -> bool {
        const SIGNS: [&str; 7] = ["input", "read", "scan", "next", "cin", "stdin", "getchar"];
        let is_reader = |name: Self| {
            let is_used =
                name.text() == "cin" || name.ancestors().take(2).any(|c| c.callee() == Some(name));
            is_used && SIGNS.iter().any(|sign| name.text().starts_with(sign))
        };
        self.walk().any(|name| matches!(name.kind(), Kind::Name | Kind::Field) && is_reader(name))
    }

    /// Whether it is a value that the program prints or returns.
    pub(crate) fn is_result(self) -> bool {
        let parent = self.parent();
        let printers = ["print", "println", "printf", "log", "write", "append"];
        match parent.kind() {
            Kind::Return => true,
            Kind::Arguments => parent.parent().calls(&printers),
            Kind::Binary => {
                self.role() == "right"
                    && parent.operator() == "<<"
                    && parent.text().contains("cout")
            }
            _ => false,
        }
    }
}
