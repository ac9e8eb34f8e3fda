//! Just enough of a value's type to write edits that compile.

use super::{Kind, Node, Role, Variables};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Base {
    /// An integer of 32 bits or fewer. In a script, anything that is not seen to be more.
    Int,
    Long,
    Real,
    Bool,
    Char,
    Other(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Type {
    pub(crate) base: Base,
    /// How many indices lead to the base.
    pub(crate) depth: usize,
}

impl Type {
    pub(crate) const INT: Self = Self::plain(Base::Int);

    pub(crate) const fn plain(base: Base) -> Self {
        Self { base, depth: 0 }
    }

    /// Reads a type as it is written, such as `vector<long long>` or `int[][]`.
    pub(crate) fn written(text: &str) -> Self {
        let mut text = text.replace("std::", "").replace(' ', "");
        let mut depth = 0;
        while let Some(inner) =
            text.strip_suffix("[]").or_else(|| text.strip_prefix("vector<")?.strip_suffix('>'))
        {
            (text, depth) = (inner.to_owned(), depth + 1);
        }
        let base = match text.trim_start_matches("unsigned") {
            "" | "int" | "short" | "signed" | "int32_t" => Base::Int,
            "long" | "longlong" | "longlongint" | "longint" | "int64_t" | "uint64_t" => Base::Long,
            "double" | "float" | "longdouble" => Base::Real,
            "bool" | "boolean" => Base::Bool,
            "char" => Base::Char,
            _ => Base::Other(text),
        };
        Self { base, depth }
    }

    pub(crate) fn is_integer(&self) -> bool {
        self.depth == 0 && matches!(self.base, Base::Int | Base::Long)
    }

    pub(crate) fn is_number(&self) -> bool {
        self.is_integer() || *self == Self::plain(Base::Real)
    }

    fn element(self) -> Option<Self> {
        match (self.depth.checked_sub(1), &self.base) {
            (Some(depth), _) => Some(Self { depth, ..self }),
            (None, Base::Other(name)) if name == "string" => Some(Self::plain(Base::Char)),
            (None, Base::Other(name)) if name.contains("map<") || name.starts_with("deque<") => {
                Some(Self::written(name.strip_suffix('>')?.rsplit([',', '<']).next()?))
            }
            _ => None,
        }
    }
}

impl Variables {
    /// The type of an expression, if it is plain to see.
    pub(crate) fn type_of(&self, node: Node<'_>) -> Option<Type> {
        let is_typed = node.rules().is_typed;
        let untyped = || (!is_typed).then_some(Type::INT);
        match node.kind() {
            Kind::Name => Some(self.resolve(node).filter(|found| !found.is_function)?.kind.clone()),
            Kind::Number => Some(Type::plain(match node.integer().map(i32::try_from) {
                _ if is_typed && node.text().contains(['.', 'e']) => Base::Real,
                Some(Ok(_)) if !node.text().ends_with(['l', 'L']) => Base::Int,
                Some(_) => Base::Long,
                None => Base::Real,
            })),
            Kind::Bool => Some(Type::plain(Base::Bool)),
            Kind::Text if node.is_character() => Some(Type::plain(Base::Char)),
            Kind::Text => Some(Type::written("string")),
            Kind::Parentheses | Kind::Update => self.type_of(node.children().last()?),
            Kind::Index if node.indexing()?.1.is(Kind::Slice) => None,
            Kind::Index => {
                self.type_of(node.indexing()?.0).and_then(Type::element).or_else(untyped)
            }
            Kind::Member => self.type_of_member(node).or_else(untyped),
            Kind::Call => self.type_of_call(node),
            Kind::Unary | Kind::Binary
                if node.is_negation() || node.is_logical() || node.is_comparison() =>
            {
                Some(Type::plain(Base::Bool))
            }
            Kind::Unary => self.type_of(node.children().last()?),
            Kind::Binary if node.is_arithmetic() => self.type_of_operation(node.children()),
            Kind::Binary if matches!(node.operator(), "<<" | ">>" | "&" | "|" | "^" | "**") => {
                self.type_of(node.children().next()?).filter(Type::is_number)
            }
            Kind::Ternary => self.type_of(node.children().last()?),
            Kind::Cast => Some(self.named(node.field(Role::Type)?.text())),
            _ => None,
        }
    }

    /// The widest of some numbers.
    fn type_of_operation<'a>(&self, operands: impl Iterator<Item = Node<'a>>) -> Option<Type> {
        let mut widest = Type::INT;
        for operand in operands {
            match self.type_of(operand)? {
                Type { base: Base::Int | Base::Char, depth: 0 } => {}
                Type { base: Base::Long, depth: 0 } if widest.base == Base::Real => {}
                wider if wider.is_number() => widest = wider,
                _ => return None,
            }
        }
        Some(widest)
    }

    fn type_of_member(&self, node: Node<'_>) -> Option<Type> {
        let (owner, field) = (node.children().next()?, node.children().last()?.text());
        match field {
            "length" | "MAX_VALUE" | "MIN_VALUE" if owner.text() != "Long" => Some(Type::INT),
            "first" | "second" if let Some((first, second)) = self.types_in_pair(owner) => {
                Some(if field == "first" { first } else { second })
            }
            _ => self.field(field).map(|known| known.kind.clone()),
        }
    }

    fn types_in_pair(&self, pair: Node<'_>) -> Option<(Type, Type)> {
        let Base::Other(written) = self.type_of(pair)?.base else { return None };
        let (first, second) = written.strip_prefix("pair<")?.strip_suffix('>')?.split_once(',')?;
        Some((self.named(first), self.named(second)))
    }

    fn type_of_call(&self, node: Node<'_>) -> Option<Type> {
        let callee = node.callee()?;
        match callee.text() {
            "min" | "max" | "abs" if node.rules().is_typed => {
                self.type_of_operation(node.arguments().into_iter())
            }
            "len" | "size" | "length" | "strlen" | "nextInt" | "parseInt" | "int" | "Number" => {
                Some(Type::INT)
            }
            "min" | "max" | "abs" | "sum" | "count" | "index" | "indexOf" | "ord" => {
                Some(Type::INT)
            }
            "find" | "rfind" | "bisect_left" | "bisect_right" if node.rules().is_indented => {
                Some(Type::INT)
            }
            "floor" | "ceil" | "round" if !node.rules().is_typed => Some(Type::INT),
            "floor" | "ceil" | "sqrt" | "pow" => Some(Type::plain(Base::Real)),
            "nextLong" | "parseLong" => Some(Type::plain(Base::Long)),
            _ => {
                let function = self.resolve(callee).filter(|found| found.is_function);
                Some(function.or_else(|| self.field_read_by(node))?.kind.clone())
            }
        }
    }

    /// Whether adding 1 to it would compile, and make sense.
    pub(crate) fn is_number(&self, node: Node<'_>) -> bool {
        let is_number = |other| self.type_of(other).map(|kind| kind.is_number());
        is_number(node).unwrap_or_else(|| {
            // What is compared with a number, or multiplied by one, is a number too.
            let parent = node.parent();
            let tells = parent.is_ordering() || matches!(parent.operator(), "*" | "%" | "/" | "-");
            let is_value = matches!(
                node.kind(),
                Kind::Member | Kind::Index | Kind::Call | Kind::Name | Kind::Binary
            );
            let is_repeated_list = node.is(Kind::Binary) && node.all(Kind::List).next().is_some();
            tells
                && is_value
                && !is_repeated_list
                && parent.children().any(|other| is_number(other) == Some(true))
        })
    }

    pub(crate) fn has_base(&self, node: Node<'_>, base: Base) -> bool {
        self.type_of(node) == Some(Type::plain(base))
    }
}
