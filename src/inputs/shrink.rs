//! The inputs that are one step simpler than a given one.

use crate::model::{Constraints, Input, Value};

/// Numbers this close to the simplest are tried one by one, so that the smallest is really found.
const TRIED_IN_TURN: i64 = 40;

/// The boldest steps come first. Some may break a constraint.
pub fn simpler<'a>(declared: &'a [Input], input: &'a [Value]) -> impl Iterator<Item = Vec<Value>> + 'a {
    declared.iter().zip(input).enumerate().flat_map(move |(position, (declared, value))| {
        let rules = &declared.constraints;
        let width = value.items().first().filter(|_| rules.rectangular).map_or(0, Value::length);
        let narrower =
            (0..width).rev().map(|column| value.items().iter().map(|row| without(row, column..column + 1)).collect());
        narrower.chain(smaller(value, rules, rules.square)).map(move |value| replaced(input, position, value))
    })
}

fn smaller<'a>(value: &'a Value, rules: &'a Constraints, is_square: bool) -> Box<dyn Iterator<Item = Value> + 'a> {
    match value {
        Value::Bool(truth) => Box::new(truth.then_some(Value::Bool(false)).into_iter()),
        &Value::Int(number) => {
            let simplest = i128::from(0.clamp(rules.min.unwrap_or(i64::MIN), rules.max.unwrap_or(i64::MAX)));
            let distance = i128::from(number) - simplest;
            let in_turn =
                (0..distance.abs().min(TRIED_IN_TURN.into())).map(move |step| simplest + step * distance.signum());
            let halved = (1..64)
                .map(move |halvings| distance / (1 << halvings))
                .take_while(|&step| step != 0)
                .map(move |step| i128::from(number) - step);
            Box::new(in_turn.chain(halved).map(|number| Value::Int(number as i64)))
        }
        Value::Text(text) => {
            let alphabet = rules.alphabet.as_deref().unwrap_or("a");
            let plainest = if alphabet.contains('.') { '.' } else { alphabet.chars().next().unwrap_or('a') };
            let symbols: Vec<char> = text.chars().collect();
            let shorter = (0..if rules.square { 0 } else { symbols.len() }).map(move |at| without(value, at..at + 1));
            let plainer = text.chars().enumerate().filter(move |&(_, symbol)| symbol != plainest);
            Box::new(
                shorter.chain(
                    plainer.map(move |(at, _)| Value::text(String::from_iter(replaced(&symbols, at, plainest)))),
                ),
            )
        }
        Value::List(items) => {
            let length = items.len();
            let shorter: Box<dyn Iterator<Item = Value>> = match (is_square, rules.square) {
                (true, _) => Box::new((0..length * length).map(move |index| {
                    let (row, column) = (length - 1 - index % length, length - 1 - (index / length + index) % length);
                    without(value, row..row + 1)
                        .items()
                        .iter()
                        .map(|cells| without(cells, column..column + 1))
                        .collect()
                })),
                (false, true) => Box::new(std::iter::empty()),
                (false, false) => {
                    let sizes = std::iter::successors(Some(length.div_ceil(2)), |size| Some(size / 2))
                        .take_while(|&size| size > 0);
                    Box::new(sizes.flat_map(move |size| {
                        (0..length).step_by(size).map(move |start| without(value, start..start + size))
                    }))
                }
            };
            let plainer = items.iter().enumerate().flat_map(move |(at, item)| {
                smaller(item, rules, false).map(move |item| Value::List(replaced(items, at, item).into()))
            });
            Box::new(shorter.chain(plainer))
        }
    }
}

fn without(value: &Value, gone: std::ops::Range<usize>) -> Value {
    match value {
        Value::Text(text) => Value::text(
            text.chars().enumerate().filter(|(at, _)| !gone.contains(at)).map(|(_, symbol)| symbol).collect::<String>(),
        ),
        _ => value
            .items()
            .iter()
            .enumerate()
            .filter(|(at, _)| !gone.contains(at))
            .map(|(_, item)| item.clone())
            .collect(),
    }
}

fn replaced<T: Clone>(items: &[T], at: usize, item: T) -> Vec<T> {
    let mut items = items.to_vec();
    items[at] = item;
    items
}
