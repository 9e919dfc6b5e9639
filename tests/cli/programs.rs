//! A right program is never refused, and the judge's own faults are never the solution's.

use std::fs;

use crate::needs;
use crate::running::COUNT;
use crate::support::{Desk, Outcome};

const BOARDS: &str = "from itertools import permutations\nn = int(input(PROMPT))\n\
    boards = ['\\n'.join('.' * c + 'Q' + '.' * (n - c - 1) for c in p) for p in permutations(range(n)) \
    if len({r + c for r, c in enumerate(p)}) == n == len({r - c for r, c in enumerate(p)})]\n";

/// A program for `n-queens-ii` that has the right answer in `k` when it comes to `prints`.
fn counting(prompt: &str, prints: &str) -> String {
    format!("{}n = int(input({prompt:?}))\nk = count(n)\n{prints}\n", COUNT.replace("totalNQueens", "count"))
}

fn run(problem: &str, source: impl AsRef<[u8]>, options: &str) -> Outcome {
    let desk = Desk::new();
    desk.write("mine.py", source);
    desk.judge(&format!("run {problem} mine.py {options}"))
}

#[test]
fn words_around_two_right_answers_are_no_part_of_them() {
    needs!("python");
    for (prompt, prints) in [
        ("Enter n (1 to 9): ", "print(k)"),
        ("Введите размер доски от 1 до 9: ", "print(f'Всего решений для {n} ферзей: {k}')"),
        ("", "print(f'第3题：{n}皇后共有{k}种解法')"),
        ("", "print(f'Aufgabe 2\\nMatrikel: 12345\\nEs gibt {k} ' + ('Lösung' if k == 1 else 'Lösungen'))"),
        ("", "print(k)\nprint('---', 10.0 ** -n * 7.5, 'seconds ---')"),
        ("", "print(k)\nprint(f'Elapsed: 0:00:00.{n * 7}')\nprint('Press 1 to go on')"),
        ("", "print(f'Für ein {n}x{n} Brett gibt es {k} Lösungen')"),
        ("", "print(f'{n}-퀸 해의 개수: {k}개')"),
        ("", "print('Hay 1 solución' if k == 1 else f'Hay {k} soluciones')"),
        ("", "print('==' * n)\nprint('Anzahl', k)"),
        ("", "for i in range(40 * n): print(f'Enter element {i + 1}: ', end='')\nprint('Anzahl:', k)"),
        ("", "print(f'Case #1: {k}\\nTime: {n * 7} ms')"),
    ] {
        let source = counting(prompt, prints);
        run("n-queens-ii", &source, "").exits(0);
        run("n-queens-ii", &source, "--case n1").exits(0).says("prints with every answer");
    }
    let wrong_at_six = counting("Größe (höchstens 9)? ", "print(k + (n == 6))");
    run("n-queens-ii", wrong_at_six, "").exits(1).says("4 expected, 5 given").says("score 86.67");
    let in_cp1251 = [b"# coding: cp1251\nimport sys\nsys.stdout.buffer.write('\xc2\xe2\xe5\xe4\xe8\xf2\xe5 \xf0\xe0\xe7\xec\xe5\xf0: '.encode('cp1251'))\n", counting("", "print(k)").as_bytes()].concat();
    run("n-queens-ii", in_cp1251, "").exits(0);
}

#[test]
fn a_heading_does_not_spoil_an_empty_listing() {
    needs!("python");
    for (prompt, prints) in [
        ("''", "print(f'Tablero {n}x{n}', *boards, f'Tiempo: {10.0 ** -n * 7.5}', sep='\\n\\n')"),
        ("''", "print('Solutions:', *boards, sep='\\n\\n')"),
        (
            "'Boyut girin: '",
            "for k, b in enumerate(boards): print(f'Çözüm {k + 1}\\n{b}')\nprint('Toplam:', len(boards))",
        ),
    ] {
        let source = BOARDS.replace("PROMPT", prompt) + prints;
        for case in ["n2", "n5"] {
            run("n-queens", &source, &format!("--case {case}")).exits(0);
        }
    }
    for ending in ["Answer: 7", "Anzahl: 7", "No solution"] {
        run(
            "n-queens",
            BOARDS.replace("PROMPT", "''") + &format!("print(*boards, '{ending}', sep='\\n\\n')"),
            "--case n5",
        )
        .exits(1);
    }
}

#[test]
fn what_could_be_an_answer_is_never_passed_over() {
    needs!("python");
    for prints in [
        "print(0)\nprint(k)",
        "print(n, k)",
        "print('Total: 92')\nprint(k)",
        "print(k, 7)",
        "print(k)\nprint('The answer is 92')",
        "print(k)\nprint('Es gibt 92 Lösungen')",
        "print(k)\nprint('Maybe 0, 1, 2, 4 or 352')",
        "print('Answer:', n)\nprint('Steps:', k)",
        "print(k)\nprint(f'Answer: {k + 1} s')",
        "print('There are 92 solutions')\nprint(k)",
    ] {
        run("n-queens-ii", counting("", prints), "--case n5").exits(1).says("holds several");
    }
    run("n-queens-ii", counting("", "print('The answer is not', k)"), "--case n5").exits(1).says("may deny it");
    let desk = with_reference("bool", "int", "def f(s): return s > 1");
    for number in 1..=2 {
        desk.judge(&format!("add p -i s={number}")).exits(0);
    }
    for (prints, code) in [("'Groß?', r", 0), ("'not', r", 1), ("'True or', r", 1), ("r, '\\nYes'", 1)] {
        desk.write("mine.py", format!("r = int(input()) > 1\nprint({prints})"));
        desk.judge("run p mine.py").exits(code);
    }
    // The same right answer twice teaches nothing.
    run("n-queens-ii", "input()\nprint('Exit code: 0')", "--case n3").exits(1).says("by chance");
}

fn with_reference(returns: &str, input: &str, reference: &str) -> Desk {
    let definition = format!(
        "title = 'P'\nfunction = 'f'\nreturns = '{returns}'\n[reference]\nprogram = 'r.py'\n[[inputs]]\nname = 's'\ntype = '{input}'\n"
    );
    let desk = Desk::with_problem(&definition, "[[group]]\nname = 'g'\npoints = 1\n");
    desk.write("problems/p/r.py", reference);
    desk
}

#[test]
fn around_a_string_only_prompts_and_labels_are_passed_over() {
    needs!("python");
    let desk = with_reference("string", "string", "def f(s): return s[::-1]");
    for word in ["abc", "xy"] {
        desk.judge(&format!("add p -i s={word}")).exits(0);
    }
    for (prints, code) in
        [("'Reversed: ' + s", 0), ("'Hello ' + s", 1), ("s + '!'", 1), ("s + ' '", 1), ("'x\\n' + s", 1)]
    {
        desk.write("mine.py", format!("s = input('Wort? ')[::-1]\nprint({prints})"));
        desk.judge("run p mine.py").exits(code);
    }
}

#[test]
fn a_reference_that_prints_brackets_as_strings_is_stored_as_it_meant() {
    needs!("python");
    let desk = with_reference("string[]", "int", "print('()' * int(input()))");
    desk.judge("add p -i s=1").exits(0);
    assert!(desk.read("testcases/p.toml").ends_with("expected = [\"()\"]\n"));
}

#[test]
fn a_generator_cannot_name_a_file_to_read() {
    needs!("python");
    let desk = with_reference("string", "string", "def f(s): return s");
    desk.write("private.txt", "SECRET");
    desk.write("problems/p/problem.toml", desk.read("problems/p/problem.toml") + "[generator]\nprogram = 'g.py'\n");
    desk.write("problems/p/g.py", "print('s=@private.txt')");
    desk.judge("add p --random 1").exits(0);
    assert!(desk.read("testcases/p.toml").ends_with("expected = \"@private.txt\"\n"));
}

#[test]
fn a_file_that_could_be_either_kind_is_run_as_one() {
    needs!("python");
    let keeps_state = format!(
        "{}found = []\ndef totalNQueens(n):\n    found.extend([1] * count(n))\n    return len(found)\nprint(totalNQueens(int(input())))\n",
        COUNT.replace("totalNQueens", "count")
    );
    run("n-queens-ii", keeps_state, "").exits(0);
    // As a function it is right on the first example by chance.
    let needs_its_main = format!(
        "{}extra = 0\ndef totalNQueens(n):\n    return 2 + extra\nif __name__ == '__main__':\n    n = int(input())\n    extra = count(n) - 2\n    print(totalNQueens(n))\n",
        COUNT.replace("totalNQueens", "count")
    );
    assert_eq!(run("n-queens-ii", needs_its_main, "--json").exits(0).json()["kind"], "program");
    run("n-queens-ii", "def count(n): return 2\ncount(int(input()))", "--case n4").exits(1).says("nothing was printed");
}

#[test]
fn a_damaged_build_is_built_again() {
    needs!("python");
    let desk = Desk::new();
    desk.write("mine.py", COUNT);
    let run = || {
        Outcome::of(desk.command("run n-queens-ii mine.py --case n4").env("JUDGE_CACHE", desk.path("cache"))).exits(0)
    };
    run();
    let damages: [fn(&std::path::Path); 3] = [
        |file| fs::write(file, "").unwrap(),
        |file| fs::write(file, vec![0; fs::read(file).unwrap().len()]).unwrap(),
        |file| fs::remove_file(file).unwrap(),
    ];
    for damage in damages {
        let files = walkdir::WalkDir::new(desk.path("cache")).into_iter().map(|entry| entry.unwrap().into_path());
        let drivers: Vec<_> = files.filter(|path| path.ends_with("driver.pyc")).collect();
        assert!(!drivers.is_empty());
        for driver in drivers {
            damage(&driver);
        }
        run();
    }
}
