//! Each rule set and goal, against published counts and against brute force.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::oracle;
use crate::solving::boards;
use crate::support::{Desk, check, seeded};

type Square = (i32, i32);
type Attacks = fn(n: i32, down: i32, across: i32) -> bool;

const RULES: [(&str, Attacks); 7] = [
    ("n-rooks", |_, down, across| down == 0 || across == 0),
    ("toroidal-queens", |n, down, across| down == 0 || across == 0 || down == across || down + across == n),
    ("super-queens", |_, down, across| down * across == 0 || down == across || down * across == 2),
    ("k-queens", |_, down, across| down * across == 0 || down == across),
    ("k-knights", |_, down, across| down * across == 2),
    ("k-kings", |_, down, across| down < 2 && across < 2),
    ("bishops", |_, down, across| down == across),
];

/// The built-in `k-bishops` has a reference program, so the solver's bishops are reached through a problem made here.
fn solve(problem: &str, inputs: &str) -> Value {
    let desk = Desk::with_problem(
        "title = 'P'\nfunction = 'f'\nreturns = 'long'\ninputs = [{ name = 'board', type = 'string[]' }, { name = 'k', type = 'int' }]\n\
         reference = { goal = 'count', moves = ['bishop'], pieces = 'k' }",
        "[[group]]\nname = 'g'\n[[case]]\nid = 'c'\ngroup = 'g'\ninput = { board = ['.'], k = 1 }",
    );
    let problem = if problem == "bishops" { "p".to_owned() } else { format!("{problem} --root builtin") };
    desk.judge(&format!("solve {problem} --json {inputs}")).exits(0).json()
}

fn empty(n: usize) -> String {
    format!("-i board={}", vec![".".repeat(n); n].join(","))
}

fn subsets(n: i32, free: &[Square], k: usize, attacks: Attacks) -> u64 {
    let Some((first, rest)) = free.split_first().filter(|_| k > 0) else { return u64::from(k == 0) };
    let safe: Vec<Square> = rest
        .iter()
        .copied()
        .filter(|other| !attacks(n, (other.0 - first.0).abs(), (other.1 - first.1).abs()))
        .collect();
    subsets(n, rest, k, attacks) + subsets(n, &safe, k - 1, attacks)
}

#[test]
fn published_sequences_are_reproduced() {
    let sequences: [(&str, &str, &[u64]); 3] = [
        ("A002562", "distinct-queens", &[1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787]),
        ("A051906", "toroidal-queens", &[1, 0, 0, 0, 10, 0, 28, 0, 0, 0, 88, 0, 4524]),
        ("A051223", "super-queens", &[1, 0, 0, 0, 0, 0, 0, 0, 0, 4, 44, 156, 1876]),
    ];
    for (id, problem, terms) in sequences {
        for (n, term) in (1..).zip(terms) {
            let input = if problem == "distinct-queens" { format!("-i n={n}") } else { empty(n) };
            assert_eq!(solve(problem, &input), *term, "{id}({n})");
        }
    }
    let sixth_rows: [(&str, &str, &[u64]); 4] = [
        ("A348129", "k-queens", &[1, 36, 340, 1024, 982, 248, 4, 0]),
        ("A378590", "bishops", &[1, 36, 520, 3896, 16428, 39680, 53744, 38368, 12944, 1600, 64, 0]),
        ("A193580", "k-kings", &[1, 36, 520, 3920, 16834, 42368, 62266, 51504, 21792, 3600, 0]),
        ("A244081", "k-knights", &[1, 36, 550, 4752, 26133, 97580, 257318, 491140, 688946, 716804, 556274]),
    ];
    for (id, problem, row) in sixth_rows {
        row.iter()
            .enumerate()
            .for_each(|(k, term)| assert_eq!(solve(problem, &format!("{} -i k={k}", empty(6))), *term, "{id}(6, {k})"));
    }
    // A141843, with its columns counted from 0.
    assert_eq!(solve("first-queens", "-i n=12"), json!([0, 2, 4, 7, 9, 11, 5, 10, 1, 6, 8, 3]));
    assert_eq!(solve("first-queens", "-i n=3"), json!([]));
}

#[cfg(confinable)]
#[test]
fn reference_programs_reproduce_published_sequences() {
    crate::needs!("python");
    let desk = Desk::new();
    desk.judge("init --with queen-domination k-bishops").exits(0);
    // A075458, and the middle of A378590's seventh row.
    (1..)
        .zip([1, 1, 1, 2, 3, 3, 4, 5])
        .for_each(|(n, term)| assert_eq!(desk.judge(&format!("solve queen-domination -i n={n}")).json(), term));
    assert_eq!(desk.judge(&format!("solve k-bishops {} -i k=7", empty(7))).json(), 1022320);
}

#[test]
fn any_legal_placement_passes_and_an_illegal_one_is_explained() {
    for n in (4..=40).chain([998, 999, 1000]) {
        let columns: Vec<usize> = serde_json::from_value(solve("any-queens", &format!("-i n={n}"))).unwrap();
        assert!(
            columns.len() == n && (0..n).all(|row| columns[row] < n && oracle::is_safe(&columns[..row], columns[row])),
            "n = {n}"
        );
    }
    oracle::queens(6)
        .iter()
        .for_each(|columns| assert_eq!(check("any-queens", "n=6", format!("{columns:?}"))["verdict"], "accepted"));
    for (n, output, cause) in [
        (4, "0 2 1 3", "share a diagonal"),
        (4, "2 4 1 3", "from 0 to 3"),
        (4, "[]", "there is one"),
        (3, "0 2", "no solution"),
    ] {
        assert!(check("any-queens", &format!("n={n}"), output).to_string().contains(cause), "{output}");
    }
    assert!(check("first-queens", "n=4", "2 0 3 1").to_string().contains("not the first"));
}

#[test]
fn an_illegal_board_is_explained_by_its_own_rules() {
    for (keys, cause) in
        [("wrap = true", "wraps around the edge"), ("moves = ['queen', 'knight']", "a knight's move apart")]
    {
        let definition = crate::catalogue::PROBLEM
            .replace("returns = 'int'", "returns = 'string[][]'")
            .replace("'count'", &format!("'list'\n{keys}"));
        let desk = Desk::with_problem(&definition, &crate::catalogue::CASES.replace("expected = 2", ""));
        desk.piped("check p --case n4", ".Q.. ...Q Q... ..Q.").exits(1).says(cause);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_rule_set_agrees_with_brute_force(board in boards(1..=5, '#', 6), k in 0..=6usize) {
        let n = board.len();
        let free: Vec<Square> = (0..n * n).filter(|at| board[at / n].as_bytes()[at % n] == b'.').map(|at| ((at / n) as i32, (at % n) as i32)).collect();
        for (index, (problem, attacks)) in RULES.into_iter().enumerate() {
            let (pieces, option) = if index < 3 { (n, String::new()) } else { (k, format!("-i k={k}")) };
            prop_assert_eq!(solve(problem, &format!("-i board={} {option}", board.join(","))), subsets(n as i32, &free, pieces, attacks), "{}", problem);
        }
    }

    #[test]
    fn super_queens_agree_with_a_plain_search_where_they_have_solutions(board in boards(10..=11, '#', 20)) {
        let fits = |above: &[usize], column: usize| {
            let leaps = |(row, &other): (usize, &usize)| (above.len() - row) * other.abs_diff(column) == 2;
            board[above.len()].as_bytes()[column] == b'.' && oracle::is_safe(above, column) && !above.iter().enumerate().any(leaps)
        };
        prop_assert_eq!(solve("super-queens", &format!("-i board={}", board.join(","))), oracle::placements(board.len(), board.len(), &fits).len());
    }

    #[test]
    fn the_largest_sum_agrees_with_brute_force(values in (1..=7usize).prop_flat_map(|n| prop::collection::vec(prop::collection::vec(0..99i64, n), n))) {
        let sum = |columns: &Vec<usize>| values.iter().zip(columns).map(|(row, &column)| row[column]).sum::<i64>();
        prop_assert_eq!(solve("max-sum-queens", &format!("-i values={}", json!(values))), oracle::queens(values.len()).iter().map(sum).max().unwrap_or(-1));
    }

    #[test]
    fn validity_agrees_with_brute_force(board: prop::sample::Index, row in 0..6usize, column in 0..7usize) {
        let mut columns = board.get(&oracle::queens(6)).clone();
        let input = |columns: &[usize]| format!("-i board={}", oracle::draw(6, columns).join(","));
        prop_assert_eq!(solve("valid-queens", &input(&columns)), true);
        columns[row] = column;
        prop_assert_eq!(solve("valid-queens", &input(&columns)), oracle::queens(6).contains(&columns));
    }
}
