//! Every language: the sample submissions, and every type there and back.

use std::collections::{BTreeSet, HashMap};
use std::fs;

use regex_lite::Regex;

use crate::needs;
use crate::support::{Desk, Outcome, data};

/// Each file under `submissions/<problem>/<verdict>/` must get its folder's verdict.
fn samples(extension: &str) {
    let entries = |folder| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut judged = 0;
    for problem in ["n-queens", "n-queens-ii"] {
        let files = entries(data("submissions").join(problem)).flat_map(entries);
        for path in files.filter(|path| path.extension().unwrap() == extension) {
            let name = path.file_name().unwrap().to_str().unwrap();
            let verdict = path.parent().unwrap().file_name().unwrap().to_str().unwrap();
            let desk = Desk::new();
            desk.write(name, fs::read(&path).unwrap());
            let outcome = desk.judge(&format!("run {problem} {name} --json"));
            assert_eq!(outcome.json()["verdict"], verdict, "{path:?}: {}", outcome.stdout);
            assert!(!outcome.stdout.contains("driver"), "{path:?}: {}", outcome.stdout);
            let explanation = format!("{} {}", outcome.json()["message"], outcome.json()["cases"][0]["errors"]);
            if name.starts_with("stack_overflow") {
                outcome.says("stack overflow");
            } else if name.starts_with("unknown_name")
                || name.starts_with("missing_")
                || (name.starts_with("crash") && !extension.starts_with('c'))
            {
                assert!(
                    Regex::new(&format!(r#"{name}(:|\\", line )\d"#)).unwrap().is_match(&explanation),
                    "{path:?}: {explanation}"
                );
            }
            judged += 1;
        }
    }
    assert!(judged >= 6);
}

/// What `judge run` must make of a folder under `submissions/folders/<language>/`, as its `expect.toml` says.
#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Expectation {
    /// The words after `judge run`.
    run: String,
    verdict: String,
    #[serde(default)]
    other_files: BTreeSet<String>,
    #[serde(default)]
    says: Vec<String>,
}

fn folders(language: &str) {
    let mut judged = 0;
    for folder in fs::read_dir(data("submissions/folders").join(language)).unwrap() {
        let folder = folder.unwrap().path();
        let due: Expectation = toml::from_str(&fs::read_to_string(folder.join("expect.toml")).unwrap()).unwrap();
        let judge =
            |options| Outcome::of(Desk::new().command(&format!("run {} {options}", due.run)).current_dir(&folder));
        let report = judge("--json").json();
        let others: BTreeSet<String> = serde_json::from_value(report["other_files"].clone()).unwrap_or_default();
        assert!(report["verdict"] == due.verdict && others == due.other_files, "{folder:?}: {report:#}");
        assert!(!report.to_string().contains("judge_sources"), "{folder:?}: {report:#}");
        if !due.says.is_empty() {
            due.says.iter().fold(judge(""), |outcome, words| outcome.says(words));
        }
        judged += 1;
    }
    assert!(judged >= 4);
}

fn round_trips(language: &str) {
    let edits: HashMap<String, Vec<[String; 2]>> =
        toml::from_str(&fs::read_to_string(data("submissions/conformance/identity.toml")).unwrap()).unwrap();
    for (ty, values) in [
        ("int", &["-2147483648", "2147483647"][..]),
        ("long", &["-9223372036854775808", "9007199254740993", "0"]),
        ("bool", &["true", "false"]),
        ("string", &[r#""""#, r#"" a \"b\" \\ \t é ♛ 😀 ""#]),
        ("int[]", &["[]", "[3, -1]"]),
        ("long[]", &["[9223372036854775807, 1]"]),
        ("bool[]", &["[true, false]"]),
        ("string[]", &["[]", r#"["", "a b", "é"]"#]),
        ("int[][]", &["[]", "[[], [1], [2, 3]]"]),
        ("string[][]", &[r#"[["a", ""], []]"#]),
        ("long[][][]", &["[[[1], []], [], [[-9007199254740993]]]"]),
    ] {
        let input = |name, ty| format!("[[inputs]]\nname = '{name}'\ntype = '{ty}'\n");
        let definition = format!("title = 'Echo'\nfunction = 'echo'\nreturns = '{ty}'\n")
            + &input("before", "string[]")
            + &input("value", ty)
            + &input("after", "int");
        let case = |(index, value)| {
            format!(
                "[[case]]\nid = 'c{index}'\ngroup = 'g'\ninput = {{ before = ['x y'], value = {value}, after = 7 }}\nexpected = {value}\n"
            )
        };
        let desk = Desk::with_problem(
            &definition,
            &("[[group]]\nname = 'g'\n".to_owned() + &values.iter().enumerate().map(case).collect::<String>()),
        );
        let file =
            desk.judge(&format!("start p --lang {language} --json")).json()["files"][0].as_str().unwrap().to_owned();
        let edit = |source: String, [find, replace]: &[String; 2]| {
            Regex::new(find).unwrap().replace_all(&source, replace).into_owned()
        };
        desk.write(&file, edits[language].iter().fold(desk.read(&file), edit));
        Outcome::of(&mut desk.command(&format!("run p {file}"))).exits(0);
    }
}

#[test]
fn a_java_checker_gets_its_arguments() {
    needs!("java");
    let desk = Desk::with_problem(
        "title = 'P'\nfunction = 'f'\nreturns = 'int'\ncompare = 'any'\n[[inputs]]\nname = 'n'\ntype = 'int'\n\
         [checker]\nprogram = 'checker.java'\n",
        "[[group]]\nname = 'g'\n[[case]]\nid = 'c'\ngroup = 'g'\ninput = { n = 15 }\nexpected = 3\n",
    );
    desk.write(
        "problems/p/checker.java",
        "class Checker { public static void main(String[] paths) throws Exception {
            int n = new Scanner(new File(paths[0])).nextInt();
            System.exit(n % new Scanner(System.in).nextInt() == 0 ? 42 : 43);
        } }",
    );
    desk.piped("check p --case c", "5").exits(0);
    desk.piped("check p --case c", "4").exits(1);
}

macro_rules! language_tests {
    ($($language:ident $extension:literal),*) => {$(
        mod $language {
            #[test]
            fn samples_get_their_verdicts() {
                super::needs!(stringify!($language));
                super::samples($extension);
            }

            #[test]
            fn sample_folders_get_their_verdicts() {
                super::needs!(stringify!($language));
                super::folders(stringify!($language));
            }

            #[test]
            fn every_type_goes_there_and_back() {
                super::needs!(stringify!($language));
                super::round_trips(stringify!($language));
            }
        }
    )*};
}

language_tests!(python "py", javascript "js", typescript "ts", c "c", cpp "cpp", java "java", rust "rs", go "go");
