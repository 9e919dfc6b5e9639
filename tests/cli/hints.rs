//! Each mistake is made by a faulty solver written here, and must get its own hint or one that claims less.

use std::collections::{BTreeSet, HashSet};
use std::fs;

use crate::oracle::{self, as_json, draw, is_safe, placements, queens};
use crate::support::{check, check_queens, data};

/// A solver that rejects a square when `clashes(row, column, earlier row, earlier column)`.
fn pairwise(n: usize, clashes: fn(i32, i32, i32, i32) -> bool) -> Vec<Vec<usize>> {
    placements(n, n, &|above, column| {
        (0..).zip(above).all(|(row, &other)| !clashes(above.len() as i32, column as i32, row, other as i32))
    })
}

fn diagonal(r: i32, c: i32, pr: i32, pc: i32) -> bool {
    r - pr == (c - pc).abs()
}

/// A recursive solver with a live board and a live array of columns, neither ever cleared.
#[derive(Default)]
struct Sloppy {
    columns: Vec<usize>,
    board: Vec<Vec<char>>,
    snapshots: Vec<Vec<String>>,
}

impl Sloppy {
    fn run(n: usize) -> Sloppy {
        let mut solver = Sloppy { columns: vec![0; n], board: vec![vec!['.'; n]; n], snapshots: vec![] };
        solver.place(n, 0);
        solver
    }

    fn place(&mut self, n: usize, row: usize) {
        if row == n {
            return self.snapshots.push(self.board.iter().map(String::from_iter).collect());
        }
        for column in 0..n {
            if is_safe(&self.columns[..row], column) {
                self.columns[row] = column;
                self.board[row][column] = 'Q';
                self.place(n, row + 1);
            }
        }
    }
}

fn sets_not_undone(n: usize, above: Vec<usize>, used: &mut HashSet<(u8, usize)>) -> Vec<Vec<usize>> {
    let mut found = if above.len() == n { vec![above.clone()] } else { vec![] };
    for column in 0..n {
        let keys = [(0, column), (1, above.len() + column), (2, n + above.len() - column)];
        if above.len() < n && keys.iter().all(|key| !used.contains(key)) {
            used.extend(keys);
            found.extend(sets_not_undone(n, [&above[..], &[column]].concat(), used));
        }
    }
    found
}

/// Each mistake's output, with words that only its own hint holds.
fn mistakes(n: usize) -> Vec<(&'static str, String)> {
    let right = queens(n);
    let repeated = |board: Vec<String>| serde_json::to_string(&vec![board; right.len()]).unwrap();
    let left_half: Vec<Vec<usize>> = right.iter().filter(|columns| columns[0] < n.div_ceil(2)).cloned().collect();
    let mirrored = left_half.iter().map(|columns| columns.iter().map(|column| n - 1 - column).collect()).collect();
    let short = placements(n, n - 1, &is_safe);
    let json = |placements: Vec<Vec<usize>>| as_json(n, &placements);
    vec![
        ("live board", repeated(vec![".".repeat(n); n])),
        ("live array", repeated(draw(n, &Sloppy::run(n).columns))),
        ("one object", repeated(vec!["Q".repeat(n); n])),
        ("not cleared", serde_json::to_string(&Sloppy::run(n).snapshots).unwrap()),
        ("tells them apart", json(sets_not_undone(n, vec![], &mut HashSet::new()))),
        ("column check", json(pairwise(n, diagonal))),
        ("never checked", json(pairwise(n, |_, c, _, pc| c == pc))),
        ("one diagonal direction", json(pairwise(n, |r, c, pr, pc| c == pc || r - c == pr - pc))),
        ("one diagonal direction", json(pairwise(n, |r, c, pr, pc| c == pc || r + c == pr + pc))),
        ("previous row", json(pairwise(n, |r, c, pr, pc| c == pc || (r - pr == 1 && diagonal(r, c, pr, pc))))),
        ("before row 0", json(pairwise(n, |r, c, pr, pc| c == pc || (pr > 0 && diagonal(r, c, pr, pc))))),
        ("before column 0", json(pairwise(n, |r, c, pr, pc| c == pc || (pc > 0 && diagonal(r, c, pr, pc))))),
        (
            "abs(row - col)",
            json(pairwise(n, |r, c, pr, pc| c == pc || r + c == pr + pc || (r - c).abs() == (pr - pc).abs())),
        ),
        (
            "share one set",
            json(pairwise(n, |r, c, pr, pc| {
                c == pc || [r - c, r + c].iter().any(|key| [pr - pc, pr + pc].contains(key))
            })),
        ),
        ("look up col - row", json(pairwise(n, |r, c, pr, pc| c == pc || r + c == pr + pc || c - r == pr - pc))),
        ("first solution", json(right[..1].to_vec())),
        ("never adds the mirror", json(left_half.clone())),
        ("doubles that column", json([left_half, mirrored].concat())),
        ("one row early", json(short.iter().map(|columns| [&columns[..], &[n]].concat()).collect())),
        ("one row early", json(short)),
    ]
}

#[test]
fn no_mistake_gets_anothers_hint() {
    let mut named = BTreeSet::new();
    for n in 4..=9 {
        let all = mistakes(n);
        for (own, output) in &all {
            let case = check_queens(n, output);
            if case["verdict"] == "accepted" {
                continue;
            }
            let hint = case["hint"].as_str().unwrap_or_else(|| panic!("no hint for `{own}` at n = {n}"));
            let is_shared = output == "[]" || all.iter().any(|(other, same)| other != own && same == output);
            let due = if is_shared { "tells them apart" } else { own };
            assert!(
                hint.contains(due) || (n <= 5 && hint.contains("tells them apart")),
                "`{own}` at n = {n} got: {hint}"
            );
            let foreign =
                all.iter().find(|(other, _)| *other != due && *other != "tells them apart" && hint.contains(other));
            assert_eq!(foreign.map(|(words, _)| words), None, "`{own}` at n = {n} got: {hint}");
            named.extend(hint.contains(own).then_some(*own));
        }
    }
    assert_eq!(named, mistakes(4).iter().map(|(words, _)| *words).collect());
}

#[test]
fn the_sample_mistakes_are_wrong_and_get_a_hint() {
    for entry in fs::read_dir(data("outputs/mistakes")).unwrap() {
        let path = entry.unwrap().path();
        let n = path.file_stem().unwrap().to_str().unwrap().rsplit("_n").next().unwrap().parse().unwrap();
        let case = check_queens(n, fs::read(&path).unwrap());
        assert!(case["verdict"] == "wrong_answer" && case["hint"].is_string(), "{path:?}: {case}");
    }
}

#[test]
fn the_answer_to_the_sibling_problem_is_recognised() {
    assert!(check_queens(8, "92")["hint"].as_str().unwrap().contains("right number of boards"));
    assert!(check("n-queens-ii", "n=6", as_json(6, &queens(6)))["hint"].as_str().unwrap().contains("right length"));
}

#[test]
fn a_count_gets_a_hint_only_when_it_is_telling() {
    assert!(check("n-queens-ii", "n=8", "40320")["hint"].as_str().unwrap().contains("never checked"));
    assert!(check("n-queens-ii", "n=8", "312")["hint"].as_str().unwrap().contains("tells them apart"));
    assert!(check("n-queens-ii", "n=8", "91")["hint"].is_null());
}

#[test]
fn a_mirrored_completion_is_recognised() {
    let mirrored = oracle::brute_force(&[".....", "....Q", ".....", ".....", "....."].map(String::from));
    let case = check("queens-completion", "board=.....,Q....,.....,.....,.....", as_json(5, &mirrored));
    assert!(case["hint"].as_str().unwrap().contains("mirrored"), "{case}");
}
