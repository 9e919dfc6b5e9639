use clap::Args;
use colored::Colorize;
use serde_json::json;

use super::{Exit, Global, console, typed};
use crate::authoring::{self, Added, Addition, NewCases};
use crate::error::{Error, Result};
use crate::model::{Points, Problem, Scoring, Verdict};
use crate::report::terminal::Page;
use crate::text;

/// Append cases to a problem, with answers from its reference
#[derive(Args)]
#[command(after_help = "Example:\n  judge add n-queens -i n=10 --group large --widen")]
pub struct Add {
    /// The problem's id, as `judge list` shows it
    problem: String,
    /// An input, as a TOML value, as a,b,c for a list, or as @FILE
    #[arg(short, long = "input", value_name = "NAME=VALUE")]
    inputs: Vec<String>,
    /// The answer, which is checked against the reference
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
    expected: Option<String>,
    /// Draw this many inputs at random
    #[arg(long, value_name = "K", conflicts_with_all = ["inputs", "expected", "widen"], value_parser = clap::value_parser!(u32).range(1..=10_000))]
    random: Option<u32>,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// The group that the cases join
    #[arg(long, value_name = "G")]
    group: Option<String>,
    /// The new case's id [default: made up]
    #[arg(long)]
    id: Option<String>,
    /// Change a constraint that the input breaks, and time the accepted solutions on it
    #[arg(long)]
    widen: bool,
}

impl Add {
    pub(super) fn run(self, global: &Global) -> Result<Exit> {
        let catalog = global.catalog()?;
        let cases = match self.random {
            Some(count) => NewCases::Random { count: count as usize, seed: self.seed },
            None => self.typed_case(&catalog.draft(&self.problem, None, None)?)?,
        };
        let addition = Addition { cases, group: self.group.as_deref(), id: self.id.as_deref(), widen: self.widen };
        let added = authoring::add(&catalog, &self.problem, &global.runner()?, &addition)?;
        let (group, cases) = (&added.problem.groups[added.group], added.problem.cases_in(added.group).len());
        let each = (group.scoring == Scoring::Each).then(|| Points::earned([group.share(1, cases)]));
        if global.json {
            let Added { ids, widened, timings, .. } = &added;
            console::print_json(
                &json!({"added": ids, "group": group.name, "cases": cases, "points_each": each, "widened": widened, "timings": timings}),
            )?;
            return Ok(Exit::Done);
        }
        let mut page = console::page();
        page.say(0, &format!("Added {} to {}.", text::clip(&added.ids.join(", "), 300), self.problem));
        let worth = each.map_or(format!("{} points if all pass", group.points), |each| format!("{each} points each"));
        page.say(0, &format!("The group `{}` now has {}, worth {worth}.", group.name, text::counted(cases, "case")));
        for change in &added.widened {
            page.say(0, &format!("Widened {change}."));
        }
        timings(&mut page, &added);
        console::print(page)?;
        Ok(Exit::Done)
    }

    fn typed_case(&self, problem: &Problem) -> Result<NewCases> {
        let returns = &problem.interface.returns;
        let input = typed::input(problem, &self.inputs)?;
        let expected = self.expected.as_deref().map(|typed| typed::value(typed, returns)).transpose();
        let expected = expected.map_err(|cause| Error::Usage(format!("--expected must be {returns}: {cause}")))?;
        Ok(NewCases::Typed { input, expected })
    }
}

fn timings(page: &mut Page, added: &Added) {
    let runs = || added.timings.iter().filter_map(|report| Some((report.submission.as_ref()?, report.cases.first()?)));
    if runs().next().is_none() {
        return;
    }
    page.section("The accepted solutions on the new case");
    let rows = runs().map(|(submission, case)| {
        let time = format!("{:.2} s of {} s", case.time.unwrap_or_default(), submission.time_limit);
        vec![crate::report::terminal::badge(case.verdict), time.normal(), submission.file.normal()]
    });
    page.table(2, &rows.collect::<Vec<_>>());
    if runs().any(|(submission, case)| {
        case.verdict != Verdict::Accepted || case.time > Some(authoring::TIME_SHARE * submission.time_limit)
    }) {
        let advice = "`judge verify` will object to a solution that fails or needs over half its time. Raise [limits] time, \
            or move that solution to solutions/time_limit/ if this case is meant to stop it.";
        page.styled(0, advice, |text| text.yellow());
    }
}
