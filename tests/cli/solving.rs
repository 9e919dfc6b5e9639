use std::io::Read;
use std::process::Stdio;

use proptest::prelude::*;

use crate::oracle;
use crate::support::{Desk, Outcome, check, check_queens, seeded};

/// OEIS A000170, from n = 1.
const QUEENS: [u64; 16] = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512];

/// Square boards in which about one square in `rarity` is `symbol`.
pub fn boards(sizes: std::ops::RangeInclusive<usize>, symbol: char, rarity: u32) -> impl Strategy<Value = Vec<String>> {
    sizes.prop_flat_map(move |n| {
        let square = prop_oneof![1 => Just(symbol), rarity - 1 => Just('.')];
        prop::collection::vec(prop::collection::vec(square, n).prop_map(String::from_iter), n)
    })
}

#[test]
fn counts_are_the_published_ones() {
    for (n, count) in (1..).zip(QUEENS) {
        assert_eq!(Desk::new().judge(&format!("solve n-queens-ii -i n={n} --json")).json(), count, "n = {n}");
    }
}

#[test]
fn listings_are_the_oracles_in_dictionary_order() {
    for n in 1..=11 {
        let listed = Desk::new().judge(&format!("solve n-queens -i n={n} --json")).json();
        assert_eq!(listed.to_string(), oracle::as_json(n, &oracle::queens(n)), "n = {n}");
    }
}

#[test]
fn what_solve_prints_is_accepted_by_check() {
    for n in [1, 3, 8] {
        assert_eq!(
            check_queens(n, Desk::new().judge(&format!("solve n-queens -i n={n}")).stdout)["verdict"],
            "accepted"
        );
    }
}

#[test]
fn a_huge_listing_streams_and_a_closed_pipe_is_no_error() {
    let desk = Desk::new();
    let mut child =
        desk.process("solve n-queens -i n=19").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut first_row = [0; 19];
    child.stdout.take().unwrap().read_exact(&mut first_row).unwrap();
    assert_eq!(&first_row, b"Q..................");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

proptest! {
    #![proptest_config(seeded(12))]

    /// A level that this CPU lacks falls back to the best one. Rooks that also move as bishops take the plain search.
    #[test]
    fn every_simd_level_agrees_with_the_plain_search(board in boards(9..=14, '#', 5)) {
        let definition = "title = 'P'\nfunction = 'f'\nreturns = 'long'\n[[inputs]]\nname = 'board'\ntype = 'string[]'\n[reference]\ngoal = 'count'\nmoves = ['rook', 'bishop']";
        let desk = Desk::with_problem(definition, "[[group]]\nname = 'g'\n[[case]]\nid = 'c'\ngroup = 'g'\ninput = { board = ['.'] }");
        let plain = desk.judge(&format!("solve p -i board={}", board.join(","))).json();
        for (level, jobs) in ["avx512", "avx2", "sse4.2", "sse2"].into_iter().flat_map(|level| [(level, 1), (level, 3)]) {
            let mut command = desk.command(&format!("solve blocked-queens --root builtin -j {jobs} -i board={}", board.join(",")));
            prop_assert_eq!(&Outcome::of(command.env("JUDGE_SIMD", level)).json(), &plain, "{} with {} threads", level, jobs);
        }
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn blocked_boards_agree_with_brute_force(board in boards(1..=8, '#', 8)) {
        let count = Desk::new().judge(&format!("solve blocked-queens -i board={}", board.join(","))).json();
        prop_assert_eq!(count, oracle::brute_force(&board).len());
    }

    #[test]
    fn completions_agree_with_brute_force(board in boards(1..=8, 'Q', 40)) {
        let answer = oracle::as_json(board.len(), &oracle::brute_force(&board));
        prop_assert_eq!(&check("queens-completion", &format!("board={}", board.join(",")), answer)["verdict"], "accepted");
    }

    #[test]
    fn any_shuffle_passes((n, shuffled) in (4..=8usize).prop_flat_map(|n| (Just(n), Just(oracle::queens(n)).prop_shuffle()))) {
        prop_assert_eq!(&check_queens(n, oracle::as_json(n, &shuffled))["verdict"], "accepted");
    }

    #[test]
    fn moving_one_queen_fails(n in 4..=8usize, board: prop::sample::Index, row: prop::sample::Index, step: prop::sample::Index) {
        let mut answer = oracle::queens(n);
        let queen = row.get_mut(&mut board.get_mut(&mut answer)[..]);
        *queen = (*queen + 1 + step.index(n - 1)) % n;
        let case = check_queens(n, oracle::as_json(n, &answer));
        prop_assert_eq!(&case["verdict"], "wrong_answer");
        prop_assert_eq!([&case["mismatch"]["missing"], &case["mismatch"]["extra"], &case["mismatch"]["repeated"]], [1, 1, 0]);
        prop_assert!(case["hint"].is_null(), "a stray board earned the hint {}", case["hint"]);
    }
}
