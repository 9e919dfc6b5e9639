use super::board::Symmetry;
use super::*;

/// A seeded linear congruential generator.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    /// Masks with about `per_row` open squares in each row.
    fn masks(&mut self, size: usize, per_row: usize) -> Vec<u32> {
        (0..size).map(|_| (0..size).map(|column| u32::from(self.below(size) < per_row) << column).sum()).collect()
    }

    /// The masks of one placement.
    fn placement(&mut self, size: usize) -> Vec<u32> {
        loop {
            let mut queens: Vec<u32> = Vec::new();
            while let safe @ 1.. = safe_squares(&queens) & full(size) {
                let column =
                    (0..size).filter(|column| safe >> column & 1 != 0).nth(self.below(safe.count_ones() as usize));
                queens.push(1 << column.unwrap());
            }
            if queens.len() == size {
                return queens;
            }
        }
    }
}

fn full(size: usize) -> u32 {
    (1 << size) - 1
}

fn safe_squares(above: &[u32]) -> u32 {
    !above.iter().rev().zip(1..).fold(0, |attacked, (queen, gap)| attacked | queen | queen << gap | queen >> gap)
}

fn plain_count(open: &[u32], columns: u32, rising: u32, falling: u32) -> u64 {
    let Some((row, rest)) = open.split_first() else { return 1 };
    let (mut safe, mut total) = (row & !(columns | rising | falling), 0);
    while safe != 0 {
        let queen = safe & safe.wrapping_neg();
        safe ^= queen;
        total += plain_count(rest, columns | queen, (rising | queen) << 1, (falling | queen) >> 1);
    }
    total
}

fn assert_count(open: &[u32], expected: u64) {
    let jobs = jobs(open);
    for mut counter in Counter::every_level() {
        let count: u64 = jobs.iter().map(|job| counter.count(job)).sum();
        assert_eq!(count, expected, "{} on {open:x?}", counter.level_name());
    }
}

fn assert_matches_plain_search(open: &[u32]) {
    assert_count(open, plain_count(open, 0, 0, 0));
}

fn union(a: &[u32], b: &[u32]) -> Vec<u32> {
    a.iter().zip(b).map(|(a, b)| a | b).collect()
}

fn image(open: &[u32], symmetry: Symmetry) -> Vec<u32> {
    let size = open.len();
    let mut image = vec![0; size];
    for (row, mask) in open.iter().enumerate() {
        for column in (0..size).filter(|column| mask >> column & 1 != 0) {
            let (row, column) = symmetry.apply((row, column), size);
            image[row] |= 1 << column;
        }
    }
    image
}

#[test]
fn empty_boards_match_the_published_counts() {
    for (size, count) in SIZES.zip([40, 92, 352, 724, 2680, 14200, 73712]) {
        assert_count(&vec![full(size); size], count);
    }
}

#[test]
fn blocked_squares_at_every_density() {
    let mut random = Random(1);
    for size in 7..=12 {
        for per_row in 1..size {
            assert_matches_plain_search(&random.masks(size, per_row));
        }
    }
}

#[test]
fn sparse_boards_of_every_size() {
    let mut random = Random(2);
    for size in SIZES {
        for per_row in 1..=5 {
            assert_matches_plain_search(&union(&random.placement(size), &random.masks(size, per_row)));
        }
    }
}

#[test]
fn given_queens_from_a_few_to_all() {
    let mut random = Random(3);
    for size in SIZES {
        for open_rows in 0..=13 {
            let mut open = random.placement(size);
            for _ in 0..open_rows {
                open[random.below(size)] = full(size);
            }
            assert_matches_plain_search(&open);
        }
    }
}

#[test]
fn undecided_rows_further_apart_than_a_lane_is_wide() {
    let mut random = Random(4);
    for _ in 0..300 {
        let mut open = random.placement(MAX_SIZE);
        for row in [1, 2, 3, MAX_SIZE - 4, MAX_SIZE - 3, MAX_SIZE - 2] {
            open[row] = full(MAX_SIZE);
        }
        assert_matches_plain_search(&open);
    }
}

#[test]
fn masks_with_each_group_of_symmetries() {
    let mut random = Random(5);
    // Two symmetries are enough to generate any of the groups.
    for first in Symmetry::all() {
        for second in Symmetry::all() {
            let size = 7 + random.below(5);
            let mut blocked = random.masks(size, 1);
            blocked[..size / 2].fill(0);
            for symmetry in [first, second].repeat(4) {
                blocked = union(&blocked, &image(&blocked, symmetry));
            }
            assert_matches_plain_search(&blocked.iter().map(|blocked| full(size) & !blocked).collect::<Vec<_>>());
        }
    }
}

#[test]
fn symmetric_boards_wider_than_a_lane() {
    let mut random = Random(6);
    for size in 17..=MAX_SIZE {
        for symmetry in Symmetry::all() {
            let open = union(&random.placement(size), &random.masks(size, 2));
            assert_matches_plain_search(&union(&open, &image(&open, symmetry)));
        }
    }
}

#[test]
fn a_queen_given_in_the_centre_keeps_all_eight_symmetries() {
    let mut open = [full(11); 11];
    open[5] = 1 << 5;
    assert!(jobs(&open).iter().any(|job| job.weight() == 8));
    assert_matches_plain_search(&open);
}

#[test]
fn impossible_boards_have_no_jobs() {
    for size in SIZES {
        let mut closed_row = vec![full(size); size];
        closed_row[size / 2] = 0;
        let closed_column = vec![full(size) & !4; size];
        let mut attacking_queens = vec![full(size); size];
        (attacking_queens[1], attacking_queens[4]) = (1 << 2, 1 << 5);
        for open in [closed_row, closed_column, attacking_queens] {
            assert!(jobs(&open).is_empty(), "{open:x?}");
        }
    }
}

#[test]
fn bits_beyond_the_board_are_ignored() {
    assert_count(&[u32::MAX; 8], 92);
}

#[test]
fn the_default_level_is_the_first_listed() {
    assert_eq!(Counter::new().level_name(), Counter::every_level()[0].level_name());
}
