//! Answers found without any of the judge's code.

/// Every list of `rows` columns that `fits` lets grow one at a time, in dictionary order.
pub fn placements(n: usize, rows: usize, fits: &dyn Fn(&[usize], usize) -> bool) -> Vec<Vec<usize>> {
    let mut found = vec![vec![]];
    for _ in 0..rows {
        let longer = |start: &Vec<usize>| {
            (0..n)
                .filter(|&column| fits(start, column))
                .map(|column| [&start[..], &[column]].concat())
                .collect::<Vec<_>>()
        };
        found = found.iter().flat_map(longer).collect();
    }
    found
}

pub fn is_safe(above: &[usize], column: usize) -> bool {
    above.iter().enumerate().all(|(row, &other)| other != column && other.abs_diff(column) != above.len() - row)
}

pub fn queens(n: usize) -> Vec<Vec<usize>> {
    placements(n, n, &is_safe)
}

/// Tries every permutation, and prunes nothing else.
pub fn brute_force(board: &[String]) -> Vec<Vec<usize>> {
    let n = board.len();
    let respects = |row: usize, column: usize| {
        board[row].chars().enumerate().all(|(at, symbol)| if at == column { symbol != '#' } else { symbol != 'Q' })
    };
    let mut all = placements(n, n, &|above, column| !above.contains(&column));
    all.retain(|columns| (0..n).all(|row| is_safe(&columns[..row], columns[row]) && respects(row, columns[row])));
    all
}

pub fn draw(n: usize, columns: &[usize]) -> Vec<String> {
    columns.iter().map(|&queen| (0..n).map(|column| if column == queen { 'Q' } else { '.' }).collect()).collect()
}

pub fn as_json(n: usize, placements: &[Vec<usize>]) -> String {
    serde_json::to_string(&placements.iter().map(|columns| draw(n, columns)).collect::<Vec<_>>()).unwrap()
}
