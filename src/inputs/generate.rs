//! Draws valid inputs from a problem's constraints, or from its generator program.

use fastrand::Rng;

use super::parse::parse_inputs;
use crate::board::{Puzzle, Square};
use crate::error::{Error, Result};
use crate::grading::{Examiner, check_solvable};
use crate::model::{Constraints, Goal, SolverSpec, Type, Value};
use crate::solver::RowSearch;

/// Stand in for bounds that a problem leaves open.
const USUAL_LENGTH: usize = 8;
const USUAL_RANGE: i64 = 12;
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
const ATTEMPTS: usize = 200;

pub struct Generator<'a> {
    examiner: &'a Examiner<'a>,
    random: Rng,
    /// How far towards the largest allowed sizes this input may go, from 0 to 1.
    scale: f64,
}

impl<'a> Generator<'a> {
    pub fn new(examiner: &'a Examiner<'a>, seed: u64) -> Generator<'a> {
        Generator { examiner, random: Rng::with_seed(seed), scale: 0.0 }
    }

    pub fn draw(&mut self, scale: f64) -> Result<Vec<Value>> {
        let problem = self.examiner.problem;
        if let Some(file) = &problem.generator {
            let printed = self.examiner.generate(file, self.random.u32(..1 << 31), (scale * 99.0) as u32 + 1)?;
            let lines: Vec<String> =
                printed.lines().filter(|line| !line.trim().is_empty()).map(str::to_owned).collect();
            let input = parse_inputs(problem, &lines)
                .and_then(|input| problem.interface.check_constraints(&input).map(|()| input).map_err(Error::Usage));
            return input
                .map_err(|cause| Error::Judge(format!("the generator {} printed no valid input: {cause}", file.path)));
        }
        for attempt in 0..ATTEMPTS {
            // Constraints can rule out every input of one size, as too few distinct numbers do.
            self.scale = if attempt < ATTEMPTS / 4 { scale } else { self.random.f64() };
            let mut input: Vec<Value> =
                problem.interface.inputs.iter().map(|input| self.value(&input.ty, &input.constraints)).collect();
            if let Some(spec) = problem.solver() {
                self.plant(spec, &mut input);
            }
            if check_solvable(problem, &input).is_ok() {
                return Ok(input);
            }
        }
        Err(Error::Usage(format!(
            "no valid input for {} was found; tighten its constraints, or name a [generator] program",
            problem.id
        )))
    }

    /// In the upper half of what the scale allows.
    fn size(&mut self, least: i64, most: i64) -> i64 {
        let top = (least as f64 + (most as f64 - least as f64) * self.scale).round() as i64;
        let top = top.clamp(least, most);
        self.random.i64(least.midpoint(top).min(top.saturating_sub(1).max(least))..=top)
    }

    fn length(&mut self, least: Option<usize>, most: Option<usize>) -> usize {
        const LONGEST: usize = 100_000;
        let least = least.unwrap_or(0).min(LONGEST);
        self.size(least as i64, most.unwrap_or(least + USUAL_LENGTH).min(LONGEST) as i64) as usize
    }

    fn value(&mut self, ty: &Type, rules: &Constraints) -> Value {
        let length = self.length(rules.min_length, rules.max_length);
        // A board is mostly empty, with a density of its own; a large alphabet on a grid names its parts.
        let mut symbols: Vec<char> = rules.alphabet.as_deref().unwrap_or(LETTERS).chars().collect();
        symbols.truncate(if rules.square { length.max(3) } else { usize::MAX });
        let density = symbols.contains(&'.').then(|| 0.02 + 0.28 * self.random.f64());
        let width = rules.rectangular.then(|| self.length(rules.min_item_length, rules.max_item_length));
        let style = Style { rules, symbols, density, side: rules.square.then_some(length).or(width) };
        match ty.item() {
            None if ty.is_number() => {
                let (least, most) = range(ty, rules);
                Value::Int(if least < 0 { self.number(least, most) } else { self.size(least, most) })
            }
            None => self.item(ty, length, &style),
            Some(item) => {
                let mut items = indexmap::IndexSet::new();
                let draw = |_| {
                    let inner = style.side.unwrap_or_else(|| self.length(rules.min_item_length, rules.max_item_length));
                    self.item(item, inner, &style)
                };
                let mut list: Vec<Value> = (0..20 * length + 20)
                    .map(draw)
                    .filter(|item| !rules.distinct || items.insert(item.clone()))
                    .take(length)
                    .collect();
                if rules.sorted {
                    list.sort_unstable();
                }
                Value::List(list.into())
            }
        }
    }

    fn item(&mut self, ty: &Type, length: usize, style: &Style) -> Value {
        match (ty.item(), ty) {
            (Some(item), _) => {
                let draw = |_| {
                    let inner = self.length(None, None);
                    self.item(item, inner, style)
                };
                (0..length).map(draw).collect()
            }
            (None, Type::Bool) => Value::Bool(self.random.bool()),
            (None, Type::String) => {
                let symbol = |_| match style.density {
                    Some(density) if self.random.f64() > density => Some('.'),
                    Some(_) => self
                        .random
                        .choice(style.symbols.iter().copied().filter(|&symbol| symbol != '.').collect::<Vec<_>>())
                        .or(Some('.')),
                    None => self.random.choice(&style.symbols).copied(),
                };
                Value::text((0..length).filter_map(symbol).collect::<String>())
            }
            (None, scalar) => {
                let (least, most) = range(scalar, style.rules);
                Value::Int(self.number(least, most))
            }
        }
    }

    /// Often small, so that numbers collide, and now and then at a bound.
    fn number(&mut self, least: i64, most: i64) -> i64 {
        let near_zero = 0.clamp(least, most);
        match self.random.f64() {
            luck if luck < 0.04 * self.scale => {
                if self.random.bool() {
                    least
                } else {
                    most
                }
            }
            luck if luck < self.scale => self.random.i64(least..=most),
            _ => self.random.i64(
                near_zero.saturating_sub(USUAL_RANGE).max(least)..=near_zero.saturating_add(USUAL_RANGE).min(most),
            ),
        }
    }

    /// Queens put down at random nearly always attack each other, so most boards take theirs from a solution.
    fn plant(&mut self, spec: &SolverSpec, input: &mut [Value]) {
        const LARGEST: usize = 20;
        let Ok(drawn) = spec.puzzle(input) else { return };
        let size = drawn.size;
        if drawn.given.is_empty() || spec.pieces_input.is_some() || size > LARGEST || self.random.f64() < 0.1 {
            return;
        }
        let anchor = Square { row: self.random.usize(..size), column: self.random.usize(..size) };
        let anchored = Puzzle { given: vec![anchor], ..drawn };
        let Some(mut columns) = RowSearch::new(&anchored).first() else { return };
        let kept = if spec.goal == Goal::Valid { 1.0 } else { 0.1 + 0.3 * self.random.f64() };
        if spec.goal == Goal::Valid && self.random.f64() < 0.3 {
            columns.swap(anchor.row, self.random.usize(..size));
        }
        let draw_row = |(row, &queen): (usize, &usize)| {
            let is_kept = row == anchor.row || self.random.f64() < kept;
            let symbol = |column| {
                if anchored.blocked.contains(&Square { row, column }) {
                    '#'
                } else if is_kept && column == queen {
                    'Q'
                } else {
                    '.'
                }
            };
            Value::text((0..size).map(symbol).collect::<String>())
        };
        input[spec.board_input] = columns.iter().enumerate().map(draw_row).collect();
    }
}

/// What all items of one input share.
struct Style<'a> {
    rules: &'a Constraints,
    symbols: Vec<char>,
    /// How often a character is not a dot.
    density: Option<f64>,
    /// The length of every row.
    side: Option<usize>,
}

fn range(scalar: &Type, rules: &Constraints) -> (i64, i64) {
    let least = rules.min.unwrap_or(rules.max.unwrap_or(0).saturating_sub(USUAL_RANGE).min(0));
    let most = rules.max.unwrap_or(least.max(0).saturating_add(USUAL_RANGE));
    let fit = |number: i64| if *scalar == Type::Int { number.clamp(i32::MIN.into(), i32::MAX.into()) } else { number };
    (fit(least), fit(most))
}
