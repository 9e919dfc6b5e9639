//! `problems/<id>/problem.toml`. The comments on the fields are also the help that editors show.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Catalog;
use super::spanned::Spanned;
use super::toml_file::TomlFile;
use crate::board::{Piece, Rules};
use crate::error::Result;
use crate::model::{
    Checker, Compare, Constraints, Difficulty, Goal, Input, Interface, Limits, Problem, ProgramFile, Reference,
    SolverSpec, Type,
};
use crate::prose::without_comments;
use crate::text;

const MAX_SECONDS: f64 = 600.0;
const MEMORY_MIB: std::ops::RangeInclusive<u64> = 16..=65536;

/// The definition of a problem.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ProblemFile {
    /// The version of this file's format.
    format: Option<Spanned<u32>>,
    title: String,
    difficulty: Option<Difficulty>,
    #[serde(default)]
    tags: Vec<String>,
    /// Other names that `judge list` finds the problem by.
    #[serde(default)]
    aliases: Vec<String>,
    /// Hints for `judge show --hint`, each giving away more than the one before.
    #[serde(default)]
    hints: Vec<String>,
    /// The id of the problem to suggest after a pass.
    next: Option<String>,
    /// The function that a solution defines, in camelCase.
    function: Spanned<String>,
    /// The type of the answer.
    returns: Spanned<Type>,
    compare: Option<Spanned<Compare>>,
    /// The function's parameters, in order.
    inputs: Spanned<Vec<Spanned<InputEntry>>>,
    limits: Option<LimitsEntry>,
    /// What computes the right answers. Optional when every case has `expected`.
    reference: Option<Spanned<ReferenceEntry>>,
    /// A program that judges outputs, where several answers are right.
    checker: Option<CheckerEntry>,
    /// A program that makes inputs, where the constraints cannot describe them.
    generator: Option<ProgramEntry>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table")]
struct ProgramEntry {
    /// A source file, relative to the problem's folder.
    program: Spanned<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table")]
struct CheckerEntry {
    /// A source file, relative to the problem's folder.
    program: Spanned<String>,
    /// Whether the judge reads the output, and hands the checker the answer and the input as JSON.
    #[serde(default)]
    parsed: bool,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table")]
struct InputEntry {
    name: Spanned<String>,
    #[serde(rename = "type")]
    ty: Type,
    /// The least value of every number in the input.
    min: Option<Spanned<i64>>,
    /// The greatest value of every number in the input.
    max: Option<Spanned<i64>>,
    /// The least length of the list or string.
    min_length: Option<Spanned<usize>>,
    /// The greatest length of the list or string.
    max_length: Option<Spanned<usize>>,
    /// The least length of each list or string inside the list.
    min_item_length: Option<Spanned<usize>>,
    /// The greatest length of each list or string inside the list.
    max_item_length: Option<Spanned<usize>>,
    /// Whether each row is as long as there are rows.
    square: Option<Spanned<bool>>,
    /// Whether all rows have one length.
    rectangular: Option<Spanned<bool>>,
    /// The characters that strings may hold.
    alphabet: Option<Spanned<String>>,
    /// Whether the items of the list all differ.
    distinct: Option<Spanned<bool>>,
    /// Whether no item of the list is less than the one before it.
    sorted: Option<Spanned<bool>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table")]
struct LimitsEntry {
    /// CPU seconds for one case; 2 by default.
    time: Option<Spanned<f64>>,
    /// MiB; 256 by default.
    memory: Option<Spanned<u64>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table")]
struct ReferenceEntry {
    /// A solution that computes the right answers, relative to the problem's folder.
    program: Option<Spanned<String>>,
    /// What the built-in solver computes.
    goal: Option<Spanned<Goal>>,
    /// The piece attacks as all of these do; ["queen"] by default.
    moves: Option<Spanned<Vec<Piece>>>,
    /// Whether the edges of the board join, as on a torus.
    wrap: Option<bool>,
    /// The input that gives the board; the first by default.
    board: Option<Spanned<String>>,
    /// The input that says how many pieces to place; one in each row by default.
    pieces: Option<Spanned<String>>,
}

/// The problem, still without groups and cases.
pub fn load(catalog: &Catalog, id: &str, source: &TomlFile) -> Result<Problem> {
    let file: ProblemFile = source.parse()?;
    source.check_format(&file.format);
    check_identifier(source, &file.function);
    let entries = file.inputs.get_ref();
    if entries.is_empty() {
        source.fault(file.inputs.span(), "a problem needs at least one input");
    }
    let mut inputs: Vec<Input> = Vec::new();
    for entry in entries.iter().map(Spanned::get_ref) {
        check_identifier(source, &entry.name);
        if inputs.iter().any(|input| input.name == *entry.name.get_ref()) {
            source.fault(entry.name.span(), format!("there is already an input called `{}`", entry.name));
        }
        inputs.push(Input {
            name: entry.name.to_string(),
            ty: entry.ty.clone(),
            constraints: constraints(source, entry),
        });
    }
    source.finish(())?;
    let program = |path| program_file(catalog, id, source, path);
    let reference = match file.reference.as_ref().map(|entry| (entry, entry.get_ref())) {
        None => Reference::Stored,
        Some((
            _,
            ReferenceEntry { program: Some(path), goal: None, moves: None, wrap: None, board: None, pieces: None },
        )) => Reference::Program(program(path)?),
        Some((entry, _)) => reference(source, entry, &inputs, &file.returns),
    };
    let goal = if let Reference::Solver(spec) = &reference { Some(spec.goal) } else { None };
    let compare = compare(source, &file, goal);
    let checker = match &file.checker {
        Some(entry) if entry.parsed => Checker::ParsedProgram(program(&entry.program)?),
        Some(entry) => Checker::Program(program(&entry.program)?),
        None => Checker::built_in(goal, file.returns.get_ref(), compare),
    };
    source.finish(Problem {
        id: id.to_owned(),
        catalogue: catalog.name(),
        checker,
        generator: file.generator.as_ref().map(|entry| program(&entry.program)).transpose()?,
        compare,
        limits: limits(source, file.limits),
        title: file.title,
        difficulty: file.difficulty,
        tags: file.tags,
        aliases: file.aliases,
        hints: file.hints.iter().map(|hint| without_comments(hint)).collect(),
        next: file.next,
        interface: Interface { function: file.function.into_inner(), inputs, returns: file.returns.into_inner() },
        reference,
        groups: Vec::new(),
        cases: Vec::new(),
        digest: Default::default(),
    })
}

fn program_file(catalog: &Catalog, id: &str, source: &TomlFile, key: &Spanned<String>) -> Result<ProgramFile> {
    let path = key.get_ref().trim_start_matches("./").replace('\\', "/");
    let text = catalog.problem_text(id, &path)?;
    if text.is_none() {
        source.fault(key.span(), format!("there is no such file inside problems/{id}"));
    }
    Ok(ProgramFile { path, text: text.unwrap_or_default() })
}

fn check_identifier(source: &TomlFile, name: &Spanned<String>) {
    let text = name.get_ref();
    if !text.starts_with(|c: char| c.is_ascii_alphabetic())
        || !text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    {
        source.fault(
            name.span(),
            "this name goes into code: start it with a letter, and use only letters, digits and `_`",
        );
    }
}

fn constraints(source: &TomlFile, entry: &InputEntry) -> Constraints {
    let ty = &entry.ty;
    let has_rows = ty.item().is_some_and(Type::has_length);
    fn only_if<T: Clone>(source: &TomlFile, key: &Option<Spanned<T>>, fits: bool, needs: &str) -> Option<T> {
        let key = key.as_ref()?;
        if !fits {
            source.fault(key.span(), format!("this constraint is only for {needs}"));
        }
        Some(key.get_ref().clone())
    }
    fn bounds<T: Clone + Ord>(
        source: &TomlFile,
        keys: [&Option<Spanned<T>>; 2],
        fits: bool,
        needs: &str,
    ) -> [Option<T>; 2] {
        if let [Some(min), Some(max)] = keys
            && min.get_ref() > max.get_ref()
        {
            source.fault(max.span(), "the maximum is below the minimum");
        }
        keys.map(|key| only_if(source, key, fits, needs))
    }
    let rows = "lists of lists or of strings";
    let [min, max] = bounds(
        source,
        [&entry.min, &entry.max],
        ty.innermost().is_number(),
        "numbers; lengths have min_length and max_length",
    );
    let [min_length, max_length] =
        bounds(source, [&entry.min_length, &entry.max_length], ty.has_length(), "lists and strings");
    let [min_item_length, max_item_length] =
        bounds(source, [&entry.min_item_length, &entry.max_item_length], has_rows, rows);
    Constraints {
        min,
        max,
        min_length,
        max_length,
        min_item_length,
        max_item_length,
        square: only_if(source, &entry.square, has_rows, rows).unwrap_or(false),
        alphabet: only_if(source, &entry.alphabet, *ty.innermost() == Type::String, "strings"),
        distinct: only_if(source, &entry.distinct, ty.depth() > 0, "lists").unwrap_or(false),
        rectangular: only_if(source, &entry.rectangular, has_rows, rows).unwrap_or(false),
        sorted: only_if(source, &entry.sorted, ty.depth() > 0, "lists").unwrap_or(false),
    }
}

fn limits(source: &TomlFile, entry: Option<LimitsEntry>) -> Limits {
    let mut limits = Limits::default();
    let Some(entry) = entry else { return limits };
    if let Some(time) = entry.time {
        limits.time = *time.get_ref();
        if !(0.01..=MAX_SECONDS).contains(&limits.time) {
            source.fault(time.span(), format!("the time limit is in seconds, from 0.01 to {MAX_SECONDS}"));
        }
    }
    if let Some(memory) = entry.memory {
        limits.memory = *memory.get_ref();
        if !MEMORY_MIB.contains(&limits.memory) {
            source.fault(
                memory.span(),
                format!("the memory limit is in MiB, from {} to {}", MEMORY_MIB.start(), MEMORY_MIB.end()),
            );
        }
    }
    limits
}

fn compare(source: &TomlFile, file: &ProblemFile, goal: Option<Goal>) -> Compare {
    let compare = file.compare.as_ref().map_or(Compare::Exact, |compare| *compare.get_ref());
    let span = file.compare.as_ref().map_or(file.returns.span(), Spanned::span);
    let depth = file.returns.get_ref().depth();
    let fault = match compare {
        Compare::Unordered if depth < 1 => "`unordered` needs an answer that is a list",
        Compare::UnorderedNested if depth < 2 => "`unordered-nested` needs an answer that is a list of lists",
        Compare::UnorderedNested if goal == Some(Goal::List) => {
            "the rows of a board keep their order, or any board would pass; use `unordered`"
        }
        Compare::Any if file.checker.is_some() => return compare,
        _ if file.checker.is_some() => "a [checker] needs compare = \"any\"",
        Compare::Any if goal != Some(Goal::Any) => "`any` needs goal = \"any\" in [reference], or a [checker] program",
        Compare::Exact | Compare::Unordered if goal == Some(Goal::Any) => "goal = \"any\" needs compare = \"any\"",
        _ => return compare,
    };
    source.fault(span, fault);
    compare
}

fn reference(
    source: &TomlFile,
    spanned: &Spanned<ReferenceEntry>,
    inputs: &[Input],
    returns: &Spanned<Type>,
) -> Reference {
    let entry = spanned.get_ref();
    let (Some(goal_key), None) = (&entry.goal, &entry.program) else {
        source.fault(spanned.span(), "[reference] needs either `goal` and the solver's other keys, or `program` alone");
        return Reference::Stored;
    };
    let goal = *goal_key.get_ref();
    let listed = |types: &[Type]| types.iter().map(Type::to_string).collect::<Vec<_>>().join(" or ");
    if !goal.answer_types().contains(returns.get_ref()) {
        source.fault(returns.span(), format!("the reference's goal gives {}", listed(&goal.answer_types())));
    }
    let input = |key: Option<&Spanned<String>>, types: &[Type]| {
        let span = key.map_or(goal_key.span(), Spanned::span);
        let name = key.map_or(&inputs[0].name, Spanned::get_ref);
        let position = inputs.iter().position(|input| input.name == *name);
        match position {
            None => source.fault(span, text::unknown("input", name, inputs.iter().map(|input| &*input.name))),
            Some(position) if !types.contains(&inputs[position].ty) => {
                source.fault(span, format!("the solver needs the input `{name}` to be {}", listed(types)))
            }
            Some(_) => {}
        }
        position.unwrap_or(0)
    };
    let board_input = input(entry.board.as_ref(), &goal.board_types());
    let pieces_input = entry.pieces.as_ref().map(|key| input(Some(key), &[Type::Int]));
    let moves = entry.moves.as_ref().map_or(vec![Piece::Queen], |moves| moves.get_ref().clone());
    let rules = Rules { moves, wrap: entry.wrap.unwrap_or(false) };
    match (&entry.pieces, &entry.moves) {
        (Some(pieces), _) if goal != Goal::Count => {
            source.fault(pieces.span(), "`pieces` works only with goal = \"count\"")
        }
        (_, Some(moves)) if rules.moves.is_empty() => source.fault(moves.span(), "name at least one piece"),
        (None, Some(moves)) if !rules.attack_along_rows() => source.fault(
            moves.span(),
            "these pieces can share a row, so name the input that says how many to place: pieces = \"k\"",
        ),
        _ => {}
    }
    Reference::Solver(SolverSpec { rules, goal, board_input, pieces_input })
}
