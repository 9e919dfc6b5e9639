//! The zip that Gradescope takes as an autograder.

use std::io::{Cursor, Write};

use minijinja::context;
use zip::write::SimpleFileOptions;
use zip::{ZipWriter, result::ZipResult};

use super::{Assignment, File, Host, Setup, template};
use crate::catalog;
use crate::error::{Error, Result};

const HOST: Host = Host { name: "Gradescope's Ubuntu 22.04", glibc: 35 };

pub fn gradescope(assignment: &Assignment, languages: &[&str], out: &str) -> Result<Setup> {
    let catalog = &assignment.catalog;
    let variables = context! { catalogue => !catalog.is_builtin(), problem_options => assignment.problem_options() };
    let mut files = vec![
        File::program("setup.sh", include_str!("templates/setup.sh")),
        File::program("run_autograder", template::render(include_str!("templates/run_autograder.jinja"), &variables)),
    ];
    files.extend(assignment.tools("tools", languages, Some(HOST))?);
    if !catalog.is_builtin() {
        for id in &assignment.ids {
            for path in [format!("problems/{id}"), catalog::cases_path(id)] {
                let found = catalog.files_under(&path)?.into_iter();
                files.extend(found.map(|(rest, bytes)| File::plain(format!("catalogue/{path}{rest}"), bytes)));
            }
        }
    }
    let zip = zipped(&files).map_err(|cause| Error::Judge(format!("cannot make {out}: {cause}")))?;
    Ok(Setup {
        files: vec![File::plain(out, zip)],
        next: format!("upload {out} under Configure Autograder, and try a solution with Test Autograder"),
    })
}

fn zipped(files: &[File]) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        let mode = if file.is_executable { 0o755 } else { 0o644 };
        zip.start_file(&file.path, SimpleFileOptions::default().unix_permissions(mode))?;
        zip.write_all(&file.contents)?;
    }
    Ok(zip.finish()?.into_inner())
}
