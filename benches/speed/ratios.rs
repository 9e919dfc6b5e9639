//! Work for which there is a target, as a ratio to a baseline.

use crate::bench::{Bench, Target, median, row};

const COUNTING_PROGRAM: &str = include_str!("../../tests/data/submissions/n-queens-ii/accepted/program.py");
const DOUBLE: &str = "title = 'Double'\nfunction = 'twice'\nreturns = 'int'\n[[inputs]]\nname = 'n'\ntype = 'int'\n";

fn compile(bench: &Bench, name: &str, source: &str) {
    bench.write(&format!("{name}.c"), source);
    bench.once(&format!("cc -O3 -o {name} {name}.c"), 0);
}

fn doubling_problem(bench: &Bench, id: &str, cases: usize) {
    let case = |n| format!("\n[[case]]\nid = 'n{n}'\ngroup = 'all'\ninput = {{ n = {n} }}\nexpected = {}\n", 2 * n);
    bench.write(&format!("course/problems/{id}/problem.toml"), DOUBLE);
    bench.write(
        &format!("course/testcases/{id}.toml"),
        "[[group]]\nname = 'all'\npoints = 100\n".to_owned() + &(0..cases).map(case).collect::<String>(),
    );
}

pub fn checking(bench: &Bench) {
    let Some(python) = bench.toolchain("python") else { return };
    bench.write("compare.py", include_str!("baselines/compare.py"));
    // Made by another process: a child's measured memory starts at that of the process that starts it.
    bench.write("forms.py", include_str!("baselines/forms.py"));
    bench.shell(&format!(
        "'{}' solve n-queens -i n=13 --json > expected.json; {python} forms.py",
        env!("CARGO_BIN_EXE_judge")
    ));
    let baseline = bench.time(&format!("{python} compare.py right.json expected.json"), 0);
    for (file, code) in [
        ("right.json", 0),
        ("right.printed", 0),
        ("right.grids", 0),
        ("wrong.json", 1),
        ("wrong.printed", 1),
        ("wrong.grids", 1),
    ] {
        let ours = bench.time(&format!("judge check n-queens {file} -i n=13"), code);
        row(
            &format!("n = 13, {file} / Python"),
            ours,
            baseline,
            if code == 0 { Target::Faster(10.0) } else { Target::None },
        );
    }
    bench.write("small.txt", bench.output("judge solve n-queens -i n=8"));
    row(
        "one small check / true",
        bench.time("judge check n-queens small.txt -i n=8", 0),
        bench.time("/bin/true", 0),
        Target::AtMost(5.0),
    );
}

pub fn cases(bench: &Bench) {
    compile(bench, "spawn_loop", include_str!("baselines/spawn_loop.c"));
    compile(
        bench,
        "twice",
        "#include <stdio.h>\nint main(void) { int n = 0; if (scanf(\"%d\", &n) < 1) n = 0; printf(\"%d\\n\", 2 * n); }\n",
    );
    doubling_problem(bench, "double", 200);
    let line = "judge run double twice.c --root course -j 1";
    bench.once(line, 0);
    let ours = bench.time(line, 0);
    row("200 cases of C / posix_spawn", ours, bench.time("./spawn_loop 200 ./twice", 0), Target::AtMost(2.0));
    if !bench.has("oj --version") {
        return println!("  skipped: oj (online-judge-tools) is not installed");
    }
    (0..200)
        .flat_map(|n| [("in", n, n), ("out", n, 2 * n)])
        .for_each(|(part, n, value)| bench.write(&format!("test/{n}.{part}"), format!("{value}\n")));
    row("200 cases of C / oj", ours, bench.time("oj test -c ./twice", 0), Target::None);
}

pub fn class(bench: &Bench) {
    let Some(python) = bench.toolchain("python") else { return };
    (0..30)
        .for_each(|student| bench.write(&format!("class/s{student}.py"), format!("{COUNTING_PROGRAM}# {student}\n")));
    (1..=9).for_each(|n| bench.write(&format!("{n}.in"), format!("{n}\n")));
    let half = |first: usize| {
        format!(
            "for s in $(seq {first} 2 29); do for n in 1 2 3 4 5 6 7 8 9; do {python} class/s$s.py < $n.in; done; done"
        )
    };
    let baseline = median(|| bench.shell(&format!("{} & {}; wait", half(0), half(1))));
    let ours = median(|| {
        bench.shell("rm -r cache/builds");
        bench.once("judge grade class --problem n-queens-ii -j 2 --min-score 100", 0)
    });
    row("30 Python programs, 9 cases / bare runs", ours, baseline, Target::AtMost(1.2));
}

pub fn builds(bench: &Bench) {
    let Some(compiler) = bench.toolchain("cpp") else { return };
    let solution = bench.output("judge show n-queens --solution cpp");
    for student in 0..20 {
        let source = format!("#include <bits/stdc++.h>\nusing namespace std;\n{solution}\nint student = {student};\n");
        bench.write(
            &format!("bare/s{student}.cpp"),
            format!("{source}int main() {{ int n; cin >> n; cout << Solution().solveNQueens(n).size(); }}\n"),
        );
        bench.write(&format!("class/s{student}.cpp"), source);
    }
    let baseline = bench.shell(&format!("ls bare/*.cpp | xargs -P 2 -I FILE {compiler} -O2 FILE -o FILE.out"));
    bench.shell("rm -r cache");
    row(
        "20 C++ solutions, empty cache / g++ -O2",
        bench.once("judge grade class --problem n-queens -j 2 --min-score 100", 0),
        baseline,
        Target::Faster(2.0),
    );
}

pub fn counting(bench: &Bench) {
    compile(bench, "textbook", include_str!("baselines/textbook.c"));
    let beside = |baseline: &str, ours: &str| {
        let (baseline, count) = (bench.time(baseline, 0), bench.read("out"));
        assert_eq!(bench.output(ours), count);
        baseline
    };
    let count = |n: usize, jobs: usize| format!("judge solve n-queens-ii -i n={n} -j {jobs}");
    let baseline = beside("./textbook 16", &count(16, 1));
    row("n = 16, one thread / textbook", bench.time(&count(16, 1), 0), baseline, Target::Faster(135.0));
    row(
        "n = 16, one thread, AVX2 / textbook",
        bench.time(&format!("JUDGE_SIMD=avx2 {}", count(16, 1)), 0),
        baseline,
        Target::Faster(68.0),
    );
    row("n = 18, one thread / textbook at 16", bench.time(&count(18, 1), 0), baseline, Target::AtMost(0.25));
    row("n = 17, two threads / one", bench.time(&count(17, 2), 0), bench.time(&count(17, 1), 0), Target::Faster(1.8));
    let mut random = fastrand::Rng::with_seed(2027);
    let board: Vec<String> =
        (0..16).map(|_| (0..16).map(|_| if random.f64() < 0.1 { '#' } else { '.' }).collect()).collect();
    let ours = format!("judge solve blocked-queens -j 1 -i board={}", board.join(","));
    let baseline = beside(&format!("./textbook {}", board.join(" ")), &ours);
    row("n = 16, a tenth blocked / textbook", bench.time(&ours, 0), baseline, Target::Faster(15.0));
}

pub fn catalogue(bench: &Bench) {
    bench.once("judge init course --with n-queens", 0);
    (0..1200).for_each(|index| doubling_problem(bench, &format!("problem-{index}"), 12 + index % 2));
    bench.write("small.txt", bench.output("judge solve n-queens -i n=8"));
    for (name, line) in [("check", "judge check n-queens small.txt -i n=8"), ("show", "judge show n-queens")] {
        row(
            &format!("{name} among 1,200 problems / built in"),
            bench.time(&format!("{line} --root course"), 0),
            bench.time(line, 0),
            Target::AtMost(1.5),
        );
    }
    row(
        "list of 1,200 problems / true",
        bench.time("judge list --root course", 0),
        bench.time("/bin/true", 0),
        Target::AtMost(100.0),
    );
}
