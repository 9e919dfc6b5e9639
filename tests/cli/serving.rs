//! The practice page's server, over plain HTTP. tests/browser drives the page itself.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::needs;
use crate::support::Desk;

const CODE: &str = "problems/n-queens/code/python";
const DEFINITION: &str = "title = '<i>P</i>'\nfunction = 'f'\nreturns = 'int'\nhints = ['<i>hint</i>']\n\
                          [[inputs]]\nname = 'n'\ntype = 'int'\nmax = 999999\n";
const CASES: &str = "[[group]]\nname = 'shown'\npoints = 1\n[[group]]\nname = 'secret'\npoints = 1\nhidden = true\n\
                     [[case]]\nid = 'one'\ngroup = 'shown'\ninput = { n = 1 }\nexpected = 1\n\
                     [[case]]\nid = 'n987654'\ngroup = 'secret'\ninput = { n = 987654 }\nexpected = 987654\n";

struct Served {
    process: Child,
    host: String,
    token: String,
}

#[derive(Debug)]
struct Reply {
    status: u16,
    head: String,
    body: String,
}

impl Served {
    fn on(desk: &Desk) -> Served {
        let mut process = desk.process("serve --port 0").stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut address = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut address).unwrap();
        let parts: Vec<&str> = address.split('/').collect();
        Served { process, host: parts[2].to_owned(), token: parts[3].to_owned() }
    }

    fn write(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    /// As the page would send it. HTTP/1.0 gets a body with no chunks.
    fn request(&self, method: &str, path: &str, body: &Value) -> String {
        let (Served { host, token, .. }, body) = (self, if body.is_null() { String::new() } else { body.to_string() });
        format!(
            "{method} /{token}/{path} HTTP/1.0\r\nHost: {host}\r\nOrigin: http://{host}\r\n\
             Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        )
    }

    fn send(&self, request: &str) -> Reply {
        let mut text = String::new();
        self.write(request).read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Reply { status: head[9..12].parse().unwrap(), head: head.to_owned(), body: body.to_owned() }
    }

    fn get(&self, path: &str) -> Reply {
        self.send(&self.request("GET", path, &Value::Null))
    }

    fn save(&self, text: &str, version: &Value) -> Reply {
        self.send(&self.request("PUT", CODE, &json!({"text": text, "version": version})))
    }

    fn run_request(&self, problem: &str, text: &str, cases: Value) -> String {
        let order = json!({"language": "python", "text": text, "cases": cases});
        self.request("POST", &format!("problems/{problem}/run"), &order)
    }

    fn run(&self, problem: &str, text: &str, cases: Value) -> Reply {
        self.send(&self.run_request(problem, text, cases))
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Reply {
    /// The body's last line.
    fn json(&self) -> Value {
        serde_json::from_str(self.body.lines().last().unwrap()).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    #[track_caller]
    fn is(self, status: u16, words: &str) -> Reply {
        assert!(self.status == status && self.body.contains(words), "not {status} with {words:?}: {self:?}");
        self
    }
}

#[test]
fn it_listens_on_loopback_only_with_a_new_token_each_time() {
    needs!("python");
    let desk = Desk::new();
    let (first, second) = (Served::on(&desk), Served::on(&desk));
    assert!(first.token.len() == 32 && first.token != second.token);

    let port: u16 = first.host.strip_prefix("127.0.0.1:").unwrap().parse().unwrap();
    let sockets = std::fs::read_to_string("/proc/net/tcp").unwrap();
    assert!(sockets.contains(&format!(": 0100007F:{port:04X} 00000000:0000 0A")), "{sockets}");
    desk.judge(&format!("serve --port {port}")).exits(2).says("choose another");
}

#[test]
fn a_wrong_token_host_or_origin_is_refused() {
    needs!("python");
    let desk = Desk::new();
    let served = Served::on(&desk);
    let save = served.request("PUT", CODE, &json!({"text": "mine", "version": null}));
    let (host, origin) = (format!("Host: {}\r\n", served.host), format!("Origin: http://{}\r\n", served.host));
    for (right, wrong, reason) in [
        (&served.token, "0".repeat(32), "Open the address"),
        (&format!("/{}", served.token), String::new(), "Open the address"),
        (&host, host.replace("127.0.0.1", "other.example"), "answers only as"),
        (&host, "Host: 127.0.0.1:1\r\n".to_owned(), "answers only as"),
        (&host, String::new(), "answers only as"),
        (&origin, "Origin: http://other.example\r\n".to_owned(), "its own page"),
        (&origin, "Origin: http://127.0.0.1:1\r\n".to_owned(), "its own page"),
        (&origin, "Origin: null\r\n".to_owned(), "its own page"),
        (&origin, String::new(), "its own page"),
    ] {
        let reply = served.send(&save.replace(right, &wrong)).is(403, reason);
        assert!(!reply.body.contains(&served.token) && !desk.path("n-queens.py").exists());
    }
    served.send(&format!("GET / HTTP/1.0\r\n{host}\r\n")).is(403, "Open the address");
    served.send(&save.replace("127.0.0.1", "localhost")).is(200, "mine");
}

#[test]
fn a_large_request_is_refused() {
    needs!("python");
    let served = Served::on(&Desk::new());
    let (empty, size) = (served.request("PUT", CODE, &Value::Null), (1 << 20) + 1);
    served.send(&empty.replace("Length: 0", &format!("Length: {size}"))).is(413, "1 MiB");

    let undeclared = "Connection: close\r\nTransfer-Encoding: chunked";
    let head = empty.replace("HTTP/1.0", "HTTP/1.1").replace("Content-Length: 0", undeclared);
    served.send(&format!("{head}{size:x}\r\n{}", " ".repeat(size))).is(413, "limit");
}

#[test]
fn cases_arrive_while_the_run_goes_on_and_a_second_run_is_refused() {
    needs!("python");
    let desk = Desk::with_problem(DEFINITION, CASES);
    let served = Served::on(&desk);
    let slow = "import time\ndef f(n):\n    time.sleep(0 if n == 1 else 3)\n    return n";
    let mut lines = BufReader::new(served.write(&served.run_request("p", slow, json!("all")))).lines();
    assert!(lines.any(|line| line.unwrap().contains(r#""kind":"case""#)));

    served.run("p", "def f(n): return n", json!("examples")).is(429, "Another run");
    assert!(lines.last().unwrap().unwrap().contains(r#""kind":"report""#));
    served.run("p", "def f(n): return n", json!("examples")).is(200, "accepted");
}

#[test]
fn no_request_can_name_a_file() {
    needs!("python");
    let desk = Desk::with_problem(DEFINITION, CASES);
    desk.write("private.py", "1");
    let served = Served::on(&desk);
    served.get("problems/private/code/python").is(400, "unknown problem");
    served.get("problems/..%2Fproblems%2Fp/code/python").is(400, "unknown problem");
    served.get("problems/p/code/..%2Fprivate.py").is(400, "unknown language");
    served.get("assets/..%2Fprivate.py").is(404, "");
    served.run("p", "def f(n): return n", json!({"typed": ["@private.py"]})).is(200, "no input from a file");
    let trace = json!({"inputs": ["@private.py"], "from": 0, "to": 0});
    served.send(&served.request("POST", "problems/p/trace", &trace)).is(400, "no input from a file");
}

#[test]
fn solutions_run_in_the_sandbox() {
    needs!("python");
    let desk = Desk::with_problem(DEFINITION, CASES);
    let code = format!("def f(n):\n    print(open({:?}).read())\n    return n", desk.path("testcases/p.toml"));
    Served::on(&desk).run("p", &code, json!("examples")).is(200, "PermissionError");
}

#[test]
fn hidden_cases_stay_hidden() {
    needs!("python");
    let desk = Desk::with_problem(DEFINITION, CASES);
    let served = Served::on(&desk);
    let run = served.run("p", "def f(n):\n    print('saw', n)\n    return 1", json!("all")).is(200, "secret-1");
    assert!(run.body.contains("saw 1") && run.body.contains("wrong answer"));
    assert!(!run.body.contains("987654") && !served.get("problems/p").is(200, "Examples").body.contains("987654"));
    desk.judge("serve --reveal").exits(2).says("never shows hidden cases");
}

#[test]
fn statements_and_output_are_never_html() {
    needs!("python");
    let desk = Desk::with_problem(DEFINITION, CASES);
    let statement = "<script>1</script>\n\nA <i onclick=x>b <q> [c](javascript:1) <a href=javascript:1>e</a> \
                     ![d](https://other.example/d.png) $\\text{<script>}$ \
                     [kept](https://other.example/)";
    desk.write("problems/p/statement.md", statement);
    let served = Served::on(&desk);
    let page = served.get("problems/p").is(200, "&lt;script&gt;").is(200, r#"href="https://other.example/""#);
    assert!(page.head.contains("content-security-policy: default-src 'none'; script-src 'self';"));
    let run = served.run("p", "def f(n):\n    print('<i>')\n    raise Exception('<i>')", json!("all"));
    let others = [run, served.get("?words=%3Ci%3E")].map(|reply| reply.is(200, "&lt;i&gt;"));
    for Reply { body, .. } in [page.is(200, "&lt;q&gt;").is(200, "</em></p>")].into_iter().chain(others) {
        assert!(
            ["<i>", "<script>", "javascript:1", "onclick", "<img src=\"https"].iter().all(|bad| !body.contains(bad)),
            "{body}"
        );
    }
}

#[test]
fn a_statement_has_pictures_formulas_and_links_wherever_it_is_shown() {
    let desk = Desk::with_problem(crate::catalogue::PROBLEM, crate::catalogue::CASES);
    let statement = "$1 \\le n \\le 2 \\cdot 10^5$, 10<sup>9</sup>, $a_{i+1}$ and $\\frac{n+1}{2}$.\n\n\
        ![a tree](art/my%20tree.svg)\n\n<p>\n<img src=\"b.png\"> <code>x &lt; 2<sup>31</sup></code>\n</p>\n\n\
        [More](https://other.example/) for $5 or $6. $\\nosuch$";
    desk.write("problems/p/statement.md", statement);
    desk.write("problems/p/art/my tree.svg", "<svg/>");
    desk.judge("verify").exits(1).says("the picture `b.png` is missing");
    desk.write("problems/p/b.png", "png");
    desk.write("problems/p/answers.png", "png");
    desk.judge("export handout").exits(0);
    assert_eq!(desk.read("handout/problems/p/art/my tree.svg"), "<svg/>");
    assert!(!desk.path("handout/problems/p/answers.png").exists());
    desk.judge("show p")
        .says("1 ≤ n ≤ 2 ⋅ 10⁵, 10⁹, aᵢ₊₁ and (n + 1)/2.")
        .says("[picture of a tree: problems/p/art/my tree.svg]")
        .says("[picture: problems/p/b.png] x < 2³¹")
        .says("More (https://other.example/) for $5 or $6. \\nosuch");
    let served = Served::on(&desk);
    served
        .get("problems/p")
        .is(200, "10<sup>5</sup>, 10<sup>9</sup>")
        .is(200, "src=\"p/pictures/art%2Fmy%20tree%2Esvg\"");
    assert!(served.get("problems/p/pictures/art%2Fmy%20tree%2Esvg").is(200, "<svg/>").head.contains("image/svg+xml"));
    for path in ["problem.toml", "..%2F..%2Fhandout%2Fproblems%2Fp%2Fb.png"] {
        served.get(&format!("problems/p/pictures/{path}")).is(404, "no such picture");
    }
}

#[test]
fn another_editors_work_is_never_overwritten() {
    needs!("python");
    let desk = Desk::new();
    let served = Served::on(&desk);
    let starter = served.get(CODE).is(200, "solveNQueens").json();
    assert!(!desk.path("n-queens.py").exists());

    desk.write("n-queens.py", "theirs\r\n");
    let theirs = served.save("mine\n", &starter["version"]).is(409, "theirs").json();
    assert_eq!(desk.read("n-queens.py"), "theirs\r\n");

    let mine = served.save("mine\n", &theirs["version"]).is(200, "mine").json();
    assert_eq!(desk.read("n-queens.py"), "mine\r\n");

    desk.write("n-queens.py", "ours\r\n");
    served.save("more\n", &mine["version"]).is(409, "ours");
    assert_eq!(desk.read("n-queens.py"), "ours\r\n");
}

#[test]
fn only_full_marks_count_as_solved_and_a_restart_keeps_them() {
    needs!("python");
    let desk = Desk::with_problem(DEFINITION, CASES);
    let served = Served::on(&desk);
    served.run("p", "def f(n): return n", json!("examples")).is(200, "accepted");
    served.run("p", "def f(n): return n", json!({"typed": ["1"]})).is(200, "accepted");
    served.run("p", "def f(n): return n", json!({"typed": ["1000000"]})).is(200, r#""kind":"error""#);
    served.run("p", "def g(n): return n", json!("examples")).is(200, "The nearest function is `g`");
    served.run("p", "def f(n): return 1", json!("all")).is(200, "1 / 2");
    served.get("").is(200, "0 of 1 solved");
    served.run("p", "def f(n): return n", json!("all")).is(200, "2 / 2");
    drop(served);
    Served::on(&desk).get("").is(200, "1 of 1 solved");
}

#[test]
fn frames_are_the_terminals_steps_in_any_order() {
    needs!("python");
    let desk = Desk::new();
    let steps = desk.judge("trace n-queens -i n=4 --json").json();
    let served = Served::on(&desk);
    let go = |from: usize, to: usize| {
        let asked = json!({"inputs": ["4"], "from": from, "to": to});
        served.send(&served.request("POST", "problems/n-queens/trace", &asked))
    };
    for step in [9, 40, 39, 1] {
        go(step, step).is(200, steps[step - 1]["message"].as_str().unwrap());
    }
    go(0, 1 << 30).is(200, "solution 1: columns [1, 3, 0, 2]");
    go(1 << 30, 1 << 30).is(400, "smaller board");
}
