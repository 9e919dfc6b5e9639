//! Finds problems by words, tags and difficulty.

use rayon::prelude::*;

use super::Catalog;
use crate::error::{Error, Result};
use crate::model::{Difficulty, Problem};

#[derive(Default)]
pub struct Query {
    pub words: Vec<String>,
    pub tags: Vec<String>,
    pub difficulty: Option<Difficulty>,
}

impl Catalog {
    /// The problems that match, those with the words in their names first; and the errors of those that do not load.
    pub(crate) fn search(&self, query: &Query) -> Result<(Vec<Problem>, Vec<Error>)> {
        let words: Vec<String> =
            query.words.iter().flat_map(|words| words.split_whitespace()).map(str::to_lowercase).collect();
        let ranked = |id: &String| {
            let problem = self.problem(id)?;
            let has_tag = |tag: &String| problem.tags.iter().any(|own| own.eq_ignore_ascii_case(tag));
            if !query.tags.iter().all(has_tag)
                || query.difficulty.is_some_and(|level| problem.difficulty != Some(level))
            {
                return Ok(None);
            }
            let mut text = format!(
                "{id} {} {} {} {}",
                id.replace('-', ""),
                problem.title,
                problem.aliases.join(" "),
                problem.tags.join(" ")
            )
            .to_lowercase();
            let holds_all = |text: &str| words.iter().all(|word| text.contains(word));
            if holds_all(&text) {
                return Ok(Some((0, problem)));
            }
            text += &self.statement(id)?.unwrap_or_default().to_lowercase();
            Ok(holds_all(&text).then_some((1, problem)))
        };
        let (mut found, mut errors) = (Vec::new(), Vec::new());
        for loaded in self.ids()?.par_iter().map(ranked).collect::<Vec<_>>() {
            match loaded {
                Ok(problem) => found.extend(problem),
                Err(error) => errors.push(error),
            }
        }
        found.sort_by_key(|(rank, _)| *rank);
        Ok((found.into_iter().map(|(_, problem)| problem).collect(), errors))
    }
}
