//! Turns the results of cases into a report: applies `requires`, adds up points, and hides what is hidden.

use std::convert::Infallible;

use super::Detail;
use super::input::Target;
use crate::model::{Case, CaseResult, FORMAT, Group, GroupResult, Points, Problem, ProblemReport, Verdict};

/// A verdict with no score.
pub fn single_case_report(problem: &Problem, target: &Target, result: CaseResult) -> ProblemReport {
    let result = match target {
        Target::Stored(case) => labelled(problem, case, result, Detail { reveal: true, all: false }),
        Target::Typed(input) => {
            CaseResult { id: "input".to_owned(), input: problem.interface.named(input.values()), ..result }
        }
    };
    report(problem, Vec::new(), vec![result])
}

/// The verdict on several cases, with no score.
pub fn unscored_report(problem: &Problem, cases: Vec<CaseResult>) -> ProblemReport {
    report(problem, Vec::new(), cases)
}

/// Scores the groups that `counts` keeps. `judge_group` is asked for the results of each one that is not skipped.
pub fn scored_report<E>(
    problem: &Problem,
    detail: Detail,
    counts: impl Fn(&Group) -> bool,
    mut judge_group: impl FnMut(usize) -> Result<Vec<CaseResult>, E>,
) -> Result<ProblemReport, E> {
    let mut is_unfinished = false;
    let mut passed_groups = vec![true; problem.groups.len()];
    let (mut groups, mut cases, mut shares) = (Vec::new(), Vec::new(), Vec::new());
    for (position, group) in problem.groups.iter().enumerate().filter(|(_, group)| counts(group)) {
        let members = problem.cases_in(position);
        let results = match group.requires.iter().find(|&&required| !passed_groups[required]) {
            None => judge_group(position)?,
            Some(&required) => {
                let reason = format!("the group `{}` must pass first", problem.groups[required].name);
                vec![CaseResult::with_message(Verdict::Skipped, reason); members.len()]
            }
        };
        is_unfinished |= members.is_empty() && group.points > Points::ZERO;
        let passed = results.iter().filter(|result| result.verdict == Verdict::Accepted).count();
        passed_groups[position] = passed == members.len();
        let share = group.share(passed, members.len());
        shares.push(share);
        groups.push(GroupResult {
            name: group.name.clone(),
            scoring: group.scoring,
            hidden: group.hidden,
            passed,
            cases: members.len(),
            score: results.iter().all(|result| result.verdict != Verdict::JudgeError).then(|| Points::earned([share])),
            max_score: group.points,
        });
        cases.extend(members.iter().zip(results).map(|(case, result)| labelled(problem, case, result, detail)));
    }
    let max_score = Some(groups.iter().map(|group| group.max_score).sum());
    let mut report = report(problem, groups, cases);
    if is_unfinished {
        report.verdict = Verdict::JudgeError;
        report.message =
            Some(format!("a group of {} has points but no case to earn them; `judge verify` names it", problem.id));
    }
    Ok(ProblemReport {
        score: (report.verdict != Verdict::JudgeError).then(|| Points::earned(shares)),
        max_score,
        ..report
    })
}

/// The report on a submission of which no case could be tried.
pub fn unjudged_report(problem: &Problem, detail: Detail, verdict: Verdict, message: String) -> ProblemReport {
    let untried = |group| {
        Ok::<_, Infallible>(vec![CaseResult { verdict, ..CaseResult::default() }; problem.cases_in(group).len()])
    };
    let Ok(report) = scored_report(problem, detail, |_| true, untried);
    ProblemReport { message: Some(message), ..report }
}

/// The result as reports show it, which for a hidden case is only its verdict.
pub fn labelled(problem: &Problem, case: &Case, result: CaseResult, detail: Detail) -> CaseResult {
    let group = &problem.groups[case.group];
    if group.hidden && !detail.reveal {
        return result.hidden(&group.name, problem.index_in_group(case));
    }
    let input = if result.verdict == Verdict::Skipped {
        Default::default()
    } else {
        problem.interface.named(case.input.values())
    };
    CaseResult { id: case.id.clone(), group: Some(group.name.clone()), input, ..result }
}

fn report(problem: &Problem, groups: Vec<GroupResult>, cases: Vec<CaseResult>) -> ProblemReport {
    let verdicts = || cases.iter().map(|case| case.verdict);
    let verdict =
        verdicts().find(|&verdict| verdict == Verdict::JudgeError).or(verdicts().find(|verdict| verdict.is_failure()));
    ProblemReport {
        format: FORMAT,
        problem: problem.id.clone(),
        catalogue: problem.catalogue.clone(),
        digest: problem.digest(),
        verdict: verdict.or(verdicts().next()).unwrap_or(Verdict::Accepted),
        score: None,
        max_score: None,
        message: None,
        submission: None,
        notes: Vec::new(),
        groups,
        cases,
        code: Vec::new(),
    }
}
