//! Appends cases to a problem.

use std::collections::HashSet;

use super::{Edited, Editing, layout, verify};
use crate::answer::Output;
use crate::catalog::{self, Catalog};
use crate::error::{Error, Result};
use crate::execution::Runner;
use crate::grading::{self, Detail, Examiner, Expected, Target};
use crate::inputs::Generator;
use crate::model::{Answer, Case, Compare, Problem, ProblemReport, Reference, Value, Verdict};
use crate::text;

/// A longer answer of the built-in solver is left to be computed.
const MAX_STORED_CHARACTERS: usize = 2000;
/// Draws spent on each random case, looking for a new input whose answer is not trivial.
const DRAWS: usize = 40;

pub enum NewCases {
    Typed { input: Vec<Value>, expected: Option<Value> },
    Random { count: usize, seed: u64 },
}

pub struct Addition<'a> {
    pub cases: NewCases,
    pub group: Option<&'a str>,
    pub id: Option<&'a str>,
    pub widen: bool,
}

pub struct Added {
    /// With the new cases in it.
    pub problem: Problem,
    pub ids: Vec<String>,
    pub group: usize,
    /// The constraints that were changed.
    pub widened: Vec<String>,
    /// How each accepted solution did on the new case, after widening.
    pub timings: Vec<ProblemReport>,
}

pub fn add(catalog: &Catalog, id: &str, runner: &Runner, addition: &Addition) -> Result<Added> {
    let editing = Editing::start(catalog, id)?;
    let mut problem = catalog.draft(id, None, None)?;
    let group = chosen_group(&problem, addition.group)?;
    let mut definition = editing.open(&catalog::definition_path(id))?;
    let mut widened = Vec::new();
    let cases = match &addition.cases {
        &NewCases::Random { count, seed } => random_cases(&Examiner::new(&problem, runner), count, seed)?,
        NewCases::Typed { input, expected } => {
            if let Some(case) = problem.cases.iter().find(|case| case.input.values() == input) {
                return Err(Error::Usage(format!(
                    "the case `{}` has this input already; edit that case, or give another input",
                    case.id
                )));
            }
            if let Err(broken) = problem.interface.check_constraints(input) {
                if !addition.widen {
                    return Err(Error::Usage(format!("{broken}; add --widen to change the constraint too")));
                }
                widened = widen(&problem, input, &mut definition)?;
                problem = catalog.draft(id, Some(&definition.text), None)?;
            }
            vec![typed_case(&Examiner::new(&problem, runner), input.clone(), expected.clone())?]
        }
    };
    let mut file = editing.open(&catalog::cases_path(id))?;
    file.text.extend((!file.text.ends_with('\n')).then_some('\n'));
    let mut taken: HashSet<String> = problem.cases.iter().map(|case| case.id.to_lowercase()).collect();
    let mut ids = Vec::new();
    for (input, expected) in cases {
        let id = case_id(&problem, &input, addition, &mut taken)?;
        file.text += &layout::case(&problem, &Case { id: id.clone(), group, input: input.into(), expected });
        ids.push(id);
    }
    file.check_size()?;
    let problem = catalog.draft(id, Some(&definition.text), Some(&file.text))?;
    // In this order, a crash between the two leaves a problem that still loads.
    if !widened.is_empty() {
        definition.save()?;
    }
    file.save()?;
    drop(editing);
    let timed = problem.cases.iter().find(|case| !widened.is_empty() && ids.contains(&case.id));
    let timings =
        timed.map(|case| verify::time_accepted(catalog, &Examiner::new(&problem, runner), case)).transpose()?;
    Ok(Added { timings: timings.unwrap_or_default(), problem, ids, group, widened })
}

fn chosen_group(problem: &Problem, name: Option<&str>) -> Result<usize> {
    let names = || problem.groups.iter().map(|group| group.name.as_str());
    match name {
        Some(name) => {
            names().position(|known| known == name).ok_or_else(|| Error::Usage(text::unknown("group", name, names())))
        }
        None if problem.groups.len() == 1 => Ok(0),
        None => Err(Error::Usage(format!(
            "which group is the case for? Add --group with one of: {}",
            names().collect::<Vec<_>>().join(", ")
        ))),
    }
}

fn widen(problem: &Problem, input: &[Value], definition: &mut Edited) -> Result<Vec<String>> {
    let mut document = layout::parse(&definition.text)?;
    let mut changes = Vec::new();
    for ((table, declared), value) in
        layout::tables(&mut document, "inputs").into_iter().zip(&problem.interface.inputs).zip(input)
    {
        for (key, bound) in
            declared.constraints.violations(&declared.name, value).into_iter().filter_map(|broken| broken.bound)
        {
            layout::change(table, key, &Value::Int(bound));
            changes.push(format!("{}: {key} = {bound}", declared.name));
        }
    }
    definition.text = document.to_string();
    Ok(changes)
}

type NewCase = (Vec<Value>, Option<Value>);

fn typed_case(examiner: &Examiner, input: Vec<Value>, expected: Option<Value>) -> Result<NewCase> {
    let problem = examiner.problem;
    if matches!(problem.reference, Reference::Stored) {
        let missing =
            || Error::Usage(format!("{} has no reference to compute the answer; give it with --expected", problem.id));
        return Ok((input, Some(expected.ok_or_else(missing)?)));
    }
    let right = examiner.expected(Target::typed(problem, input.clone())?);
    let Some(expected) = expected else { return Ok((input, answer_to_store(problem, &right)?)) };
    match right.check(Output::returned(&expected.to_string()), Detail::default(), &|_| {})? {
        result if result.verdict == Verdict::Accepted => Ok((input, Some(expected))),
        result => Err(Error::Usage(format!(
            "--expected is not the reference's answer ({}); leave it out to store the reference's",
            result.message.unwrap_or_default()
        ))),
    }
}

fn answer_to_store(problem: &Problem, right: &Expected) -> Result<Option<Value>> {
    let answer = right.computed(&|_| {})?;
    grading::check_deliverable(answer)?;
    let is_long = match answer {
        Answer::Boards { size, boards } => boards.len() * size * (size + 4) > MAX_STORED_CHARACTERS,
        Answer::Value(value) => problem.compare == Compare::Any || value.to_string().len() > MAX_STORED_CHARACTERS,
    };
    Ok((!is_long || problem.solver().is_none()).then(|| answer.to_value()))
}

fn random_cases(examiner: &Examiner, count: usize, seed: u64) -> Result<Vec<NewCase>> {
    let problem = examiner.problem;
    let mut generator = Generator::new(examiner, seed);
    let mut seen: HashSet<Vec<Value>> = problem.cases.iter().map(|case| case.input.values().to_vec()).collect();
    let mut cases = Vec::new();
    for index in 0..count {
        let mut found = None;
        for draw in 0..DRAWS {
            let spread = (index + 1) as f64 / count as f64;
            let input = generator.draw(if draw < DRAWS / 2 {
                0.4 + 0.6 * spread
            } else {
                (DRAWS - draw) as f64 / (DRAWS / 2) as f64
            })?;
            if !seen.contains(&input) {
                let answer = answer_to_store(problem, &examiner.expected(Target::Typed(input.clone().into())))?;
                // One case in five takes what comes, so that empty answers are tested too.
                let will_do = index % 5 == 4 || !answer.as_ref().is_some_and(is_trivial);
                found = Some((input, answer));
                if will_do {
                    break;
                }
            }
        }
        let too_few = || {
            Error::Usage(format!(
                "only {} could be found within the constraints; ask for fewer, or widen them",
                text::counted(index, "new input")
            ))
        };
        let (input, answer) = found.ok_or_else(too_few)?;
        seen.insert(input.clone());
        cases.push((input, answer));
    }
    Ok(cases)
}

fn is_trivial(answer: &Value) -> bool {
    matches!(answer.to_string().as_str(), "0" | "-1" | "false" | "[]" | "\"\"")
}

fn case_id(problem: &Problem, input: &[Value], addition: &Addition, taken: &mut HashSet<String>) -> Result<String> {
    let stem = match (addition.id, &addition.cases, input) {
        (Some(id), ..) if !catalog::is_id(id) => return Err(Error::Usage(catalog::ID_RULE.to_owned())),
        (Some(id), NewCases::Typed { .. }, _) if taken.contains(&id.to_lowercase()) => {
            return Err(Error::Usage(format!("there is already a case `{id}`; choose another --id")));
        }
        (Some(id), NewCases::Typed { .. }, _) => return Ok(id.to_owned()),
        (Some(id), ..) => id.to_owned(),
        (_, _, [Value::Int(number)])
            if taken.insert(format!("{}{number}", problem.interface.inputs[0].name).to_lowercase()) =>
        {
            return Ok(format!("{}{number}", problem.interface.inputs[0].name));
        }
        (_, NewCases::Random { .. }, _) => "random".to_owned(),
        _ => "case".to_owned(),
    };
    Ok((1..).map(|number| format!("{stem}-{number}")).find(|id| taken.insert(id.to_lowercase())).unwrap_or(stem))
}
