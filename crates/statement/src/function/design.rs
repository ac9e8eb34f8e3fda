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
    /// The story's lines on methods that cannot be called, as no example shows their arguments.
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

/// A line such as `int get(int key) Returns …`: whether it starts with a type, the name, and the
/// names of the parameters.
fn declaration(line: &str) -> Option<(bool, &str, Vec<String>)> {
    let found = pattern!(r"^(?:public )?([\w<>\[\], ]{1,30} )?(\w+)\(([^()]*)\)").captures(line)?;
    let names = pattern!(r"(\w+)(?:\[\])*\s*(?:,|$)").captures_iter(&found[3]);
    let is_type = |text: &str| {
        pattern!(r"^(void|int|long|double|bool|boolean|char|[Ss]tring|List<.*>)(\[\])* $")
            .is_match(text)
    };
    let has_type = found.get(1).is_some_and(|it| is_type(it.as_str()));
    Some((has_type, found.get(2)?.as_str(), names.map(|name| name[1].into()).collect()))
}

impl<'a> Union<'a> {
    /// Each of the `examples` has the constructor's arguments and then the calls.
    pub(super) fn of(class: &str, story: &[String], examples: &[Vec<Value<'a>>]) -> Option<Self> {
        let declared = |name: &str, count: usize| {
            let mut all = story.iter().filter_map(|line| declaration(line));
            all.find(|it| it.1 == name && it.2.len() == count).map(|it| it.2)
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
        story.iter().for_each(|line| union.add_unseen(line, own));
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

    fn add_unseen(&mut self, line: &str, own: usize) {
        let Some((true, name, parameters)) = declaration(line) else { return };
        let place =
            |it: &String| self.names.iter().rposition(|known| known == it).filter(|at| *at >= own);
        match parameters.iter().map(place).collect() {
            _ if self.method(name).is_some() => {}
            Some(places) => self.methods.push(Method { name: name.into(), places }),
            None => self.unseen.push(line.into()),
        }
    }
}

/// What each method returns in the examples. `None` if that is always `null`.
pub(super) fn results(samples: &[Sample]) -> BTreeMap<String, Option<Type>> {
    let mut results = BTreeMap::new();
    for Sample { input, answer } in samples {
        let case = Vec::from_iter(input.lines().filter_map(Value::parse));
        let answers = answer.as_deref().and_then(Value::parse).unwrap_or(Value::Null);
        for ((name, _), answer) in calls(&case).zip(answers.elements().iter().skip(1)) {
            let result = results.entry(name.to_owned()).or_default();
            if *answer != Value::Null {
                *result = Some(answer.kind());
            }
        }
    }
    results
}
