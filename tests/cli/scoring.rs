use serde_json::json;

use crate::catalogue::{CASES, PROBLEM};
use crate::support::{Desk, Outcome};

/// Four groups, with a right output for every visible case in `out/`.
fn course() -> Desk {
    let mut cases = "[[group]]\nname = 'examples'\n\
        [[group]]\nname = 'each'\npoints = 10\nrequires = ['examples']\n\
        [[group]]\nname = 'all'\npoints = 20\nscoring = 'all'\n\
        [[group]]\nname = 'secret'\npoints = 70\nhidden = true\n"
        .to_owned();
    for (n, group) in (1..).zip(["examples", "each", "each", "each", "all", "all", "secret"]) {
        cases += &format!("[[case]]\nid = 'n{n}'\ngroup = '{group}'\ninput = {{ n = {n} }}\n");
    }
    let desk = Desk::with_problem(PROBLEM, &cases);
    (1..).zip(["1", "0", "0", "2", "10", "4"]).for_each(|(n, count)| desk.write(&format!("out/n{n}.txt"), count));
    desk
}

#[test]
fn a_folder_is_scored_by_groups_without_the_hidden_ones() {
    for (wrong, score) in [("n7", json!(30)), ("n2", json!(26.67)), ("n5", json!(10)), ("n1", json!(20))] {
        let desk = course();
        desk.write(&format!("out/{wrong}.txt"), "77");
        let report = desk.judge("check p out --json").exits(i32::from(score != 30)).says("left out").json();
        assert_eq!([&report["score"], &report["max_score"]], [&score, &json!(30)], "{wrong}");
        assert_eq!(report["cases"][1]["verdict"] == "skipped", wrong == "n1");
    }
}

#[test]
fn missing_and_ambiguous_outputs_are_named() {
    let desk = course();
    desk.judge("cases p --out out").exits(0);
    desk.judge("check p out").exits(0);
    std::fs::rename(desk.path("out/n4.txt"), desk.path("out/four.txt")).unwrap();
    assert_eq!(desk.judge("check p out --json").exits(1).says("four.txt").json()["verdict"], "not_submitted");
    desk.write("out/n5.out", "9");
    desk.judge("check p out").exits(2).says("keep one");
}

#[test]
fn a_wrong_stored_answer_is_the_judges_fault() {
    let desk = Desk::with_problem(PROBLEM, &CASES.replace("expected = 2", "expected = 3"));
    desk.write("out/n4.txt", "2");
    let report = desk.judge("check p out --json").exits(3).json();
    assert_eq!([&report["verdict"], &report["score"]], [&json!("judge_error"), &json!(null)]);
}

/// These files are as release 0.1.0 wrote them, and must never be edited.
#[test]
fn files_of_format_1_still_open() {
    let folder = crate::support::data("format-1");
    let judge = |words: &str| Outcome::of(Desk::new().command(words).current_dir(&folder).write_stdin("2")).exits(0);
    judge("check sample --case n4");
    let mut saved: serde_json::Value =
        serde_json::from_slice(&std::fs::read(folder.join("shard.json")).unwrap()).unwrap();
    saved.as_object_mut().unwrap().remove("shard");
    assert_eq!(judge("merge shard.json --json").json(), saved);
}

#[test]
fn one_case_gets_a_verdict_and_no_score() {
    let report = course().piped("check p --case n4 --json", "2").exits(0).json();
    assert_eq!([&report["verdict"], &report["score"]], [&json!("accepted"), &json!(null)]);
}
