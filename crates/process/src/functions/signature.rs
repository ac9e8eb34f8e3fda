//! What a function takes and gives.

use std::ops::RangeInclusive;

use sharkfuzz_core::{Parameter, Type};

use super::{Call, mentions, types};
use crate::pattern;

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
    /// Whether a driver can call it though it is not public, as one in its package can in Java.
    pub(super) is_in_reach: bool,
    /// Whether a site may call it, though it is not `solution` or a method of `Solution`.
    pub(super) is_bare: bool,
    /// Whether a comment describes it as LeetCode's templates do.
    pub(super) is_documented: bool,
    pub(super) body: String,
    /// Set for a design class. Its parameters are then its constructor's, and the list of calls.
    pub methods: Option<Vec<Signature>>,
}

/// A class that is within no other.
pub(super) struct Class {
    pub name: String,
    /// Those of its constructor.
    pub parameters: Vec<Declared>,
    /// Whether it has the look of one that a site makes and calls many times.
    pub is_design: bool,
}

impl Class {
    pub(super) fn new(name: &str, parameters: Vec<Declared>, has_methods: bool) -> Self {
        let is_design = has_methods && (!parameters.is_empty() || name != "Solution");
        Self { name: name.into(), parameters, is_design }
    }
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
    /// Whether it is a tree of LeetCode's `Node`, whose JSON is also that of some binary tree.
    pub(super) is_n_ary: bool,
}

impl Declared {
    pub(super) fn new(name: &str, written: &str) -> Self {
        let (name, written) = (name.to_owned(), written.trim().to_owned());
        Self { name, kind: types::kind(&written).unwrap_or_default(), written, is_n_ary: false }
    }

    /// Whether it has no type, or one of numbers, booleans or strings.
    fn is_plain(&self) -> bool {
        matches!(self.kind.innermost(), Type::Integer | Type::Real | Type::Truth | Type::Text)
            || self.written.is_empty()
    }

    /// `Node` has many meanings, and this is for a source whose nodes have `children`.
    pub(super) fn take_for_n_ary(&mut self) {
        let is_untold =
            self.written.is_empty() && self.name == "root" && self.kind == Type::Unknown;
        let is_node = pattern(r#"^(Optional\[)?['"]?_?Node\b['"]?(\]| ?\*| ?\| ?(null|None))?$"#);
        if is_untold || is_node.is_match(&self.written) {
            (self.kind, self.is_n_ary) = (Type::Tree, true);
        }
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
            is_in_reach: false,
            is_bare: false,
            is_documented: false,
            body: body.into(),
            methods: None,
        }
    }

    /// A design class, which is made once and then called many times.
    pub(super) fn of_class(class: &Class, functions: &[Self]) -> Self {
        let calls = Parameter::of_calls();
        let calls = Declared { name: calls.name().into(), kind: calls.kind, ..Declared::default() };
        // A helper may be public too.
        let can_be_called = |it: &&Self| {
            it.class.as_ref() == Some(&class.name)
                && (it.is_public || it.is_in_reach)
                && it.foreign_type().is_none()
                && it.parameters.iter().all(Declared::is_plain)
        };
        // A helper that has a method's name takes more, such as the bounds of a segment.
        let mut methods: Vec<_> = functions.iter().filter(can_be_called).cloned().collect();
        methods.sort_by_key(|it| (it.name.clone(), !it.is_public, it.parameters.len()));
        methods.dedup_by(|a, b| a.name == b.name);
        let parameters = [&class.parameters[..], &[calls]].concat();
        Self { methods: Some(methods), ..Self::new(&class.name, parameters, "", "") }
    }

    /// Whether it has the name that Programmers calls.
    pub fn is_of_programmers(&self) -> bool {
        self.name == "solution"
    }

    /// A table of examples may list the parameters in another order. Names alone do not show that,
    /// as a user may have swapped those of two numbers.
    pub(super) fn in_order_of(mut self, call: &Call) -> Self {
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

    pub(super) fn is_method_of_solution(&self) -> bool {
        self.class.as_deref() == Some("Solution") && self.name != "main"
    }

    /// Whether its type says that it returns nothing. `None` if it has no type.
    pub fn declares_nothing(&self) -> Option<bool> {
        self.result.as_ref().map_or(Some(true), |it| (!it.written.is_empty()).then_some(false))
    }

    /// A site always passes something.
    pub(super) fn may_be_test(&self) -> bool {
        self.name == "main" || *self.arity.end() == 0
    }

    pub(super) fn foreign_type(&self) -> Option<&str> {
        let mut all = self.parameters.iter().chain(&self.result);
        let is_foreign = |it: &&Declared| match self.methods {
            Some(_) => !it.is_plain() && !it.kind.has_nodes(),
            None => types::kind(&it.written).is_none() && !it.is_n_ary,
        };
        all.find(is_foreign).map(|it| &*it.written)
    }
}
