//! The arguments of a case, as a person or a site writes them.
//!
//! LeetCode lists the calls of a design class in two lines: the names, and the arguments of each.
//! Here they are the arguments of the constructor, and then one more with a row for each call.

use sharkfuzz_core::{Parameter, Value};
use sharkfuzz_messages::{Message, Say, say};

/// A value for each parameter, in their order.
pub fn read_arguments<'t>(
    text: &'t str,
    parameters: &[Parameter],
) -> Result<Vec<Value<'t>>, Message> {
    let mut arguments = Value::parse_arguments(text).unwrap_or_default();
    let place = |name: Option<&str>| parameters.iter().position(|it| Some(it.name()) == name);
    if arguments.iter().all(|(name, _)| place(*name).is_some()) {
        arguments.sort_by_key(|(name, _)| place(*name));
    }
    let values: Vec<_> = arguments.into_iter().map(|(_, value)| value).collect();
    let fits = |values: &Vec<Value<'_>>| {
        values.len() == parameters.len()
            && parameters.iter().zip(values).all(|(parameter, value)| parameter.kind.holds(value))
    };
    let is_design = parameters.last().is_some_and(|it| it.name() == Parameter::CALLS);
    let listed = is_design.then(|| calls_as_arguments(&values)).flatten();
    let values = listed.map(|(_, values)| values).filter(fits).unwrap_or(values);
    if values.len() == parameters.len() {
        return Ok(values);
    }
    let names: Vec<_> = parameters.iter().map(Parameter::name).collect();
    Err(say::CallNotArguments { count: names.len(), names }.message())
}

/// The name of the class and the arguments, if the values are LeetCode's two lines.
pub fn calls_as_arguments<'t>(lines: &[Value<'t>]) -> Option<(String, Vec<Value<'t>>)> {
    let [Value::List(names), Value::List(rows)] = lines else { return None };
    let ([Value::Text(class), names @ ..], [Value::List(first), rows @ ..]) =
        (&names[..], &rows[..])
    else {
        return None;
    };
    (names.len() == rows.len() && class.starts_with(char::is_uppercase)).then_some(())?;
    let call = |pair: (&Value<'t>, &Value<'t>)| match pair {
        (Value::Text(_), Value::List(row)) => {
            Some(Value::List([std::slice::from_ref(pair.0), given(row)].concat()))
        }
        _ => None,
    };
    let calls = Value::List(names.iter().zip(rows).map(call).collect::<Option<_>>()?);
    Some((class.to_string(), [given(first), &[calls]].concat()))
}

/// Some examples write `[null]` for no arguments.
fn given<'r, 't>(row: &'r [Value<'t>]) -> &'r [Value<'t>] {
    if row == [Value::Null] { &[] } else { row }
}

/// The other way round.
pub fn calls_as_listed<'t>(
    class: &'t str,
    mut arguments: Vec<Value<'t>>,
) -> Option<[Value<'t>; 2]> {
    let calls = arguments.pop()?;
    let (mut names, mut rows) = (vec![Value::Text(class.into())], vec![Value::List(arguments)]);
    for call in calls.elements() {
        let (name, row) = call.elements().split_first()?;
        names.push(name.clone());
        rows.push(Value::List(row.to_vec()));
    }
    Some([names, rows].map(Value::List))
}
