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

#[track_caller]
fn hints_at(case: serde_json::Value, words: &str) {
    assert!(case["hint"].as_str().is_some_and(|hint| hint.contains(words)), "no {words:?} in {case}");
}

#[test]
fn each_sample_mistake_gets_its_hint() {
    let samples = [
        ("aliased_board_n4", "live board"),
        ("aliased_column_array_n4", "live array"),
        ("base_case_one_early_n4", "one row early"),
        ("cell_not_cleared_n4", "not cleared"),
        ("diag_scan_skips_row0_n4", "before row 0"),
        ("diagonal_adjacent_only_n5", "previous row"),
        ("first_only_n4", "n = 6 tells them apart"),
        ("mirror_middle_twice_n5", "doubles that column"),
        ("no_column_n4", "column check"),
        ("no_diagonals_n4", "never checked"),
        ("only_main_diagonal_n4", "one diagonal direction"),
        ("shared_rows_n4", "one object"),
    ];
    assert_eq!(fs::read_dir(data("outputs/mistakes")).unwrap().count(), samples.len());
    for (name, words) in samples {
        let n = name.rsplit("_n").next().unwrap().parse().unwrap();
        hints_at(check_queens(n, fs::read(data(&format!("outputs/mistakes/{name}.txt"))).unwrap()), words);
    }
}

#[test]
fn the_rarer_mistakes_get_their_hints() {
    let by_rule = |clashes| check_queens(7, as_json(7, &pairwise(7, clashes)));
    hints_at(by_rule(|r, c, pr, pc| c == pc || (pc < 6 && diagonal(r, c, pr, pc)) || r - c == pr - pc), "last column");
    hints_at(
        by_rule(|r, c, pr, pc| c == pc || (pr > 0 && pc > 0 && r - c == pr - pc) || r + c == pr + pc),
        "left edge",
    );
    let listed = |placements: Vec<Vec<usize>>| check_queens(7, as_json(7, &placements));
    hints_at(listed(queens(7).into_iter().filter(|columns| columns[0] != 3).collect()), "skips that column");
    hints_at(listed([queens(7), queens(7)].concat()), "given twice");
    let transposed = |board: Vec<String>| -> Vec<String> {
        (0..7).map(|column| board.iter().map(|row| &row[column..=column]).collect()).collect()
    };
    let by_columns: Vec<_> = pairwise(7, diagonal).iter().map(|columns| transposed(draw(7, columns))).collect();
    hints_at(check_queens(7, serde_json::to_string(&by_columns).unwrap()), "column by column");
    hints_at(check_queens(1, "[]"), "One square shows little");
    hints_at(check_queens(6, "[]"), "never recorded");
    hints_at(check("n-queens-ii", "n=6", "0"), "never recorded");
    hints_at(check_queens(6, ""), "never printed");
    hints_at(check_queens(6, "5"), "That is a count");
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
fn a_completion_that_is_turned_over_or_ignores_the_input_is_recognised() {
    let with_queen = |n: usize, row: usize, column: usize| -> Vec<String> {
        draw(n, &(0..n).map(|at| if at == row { column } else { n }).collect::<Vec<_>>())
    };
    let answer = |board: Vec<String>, given: Vec<String>| {
        check(
            "queens-completion",
            &format!("board={}", board.join(",")),
            as_json(board.len(), &oracle::brute_force(&given)),
        )
    };
    hints_at(answer(with_queen(7, 1, 0), with_queen(7, 1, 6)), "ones mirrored");
    hints_at(answer(with_queen(7, 1, 0), with_queen(7, 0, 1)), "transposed");
    hints_at(answer(with_queen(7, 1, 0), with_queen(7, 5, 0)), "upside down");
    hints_at(answer(with_queen(4, 0, 1), with_queen(4, 0, 2)), "turned over");
    hints_at(answer(with_queen(7, 1, 0), with_queen(7, 7, 0)), "being ignored");
}
