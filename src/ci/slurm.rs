//! A Slurm job array with a task for each shard, and the job that merges them.

use std::path::Path;

use minijinja::context;

use super::{Assignment, File, Setup, template};
use crate::class::Roster;
use crate::error::Result;

const FOLDER: &str = "judge-slurm";
const SCRIPTS: [(&str, &str); 3] = [
    ("submit", include_str!("templates/submit.jinja")),
    ("grade.sbatch", include_str!("templates/grade.sbatch.jinja")),
    ("merge.sbatch", include_str!("templates/merge.sbatch.jinja")),
];

pub struct SlurmOptions<'a> {
    pub submissions: &'a Path,
    pub roster: Option<&'a Path>,
    pub min_score: Option<f64>,
    pub shards: u16,
}

pub fn slurm(assignment: &Assignment, options: &SlurmOptions) -> Result<Setup> {
    options.roster.map(Roster::read).transpose()?;
    let shown = |path: &Path| path.display().to_string();
    let variables = context! {
        folder => FOLDER,
        shards => options.shards,
        submissions => shown(options.submissions),
        roster => options.roster.map(shown),
        min_score => options.min_score.map(|percent| percent.to_string()),
        catalogue => assignment.catalog.folder().map(shown),
        problem_options => assignment.problem_options(),
    };
    let script = |(name, text)| File::program(format!("{FOLDER}/{name}"), template::render(text, &variables));
    let mut files = Vec::from(SCRIPTS.map(script));
    // A cluster's toolchains are its administrators' to install.
    files.extend(assignment.tools(FOLDER, &[], None)?);
    Ok(Setup { files, next: format!("{FOLDER}/submit") })
}
