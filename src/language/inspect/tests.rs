use super::*;
use crate::model::Type;

fn inspect(language: &str, source: &str) -> Inspection {
    let signature =
        Signature { function: "totalNQueens".into(), parameters: vec![("n".into(), Type::Int)], returns: Type::Int };
    SourceFile::new("a", source.to_owned(), Language::named(language).unwrap()).inspect(&signature)
}

fn entry_path(language: &str, source: &str) -> Option<String> {
    inspect(language, source).entry.map(|entry| [entry.owners, vec![entry.name]].concat().join("."))
}

#[test]
fn every_starter_and_self_test_defines_its_function() {
    for language in Language::all() {
        let test = language.self_test();
        for source in [language.starter(&test.signature), test.source] {
            let inspection = SourceFile::new("a", source, language).inspect(&test.signature);
            assert!(inspection.entry.is_some() && !inspection.reads_stdin, "{}: {inspection:?}", language.name);
        }
    }
}

#[test]
fn finds_the_function_in_its_usual_forms() {
    let method = "Solution.totalNQueens";
    for (language, source, expected) in [
        ("py", "\u{feff}class Solution:\r\n  def totalNQueens(\r\n self, n: int,\r\n) -> int: pass", method),
        ("py", "class A:\n  pass\ndef total_n_queens(n, seen=(1, 2), *rest): pass", "total_n_queens"),
        ("js", "const totalNQueens = n => 0", "totalNQueens"),
        ("js", "module.exports = { totalNQueens(n, all = (1 << n) - 1, row = 0) {} }", "totalNQueens"),
        ("js", "Solution.prototype.totalNQueens = function (n) {}", method),
        ("ts", "export const totalNQueens = (n: number, m = new Map<A, B>(), k?: number): number => 0", "totalNQueens"),
        ("cpp", "struct Solution { int totalNQueens(int); };\nint Solution::totalNQueens(int n) {}", method),
        ("java", "class A { static class B { int totalNQueens(int n) throws E {} } }", "A.B.totalNQueens"),
        ("rs", "fn f<'a>() { '{'; }\nimpl Solution { fn total_n_queens(n: i32) {} }", "Solution.total_n_queens"),
    ] {
        assert_eq!(entry_path(language, source).as_deref(), Some(expected), "{source}");
    }
}

#[test]
fn ignores_what_a_driver_could_not_call() {
    for (language, source) in [
        ("py", "# def totalNQueens(n):\n'''\ndef totalNQueens(n):\n'''"),
        ("py", "def main():\n  def totalNQueens(n): pass"),
        ("py", "def totalNQueens(board, row): pass"),
        ("js", "if (totalNQueens(4)) { log(`function totalNQueens(n) {}`) }"),
        ("c", "int totalNQueens(int n);"),
        ("go", "/* func totalNQueens(n int) int {} */"),
    ] {
        assert_eq!(entry_path(language, source), None, "{source}");
    }
}

#[test]
fn describes_a_program() {
    let inspection = inspect("c", "int count(int a, int b) { if (a) { } }\nint main(void) { scanf(\"%d\", &n); }");
    let functions: Vec<_> = inspection.functions.iter().map(|f| (f.name.as_str(), f.required_parameters)).collect();
    assert_eq!(functions, [("count", 2), ("main", 0)]);
    assert!(inspection.reads_stdin && inspection.can_start);
}

#[test]
fn survives_text_that_is_not_code() {
    for language in Language::all() {
        for piece in ["}", "class A {", "f(", "/*é", "\"\\", "'''", " a\n  é\n", "def f(a){} "] {
            assert_eq!(entry_path(&language.name, &piece.repeat(500)), None);
        }
    }
}
