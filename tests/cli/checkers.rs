//! Problems whose own program judges the answers.

use crate::needs;
use crate::support::Desk;

const DIVISOR: &str = "title = 'P'\nfunction = 'f'\nreturns = 'int'\ncompare = 'any'\n[[inputs]]\nname = 'n'\ntype = 'int'\n\
    [reference]\nprogram = 'reference.py'\n[checker]\nprogram = 'checker.py'\n";
const CHECKER: &str = "import sys\nn, given = int(open(sys.argv[1]).read()), int(input())\nassert int(open(sys.argv[2]).read()) == 3\n\
    open(sys.argv[3] + 'teammessage.txt', 'w').write(f'remainder {n % given}')\nopen(sys.argv[3] + 'judgemessage.txt', 'w').write('psst')\n\
    sys.exit(43 if n % given else 42)\n";

#[test]
fn reference_and_checker_programs_judge_and_their_failure_is_the_judges() {
    needs!("python");
    let desk =
        Desk::with_problem(DIVISOR, "[[group]]\nname = 'g'\n[[case]]\nid = 'c'\ngroup = 'g'\ninput = { n = 15 }\n");
    desk.write("problems/p/reference.py", "def f(n):\n    return next(d for d in range(2, n + 1) if n % d == 0)");
    desk.write("problems/p/checker.py", CHECKER);
    desk.write("mine.py", "def f(n):\n    return 5");
    desk.judge("run p mine.py").exits(0);
    desk.write("none.py", "def f(n):\n    pass");
    desk.judge("run p none.py").exits(1).says("returned nothing");
    assert!(!desk.piped("check p --case c", "4").exits(1).says("remainder 3").stdout.contains("psst"));
    desk.piped("check p --case c --reveal", "4").says("psst");
    for (file, broken, cause) in [
        ("checker.py", "pass", "it must exit with 42"),
        ("checker.py", "open('/etc/passwd')", "PermissionError"),
        ("reference.py", "def f(n):\n    return 1 // 0", "ZeroDivisionError"),
        ("reference.py", "def f(n)", "does not build"),
    ] {
        desk.write(&format!("problems/p/{file}"), broken);
        assert!(desk.judge("run p mine.py --json").exits(3).says(cause).json()["score"].is_null());
    }
}

fn divisor(checker: &str) -> Desk {
    let desk =
        Desk::with_problem(DIVISOR, "[[group]]\nname = 'g'\n[[case]]\nid = 'c'\ngroup = 'g'\ninput = { n = 15 }\n");
    desk.write("problems/p/reference.py", "def f(n):\n    return 3");
    desk.write("problems/p/checker.py", checker);
    desk
}

#[test]
fn a_checker_reads_plain_text_however_the_output_was_saved() {
    needs!("python");
    let desk = divisor("import sys\nsys.exit(42 if sys.stdin.buffer.read() == b'5\\n' else 43)");
    for output in [&b"5\n"[..], b"5\r\n", b"\xef\xbb\xbf5\n", b"\xff\xfe5\0\r\0\n\0"] {
        desk.piped("check p --case c", output).exits(0);
    }
    desk.piped("check p --case c", "4\n").exits(1);
}

#[test]
fn a_parsed_checker_gets_a_value_or_is_not_asked() {
    needs!("python");
    let desk = Desk::new();
    desk.judge("init").exits(0);
    desk.judge("new any-pair --checker").exits(0);
    desk.judge("verify").exits(0).says("0 faults, 0 warnings");
    let check = |output: &str| desk.piped("check any-pair --case two-pairs --json", output).json()["cases"][0].clone();
    for (output, verdict) in [
        ("0 1", "accepted"),
        ("\u{feff}(3, 2)\r\n", "accepted"),
        ("", "wrong_answer"),
        ("[0, 9]", "wrong_answer"),
        ("no idea", "wrong_format"),
    ] {
        assert_eq!(check(output)["verdict"], verdict, "{output}");
    }
    assert_eq!(check("0 2")["message"], "these numbers add up to 3");
    desk.write("problems/any-pair/checker.py", "1 // 0");
    desk.piped("check any-pair --case two-pairs", "0 1").exits(3).says("ZeroDivisionError");
}

#[test]
fn verify_feeds_a_checker_what_students_print() {
    needs!("python");
    divisor(CHECKER).judge("verify").says("the checker fails on an empty output").says("parsed = true");
    divisor("import sys\nsys.exit(43 if sys.stdin.read().strip() == '0' else 42)")
        .judge("verify")
        .exits(1)
        .says("accepts the output");
    let any_number = "import sys\nsys.exit(42 if sys.stdin.read().strip().lstrip('-').isdigit() else 43)";
    divisor(any_number).judge("verify").says("accepts every altered answer");
}
