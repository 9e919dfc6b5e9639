fn main() {
    let main = std::io::read_to_string(std::io::stdin()).unwrap();
    let worker = std::thread::spawn(move || panic!("no board of size {main}"));
    let _ = worker.join();
}
