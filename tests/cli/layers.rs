//! The order of imports that docs/architecture.md promises.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

const HELPERS: [&str; 4] = ["error", "text", "files", "scratch"];

fn top() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Each Rust file below `src`, with its code but for its tests and comments.
fn sources() -> BTreeMap<PathBuf, String> {
    let mut sources = BTreeMap::new();
    for entry in walkdir::WalkDir::new(top().join("src")) {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|extension| extension == "rs") && !path.ends_with("tests.rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("mod tests {").next().unwrap().lines().filter(|line| !line.trim().starts_with("//"));
            sources
                .insert(path.strip_prefix(top().join("src")).unwrap().to_owned(), code.collect::<Vec<_>>().join("\n"));
        }
    }
    sources
}

/// The first name of each path that `code` starts with `root::`.
fn names_after(root: &str, code: &str) -> BTreeSet<String> {
    let paths = Regex::new(&format!(r"\b{root}::(\w+|\{{[^;]*\}};)")).unwrap();
    let first_names = Regex::new(r"(?:^|[{,])\s*(\w+)").unwrap();
    let lists = paths.captures_iter(code).map(|found| found[1].to_owned());
    lists
        .flat_map(|list| first_names.captures_iter(&list).map(|found| found[1].to_owned()).collect::<Vec<_>>())
        .collect()
}

#[test]
fn a_module_imports_only_those_above_it_in_the_table() {
    let page = fs::read_to_string(top().join("docs/architecture.md")).unwrap();
    let table = page.split("\n## ").next().unwrap();
    let listed = table.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next());
    let order: Vec<&str> = HELPERS.into_iter().chain(listed).collect();
    let mut imports = 0;
    for (path, code) in
        sources().iter().filter(|(path, _)| !["lib.rs", "main.rs"].map(Path::new).contains(&path.as_path()))
    {
        let own = path.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        let position =
            order.iter().position(|module| *module == own).unwrap_or_else(|| panic!("{own} is not in the table"));
        let allowed = if own == "sandbox" { &order[position..=position] } else { &order[..=position] };
        for name in names_after("crate", code) {
            assert!(allowed.contains(&name.as_str()), "{path:?} imports {name}");
            imports += 1;
        }
    }
    assert!(imports > 200);
}

/// A name that a folder's `mod.rs` passes on counts as the file that it comes from.
#[test]
fn no_files_of_one_folder_import_each_other_in_a_circle() {
    let sources = sources();
    let mut imports: BTreeMap<&Path, BTreeSet<PathBuf>> = BTreeMap::new();
    for (path, code) in sources.iter().filter(|(path, _)| !path.ends_with("mod.rs")) {
        let folder = path.parent().unwrap();
        let parent = sources.get(&folder.join("mod.rs")).map_or("", String::as_str);
        for name in names_after("super", code) {
            let passed_on = Regex::new(&format!(r"use (\w+)::[^;]*\b{name}\b")).unwrap();
            let file = passed_on.captures(parent).map_or(name.clone(), |found| found[1].to_owned());
            imports.entry(path).or_default().insert(folder.join(format!("{file}.rs")));
        }
    }
    assert!(imports.len() > 50);
    // Files that import nothing which is left are taken away, until only circles remain.
    while let Some(&free) =
        imports.keys().find(|file| imports[*file].iter().all(|other| !imports.contains_key(other.as_path())))
    {
        imports.remove(free);
    }
    assert!(imports.is_empty(), "{imports:#?}");
}
