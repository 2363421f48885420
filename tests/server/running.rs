//! A real server on loopback, and requests to it.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use ureq::Agent;
use ureq::http::Request;

pub struct Running {
    pub process: Child,
    pub address: String,
    pub folder: tempfile::TempDir,
}

/// A game with both seats taken.
pub struct Table {
    pub path: String,
    /// South's, then North's.
    pub tokens: [String; 2],
}

pub fn command(folder: &std::path::Path, arguments: &[&str]) -> Command {
    let mut otau = Command::new(env!("CARGO_BIN_EXE_otau"));
    otau.args(["serve", "--listen", "127.0.0.1:0", "--data-dir"]).arg(folder).args(arguments);
    otau
}

fn spawn(folder: &std::path::Path, arguments: &[&str]) -> (Child, String) {
    let log = File::options().create(true).append(true).open(folder.join("log")).unwrap();
    let mut process = command(folder, arguments).stdout(Stdio::piped()).stderr(log).spawn().unwrap();
    let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (process, line.split_once("http://").unwrap().1.trim_end_matches('/').to_owned())
}

fn open(
    address: &str,
    path: &str,
    token: Option<&str>,
    body: Option<&str>,
) -> Option<ureq::http::Response<ureq::Body>> {
    let config = Agent::config_builder().http_status_as_error(false).proxy(None);
    // Only a hang takes this long.
    let agent: Agent = config.timeout_global(Some(Duration::from_mins(3))).build().into();
    let mut request = Request::builder().uri(format!("http://{address}{path}"));
    if let Some(token) = token {
        request = request.header("Authorization", format!("Bearer {token}"));
    }
    match body {
        Some(body) => agent.run(request.method("POST").body(body).unwrap()).ok(),
        None => agent.run(request.body(()).unwrap()).ok(),
    }
}

/// With a body it is a POST. There is no answer from a server that has died.
pub fn ask(address: &str, path: &str, token: Option<&str>, body: Option<&str>) -> Option<(u16, Value)> {
    let mut response = open(address, path, token, body)?;
    let text = response.body_mut().read_to_string().ok()?;
    Some((response.status().as_u16(), serde_json::from_str(&text).unwrap_or(Value::String(text))))
}

impl Running {
    pub fn new(arguments: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (process, address) = spawn(folder.path(), arguments);
        Self { process, address, folder }
    }

    /// Kills it with no warning, and starts another on its folder.
    pub fn restart(&mut self, arguments: &[&str]) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
        (self.process, self.address) = spawn(self.folder.path(), arguments);
    }

    /// Returns its log.
    pub fn stop(&mut self) -> String {
        assert!(Command::new("sh").args(["-c", &format!("kill {}", self.process.id())]).status().unwrap().success());
        assert!(self.process.wait().unwrap().success());
        std::fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    pub fn get(&self, path: &str) -> (u16, Value) {
        ask(&self.address, path, None, None).unwrap()
    }

    pub fn post(&self, path: &str, token: Option<&str>, body: &Value) -> (u16, Value) {
        ask(&self.address, path, token, Some(&body.to_string())).unwrap()
    }

    pub fn create(&self, terms: &Value) -> (String, Value) {
        let (status, made) = self.post("/api/games", None, terms);
        assert_eq!(status, 201, "{made}");
        (format!("/api/games/{}", made["id"].as_str().unwrap()), made)
    }

    pub fn table(&self, terms: &Value) -> Table {
        let (path, made) = self.create(terms);
        let (_, joined) = self.post(&format!("{path}/join"), None, &json!({"invitation": made["invitation"]}));
        Table { path, tokens: [made, joined].map(|it| it["token"].as_str().unwrap().to_owned()) }
    }

    pub fn play(&self, table: &Table, side: usize, ply: usize, mv: &str) -> (u16, Value) {
        self.post(&format!("{}/moves", table.path), Some(&table.tokens[side]), &json!({"ply": ply, "move": mv}))
    }

    /// The stream's events, or the status of its refusal.
    pub fn events(&self, path: &str, token: Option<&str>) -> Result<impl Iterator<Item = Value> + use<>, u16> {
        let response = open(&self.address, &format!("{path}/events"), token, None).unwrap();
        if response.status() != 200 {
            return Err(response.status().as_u16());
        }
        let lines = BufReader::new(response.into_body().into_reader()).lines().map_while(Result::ok);
        Ok(lines.filter_map(|line| serde_json::from_str(line.strip_prefix("data: ")?).ok()))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
