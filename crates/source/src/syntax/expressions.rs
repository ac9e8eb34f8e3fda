//! Questions about expressions, which mean the same in every language.

use super::tree::integer;
use super::{Kind, Node, Role};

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
        if has_one { self.keyword() } else { "" }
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

    /// The value of an integer, or of arithmetic on integers such as `10**9 + 7`.
    pub(crate) fn constant(self) -> Option<i64> {
        let Some((left, right)) = self.bare().sides() else { return self.bare().integer() };
        let (left, right) = (left.constant()?, right.constant()?);
        match self.bare().operator() {
            "+" => left.checked_add(right),
            "-" => left.checked_sub(right),
            "*" => left.checked_mul(right),
            "**" => left.checked_pow(right.try_into().ok()?),
            "<<" => left.checked_mul(2_i64.checked_pow(right.try_into().ok()?)?),
            _ => None,
        }
    }

    /// Whether it is a character, in a language that tells one from a string.
    pub(crate) fn is_character(self) -> bool {
        self.is(Kind::Text) && self.rules().is_typed && self.text().ends_with('\'')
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
            Kind::Other if self.keyword() == ":=" => 0,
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
            Kind::Unary => parent.operator() != "not" || precedence(operator) <= precedence("not"),
            Kind::Ternary => operator == "?",
            Kind::Member | Kind::Index | Kind::Call => is_first,
            kind => kind == Kind::Cast,
        };
        if is_loose { format!("({text})") } else { text }
    }

    /// The name of the function or method that a call calls.
    pub(crate) fn callee(self) -> Option<Self> {
        let function = self.field(Role::Function).or_else(|| self.field(Role::Name));
        let mut name = function.filter(|_| self.is(Kind::Call))?;
        while name.is(Kind::Member) || name.is(Kind::Qualified) {
            name = name.children().last()?;
        }
        Some(name)
    }

    pub(crate) fn calls(self, names: &[&str]) -> bool {
        self.callee().is_some_and(|name| names.contains(&name.text()))
    }

    /// The `a` of `a.f()`.
    pub(crate) fn receiver(self) -> Option<Self> {
        let member = self.field(Role::Function).filter(|function| function.is(Kind::Member));
        self.field(Role::Object).or_else(|| member?.children().next())
    }

    pub(crate) fn arguments(self) -> Vec<Self> {
        let list = self.field(Role::Arguments).filter(|list| list.is(Kind::Arguments));
        list.map_or_else(Vec::new, |list| list.children().collect())
    }

    /// The `a` and the `i` of `a[i]`.
    pub(crate) fn indexing(self) -> Option<(Self, Self)> {
        let index = self.children().last().filter(|_| self.is(Kind::Index))?;
        let is_wrapped = index.is(Kind::Brackets);
        self.children().next().zip(if is_wrapped { index.children().next() } else { Some(index) })
    }

    pub(crate) fn is_index(self) -> bool {
        let parent = self.parent();
        parent.is(Kind::Brackets) || parent.indexing().is_some_and(|(_, index)| index == self)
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
            Kind::Other if parent.keyword() == ":=" => self.previous().is_none(),
            Kind::Assign | Kind::ForEach | Kind::ForClause => self.role() == Role::Left,
            Kind::Binary => {
                self.role() == Role::Right
                    && parent.operator() == ">>"
                    && parent.text().contains("cin")
            }
            Kind::Arguments => parent.parent().calls(&["swap", "tie", "getline"]),
            Kind::Pointer => parent.text().starts_with('&'),
            kind => kind.is_pattern(),
        }
    }

    /// The `x` of `x = self`, in an assignment or a declaration.
    pub(crate) fn assigned_to(self) -> Option<Self> {
        let parent = self.parent();
        let is_value = matches!(self.role(), Role::Right | Role::Value)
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
                self.role() == Role::Right
                    && parent.operator() == "<<"
                    && parent.text().contains("cout")
            }
            _ => false,
        }
    }
}
