//! Design classes, such as a cache with `get` and `put`.
//!
//! The constraints speak of the parameters of all methods at once. So they are read as those of one
//! function that has them all, and the spec then gives each method its own.

use std::collections::BTreeMap;

use sharkfuzz_core::{Type, Value};

use super::examples::unnamed;
use crate::Sample;
use crate::phrases::pattern;

pub(super) struct Method {
    pub name: String,
    /// Where its parameters are among those of all.
    pub places: Vec<usize>,
}

/// The one function that stands for a class.
pub(super) struct Union<'a> {
    /// The constructor's come first.
    pub names: Vec<String>,
    /// One for each call of the examples. Other calls give the arguments that it lacks.
    pub cases: Vec<Vec<Value<'a>>>,
    pub methods: Vec<Method>,
    /// The story's lines on methods that cannot be called, as no example shows their arrays.
    pub unseen: Vec<String>,
}

/// A name, and its arguments.
type Call<'c, 'a> = (&'c str, &'c [Value<'a>]);

fn calls<'c, 'a>(case: &'c [Value<'a>]) -> impl Iterator<Item = Call<'c, 'a>> {
    let rows = case.last().into_iter().flat_map(Value::elements);
    rows.filter_map(|row| match row.elements() {
        [Value::Text(name), arguments @ ..] => Some((&**name, arguments)),
        _ => None,
    })
}

/// A line such as `int get(int key) Returns …`.
struct Declaration<'l> {
    /// A constructor has none.
    result: Option<&'l str>,
    name: &'l str,
    /// The type and the name of each.
    parameters: Vec<[&'l str; 2]>,
}

fn declaration(line: &str) -> Option<Declaration<'_>> {
    let found = pattern!(r"^(?:public )?([\w<>\[\], ]{1,30} )?(\w+)\(([^()]*)\)").captures(line)?;
    let parameters = pattern!(r"([^\s,]*?)\s*\b(\w+)(?:\[\])*\s*(?:,|$)");
    let parameters = parameters.captures_iter(found.get(3)?.as_str()).map(|it| it.extract().1);
    let is_type = |text: &&str| {
        pattern!(r"^(void|int|long|double|bool|boolean|char|[Ss]tring|List<.*>)(\[\])*$")
            .is_match(text)
    };
    Some(Declaration {
        result: found.get(1).map(|it| it.as_str().trim_end()).filter(is_type),
        name: found.get(2)?.as_str(),
        parameters: parameters.collect(),
    })
}

impl<'a> Union<'a> {
    /// Each of the `examples` has the constructor's arguments and then the calls.
    pub(super) fn of(class: &str, story: &[String], examples: &[Vec<Value<'a>>]) -> Option<Self> {
        let declared = |name: &str, count: usize| {
            let mut all = story.iter().filter_map(|line| declaration(line));
            let found = all.find(|it| it.name == name && it.parameters.len() == count)?;
            Some(Vec::from_iter(found.parameters.iter().map(|[_, name]| name.to_string())))
        };
        let own = examples.first()?.len() - 1;
        let names = declared(class, own).unwrap_or_else(|| (0..own).map(unnamed).collect());
        let mut union = Self { names, cases: Vec::new(), methods: Vec::new(), unseen: Vec::new() };
        let mut usual = Vec::new();
        for (name, arguments) in examples.iter().flat_map(|case| calls(case)) {
            let count = union.names.len();
            let new = || (count..count + arguments.len()).map(unnamed).collect();
            let mut places = Vec::new();
            if union.method(name).is_some() {
                continue;
            }
            for (parameter, value) in
                declared(name, arguments.len()).unwrap_or_else(new).iter().zip(arguments)
            {
                if !union.names[own..].contains(parameter) {
                    union.names.push(parameter.clone());
                    usual.push(value.clone());
                }
                places.extend(union.names.iter().rposition(|known| known == parameter));
            }
            union.methods.push(Method { name: name.into(), places });
        }
        story.iter().for_each(|line| union.add_unseen(line, own, &mut usual));
        for example in examples {
            for (name, arguments) in calls(example) {
                let mut case = [&example[..own], &usual].concat();
                for (&place, value) in union.method(name)?.places.iter().zip(arguments) {
                    case[place] = value.clone();
                }
                union.cases.push(case);
            }
        }
        (!union.cases.is_empty()).then_some(union)
    }

    fn method(&self, name: &str) -> Option<&Method> {
        self.methods.iter().find(|method| method.name == name)
    }

    /// A method that no example calls. `usual` has a value for each name past the constructor's.
    fn add_unseen(&mut self, line: &str, own: usize, usual: &mut Vec<Value<'a>>) {
        let Some(Declaration { result: Some(_), name, parameters }) = declaration(line) else {
            return;
        };
        if self.method(name).is_some() {
            return;
        }
        let place = |[kind, name]: [&str; 2]| {
            if !self.names[own..].iter().any(|known| known == name) {
                usual.push(match kind {
                    "int" | "long" => Value::Number("1"),
                    "string" | "String" => Value::Text("a".into()),
                    _ => return None,
                });
                self.names.push(name.into());
            }
            self.names.iter().rposition(|known| known == name)
        };
        match parameters.into_iter().map(place).collect() {
            Some(places) => self.methods.push(Method { name: name.into(), places }),
            None => self.unseen.push(line.into()),
        }
    }
}

/// What each method returns, as the examples show or else as the story declares. `None` is nothing.
pub(super) fn results(story: &[String], samples: &[Sample]) -> BTreeMap<String, Option<Type>> {
    let declared = |Declaration { result, name, .. }: Declaration<'_>| {
        let kind = match result? {
            "void" => None,
            "double" => Some(Type::Real),
            "bool" | "boolean" => Some(Type::Truth),
            list if list.ends_with([']', '>']) => Some(Type::List(Type::Unknown.into())),
            _ => Some(Type::Unknown),
        };
        Some((name.to_owned(), kind))
    };
    let mut results: BTreeMap<_, _> =
        story.iter().filter_map(|line| declared(declaration(line)?)).collect();
    for Sample { input, answer } in samples {
        let case = Vec::from_iter(input.lines().filter_map(Value::parse));
        let answers = answer.as_deref().and_then(Value::parse).unwrap_or(Value::Null);
        for ((name, _), answer) in calls(&case).zip(answers.elements().iter().skip(1)) {
            let result = results.entry(name.to_owned()).or_default();
            if *answer != Value::Null && *result != Some(Type::Real) {
                *result = Some(answer.kind());
            }
        }
    }
    results
}
