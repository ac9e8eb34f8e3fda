//! The names that a program declares: where each can be used, and what it holds.

use std::collections::HashMap;
use std::ops::Range;

use crate::Language;
use crate::kind::Kind;
use crate::tree::{Node, Tree};
use crate::types::{Base, Type};

pub(crate) struct Variable {
    pub(crate) name: String,
    /// For a function, what it returns.
    pub(crate) kind: Type,
    /// The node of its name where it is declared, or first assigned.
    pub(crate) declared: usize,
    /// The node of its first value.
    pub(crate) value: Option<usize>,
    /// The nodes of its other mentions.
    pub(crate) uses: Vec<usize>,
    pub(crate) is_constant: bool,
    pub(crate) is_function: bool,
    /// It belongs to an object.
    pub(crate) is_field: bool,
    /// The function that it is local to.
    pub(crate) function: Option<usize>,
    /// The bytes in which the name means this variable, unless an inner one hides it.
    scope: Range<usize>,
}

#[derive(Default)]
pub(crate) struct Variables {
    pub(crate) all: Vec<Variable>,
    /// From the node of a name to its place in `all`.
    meanings: HashMap<usize, usize>,
    aliases: HashMap<String, String>,
}

impl PartialEq for Variable {
    fn eq(&self, other: &Self) -> bool {
        self.declared == other.declared
    }
}

impl Variables {
    pub(crate) fn of(tree: &Tree) -> Self {
        let mut found = Self::default();
        for node in tree.root().walk() {
            found.aliases.extend(alias(node));
            if matches!(node.kind(), Kind::Name | Kind::Field) {
                let variable = found.declared_by(node);
                // In a script every assignment looks like a declaration.
                let is_new = |new: &Variable| {
                    !found.all.iter().any(|old| old.name == new.name && old.scope == new.scope)
                };
                found.all.extend(variable.filter(is_new));
            }
        }
        found.meanings.extend(found.all.iter().zip(0..).map(|(new, index)| (new.declared, index)));
        for name in tree.root().all(Kind::Name) {
            if found.meanings.contains_key(&name.id) {
                continue;
            }
            let is_label = name.role() == "name" && name.parent().grammar() == "keyword_argument";
            let is_method = name.role() == "name" && name.parent().field("object").is_some();
            if let Some(index) = found.find(name.text(), name).filter(|_| !is_label && !is_method) {
                found.meanings.insert(name.id, index);
                found.all[index].uses.push(name.id);
            }
        }
        for index in 0..found.all.len() {
            if let Some(kind) = found.inferred(tree, &found.all[index]) {
                found.all[index].kind = kind;
            }
        }
        found
    }

    fn find(&self, name: &str, at: Node<'_>) -> Option<usize> {
        let here = self.all.iter().enumerate().filter(|(_, variable)| {
            variable.name == name && variable.scope.contains(&at.range().start)
        });
        here.min_by_key(|(_, variable)| variable.scope.len()).map(|(index, _)| index)
    }

    pub(crate) fn resolve(&self, name: Node<'_>) -> Option<&Variable> {
        self.meanings.get(&name.id).map(|&index| &self.all[index])
    }

    pub(crate) fn fields(&self) -> impl Iterator<Item = &Variable> {
        self.all.iter().filter(|variable| variable.is_field)
    }

    /// The variables that could be read in the place of this node.
    pub(crate) fn visible<'a>(&'a self, at: Node<'a>) -> impl Iterator<Item = &'a Variable> {
        self.all.iter().filter(move |variable| self.can_read(variable, at))
    }

    pub(crate) fn can_read(&self, variable: &Variable, at: Node<'_>) -> bool {
        if variable.is_function || !variable.scope.contains(&at.range().start) {
            return false;
        }
        let function = at.enclosing_function();
        let is_own = variable.function == function.map(|function| function.id);
        let is_being_declared = at.ancestors().any(|outer| {
            matches!(outer.kind(), Kind::Declarator | Kind::Assign)
                && outer.walk().any(|inner| inner.id == variable.declared)
        });
        // A lambda of C++ or Java may be unable to capture what it does not use already.
        let is_captured = || {
            function.is_some_and(|inner| inner.walk().any(|node| variable.uses.contains(&node.id)))
        };
        let is_static = || function.is_some_and(|inner| has_modifier(inner, &["static"]));
        self.find(&variable.name, at).is_some_and(|index| self.all[index] == *variable)
            && !is_being_declared
            && (!is_own || variable.declared < at.id)
            && (is_own || variable.function.is_none() || !at.language().is_typed() || is_captured())
            && !(variable.is_field && is_static())
    }

    /// Whether `variable = ..` could stand here and change nothing else.
    pub(crate) fn can_assign(&self, tree: &Tree, variable: &Variable, at: Node<'_>) -> bool {
        let function = at.enclosing_function().map(|function| function.id);
        let uses = || variable.uses.iter().map(|&id| tree.node(id));
        let is_here = |name: Node<'_>| name.enclosing_function().map(|f| f.id) == function;
        let is_allowed = match tree.language {
            Language::Python if variable.function != function => {
                uses().any(|name| is_here(name) && is_outer_declaration(name.parent()))
            }
            Language::Java | Language::Cpp if variable.function.is_some() => {
                variable.function == function && uses().all(is_here)
            }
            _ => true,
        };
        is_allowed && !variable.is_constant && self.can_read(variable, at)
    }

    /// Whether the text of `code` would mean the same in the place of `at`.
    pub(crate) fn can_copy(&self, code: Node<'_>, at: Node<'_>) -> bool {
        code.all(Kind::Name).filter_map(|name| self.resolve(name)).all(|variable| {
            let is_inner =
                code.walk().any(|node| node.id == variable.declared && !node.is_target());
            let is_alike =
                |other: &Variable| other.name == variable.name && other.kind == variable.kind;
            variable.is_function && variable.scope.contains(&at.range().start)
                || is_inner
                || self.all.iter().any(|other| is_alike(other) && self.can_read(other, at))
        })
    }

    /// A written type, seen through `typedef`, `using` and `#define`.
    pub(crate) fn named(&self, text: &str) -> Type {
        let words = text.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_').map(|piece| {
            let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '_');
            format!("{}{}", self.aliases.get(word).map_or(word, |to| to), &piece[word.len()..])
        });
        Type::written(&words.collect::<String>())
    }

    fn declared_by(&self, name: Node<'_>) -> Option<Variable> {
        let (owner, scope) = declaration_of(name)?;
        let wrappers = || name.ancestors().take_while(move |&outer| outer != owner);
        let is_function = name.role() == "name" && owner.is(Kind::Function)
            || wrappers().any(|outer| outer.grammar() == "function_declarator");
        let mut kind = match owner.field("type").filter(|_| name.language().is_typed()) {
            Some(written) => self.named(written.text()),
            None if name.language().is_typed() && owner.field("value").is_none() => {
                Type::written("auto")
            }
            None => Type::INT,
        };
        kind.depth += wrappers()
            .filter(|outer| matches!(outer.grammar(), "array_declarator" | "pointer_declarator"))
            .count();
        kind.depth +=
            name.parent().field("dimensions").map_or(0, |d| d.text().matches('[').count());
        let holder = wrappers().find(|outer| outer.is(Kind::Declarator)).unwrap_or(owner);
        let is_single = !wrappers().any(|outer| {
            outer.grammar().contains("pattern") || outer.grammar().contains("binding")
        });
        let value = holder.field("value").or_else(|| holder.field("right"));
        let value = value.filter(|_| {
            is_single && !holder.kind().is_loop() && holder.grammar() != "for_in_clause"
        });
        let function = scope.and_ancestors().find(|outer| outer.kind().is_callable());
        let is_ordered =
            name.language().is_native() || name.language() == Language::Java && function.is_some();
        let is_ordered = is_ordered && !scope.is(Kind::Class) && scope.contains(name);
        let start = if is_ordered { name } else { scope }.range().start;
        Some(Variable {
            name: name.text().into(),
            kind,
            declared: name.id,
            value: value.map(|value| value.id),
            uses: Vec::new(),
            is_constant: owner.grammar() == "preproc_def"
                || has_modifier(owner, &["const", "constexpr", "final"]),
            is_function,
            is_field: scope.is(Kind::Class) && !is_function && !has_modifier(owner, &["static"]),
            function: function.map(|function| function.id),
            scope: start..scope.range().end,
        })
    }

    /// The type of a variable whose declaration does not give one.
    fn inferred(&self, tree: &Tree, variable: &Variable) -> Option<Type> {
        let value = variable.value.map(|id| tree.node(id));
        let uses = || variable.uses.iter().map(|&id| tree.node(id));
        if tree.language.is_typed() {
            let is_macro = tree.node(variable.declared).parent().grammar() == "preproc_def";
            let is_auto =
                variable.kind == Type::written("auto") || variable.kind == Type::written("var");
            let is_counted = || uses().any(|name| name.is_index() || name.parent().is_arithmetic());
            let guess = || is_counted().then_some(Type::INT).or(Some(Type::written("auto")));
            return (is_macro || is_auto)
                .then(|| value.and_then(|v| self.type_of(v)).or_else(guess))?;
        }
        let is_object = |name: Node<'_>| {
            let (element, parent) = (name.element().0, name.element().0.parent());
            let is_iterated = element.role() == "right"
                && parent.field("left").is_some()
                && !matches!(parent.kind(), Kind::Assign | Kind::Binary);
            let is_whole =
                parent.is(Kind::Member) || is_iterated || parent.parent().calls(&["len"]);
            element.role() == "function" || is_whole && element == name
        };
        let depth = uses().map(|name| name.element().1).max().unwrap_or(0);
        let holds_object = value.is_some_and(|value| {
            matches!(value.kind(), Kind::List | Kind::Lambda | Kind::Function | Kind::Text)
                || value.grammar().ends_with("comprehension")
                || value.calls(&["list", "set", "deque", "dict", "sorted"])
        });
        let base = match value {
            _ if depth == 0 && (holds_object || uses().any(is_object)) => {
                Base::Other(String::new())
            }
            Some(value) if value.is(Kind::Bool) => Base::Bool,
            _ => Base::Int,
        };
        Some(Type { base, depth })
    }
}

pub(crate) fn has_modifier(declaration: Node<'_>, words: &[&str]) -> bool {
    let is_modifier = |part: &Node<'_>| {
        matches!(
            part.grammar(),
            "modifiers" | "type_qualifier" | "storage_class_specifier" | "const"
        )
    };
    let modifiers = declaration.children().chain(declaration.tokens()).filter(is_modifier);
    modifiers.flat_map(|part| part.text().split_whitespace()).any(|word| words.contains(&word))
}

/// Whether it is a `global` or a `nonlocal`.
pub(crate) fn is_outer_declaration(node: Node<'_>) -> bool {
    matches!(node.grammar(), "global_statement" | "nonlocal_statement")
}

fn alias(node: Node<'_>) -> Option<(String, String)> {
    let [name, meaning] = match node.grammar() {
        "type_definition" => ["declarator", "type"],
        "alias_declaration" => ["name", "type"],
        "preproc_def" => ["name", "value"],
        _ => return None,
    };
    Some((node.field(name)?.text().into(), node.field(meaning)?.text().trim().into()))
}

/// If this name is being declared, the node that declares it and the node that it is visible in.
fn declaration_of(name: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let is_wrapper = |inner: Node<'_>| {
        let outer = inner.parent().grammar();
        (outer.ends_with("declarator") || outer.contains("pattern"))
            && matches!(inner.role(), "" | "declarator" | "name")
    };
    let top = name.and_ancestors().find(|&inner| !is_wrapper(inner))?;
    let owner = top.parent();
    let nearest =
        |wanted: fn(Node<'_>) -> bool| owner.ancestors().find(|&o| o.id == 0 || wanted(o));
    let function = || nearest(|outer| outer.kind().is_callable());
    let scope = match (owner.kind(), owner.grammar(), top.role()) {
        (_, "variable_declaration", _) => function()?,
        (Kind::Declaration, _, "declarator" | "") => nearest(|outer| {
            matches!(outer.kind(), Kind::Block | Kind::For | Kind::Class | Kind::If | Kind::While)
        })?,
        (Kind::Function, _, "name" | "declarator") => {
            nearest(|outer| outer.kind().is_callable() || outer.is(Kind::Class))?
        }
        (Kind::Lambda, _, "parameter" | "parameters") => owner,
        (_, "resource", "name") => owner.parent().parent(),
        (_, "preproc_def", "name") => owner.ancestors().last()?,
        (_, "for_in_clause", "left") => owner.parent(),
        (Kind::Assign | Kind::ForEach, _, "left") if name.language() == Language::Python => {
            let function = function()?;
            let mut outer = function.walk().filter(|&node| is_outer_declaration(node));
            match outer.find(|node| node.children().any(|other| other.text() == name.text())) {
                Some(found) if found.grammar() == "global_statement" => owner.ancestors().last()?,
                Some(_) if function.id != 0 => return None,
                _ => function,
            }
        }
        (Kind::ForEach, _, "left" | "declarator" | "name") => owner.body()?,
        (_, grammar, "" | "declarator" | "name") if grammar.contains("parameter") => {
            let is_signature = |outer: &Node<'_>| {
                outer.grammar().contains("parameter") || outer.grammar().ends_with("declarator")
            };
            owner
                .ancestors()
                .find(|outer| !is_signature(outer))
                .filter(|owner| owner.kind().is_callable() || owner.grammar() == "catch_clause")?
        }
        _ => return None,
    };
    Some((owner, scope))
}
