use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::running::{Running, ask};

fn status_of(server: &Running, request: &str) -> String {
    let (mut connection, mut answer) = (TcpStream::connect(&server.address).unwrap(), [0; 12]);
    connection.write_all(request.as_bytes()).unwrap();
    connection.read_exact(&mut answer).unwrap();
    String::from_utf8_lossy(&answer[9..]).into_owned()
}

#[test]
fn an_address_that_asks_too_much_is_refused_while_a_seat_there_plays_on() {
    let server = Running::new(&["--rate", "1"]);
    let table = server.table(&json!({"game": "oware"}));
    let made = (0..3).map(|_| server.post("/api/games", None, &json!({"game": "oware"})).0);
    assert_eq!(made.collect::<Vec<_>>(), [201, 201, 429]);
    assert!((0..1000).any(|_| server.get(&table.path).0 == 429));
    assert_eq!(server.play(&table, 0, 0, "1").0, 200);
    assert!((0..1000).any(|_| server.play(&table, 0, 0, "1").0 == 429));
}

#[test]
fn guessing_codes_is_soon_refused_and_only_a_proxy_may_name_the_client() {
    for (arguments, other) in [(&[][..], "429"), (&["--behind-proxy"], "404")] {
        let server = Running::new(arguments);
        let guess =
            |from| status_of(&server, &format!("POST /api/codes/000000000 HTTP/1.1\r\nX-Real-IP: {from}\r\n\r\n"));
        assert!((0..30).all(|_| guess("192.0.2.1") == "404") && (0..30).any(|_| guess("192.0.2.1") == "429"));
        assert!((0..2).any(|_| guess("192.0.2.2") == other));
    }
}

#[test]
fn games_streams_and_connections_have_their_limits() {
    let server = Running::new(&["--most-games", "1", "--most-connections", "30", "--behind-proxy"]);
    let table = server.table(&json!({"game": "oware"}));
    let (status, refusal) = server.post("/api/games", None, &json!({"game": "oware"}));
    assert_eq!((status, &refusal["error"]), (429, &json!("this server is full: its limit of games is 1")));
    let open = |token| std::iter::from_fn(|| server.events(&table.path, token).ok()).take(99).collect::<Vec<_>>();
    let (own, spectators) = (open(Some(&table.tokens[0])), open(None));
    assert_eq!([own.len(), spectators.len()], [16, 4]);
    assert_eq!(server.play(&table, 0, 0, "1").0, 200);
    let silent: Vec<_> = (0..30).map(|_| TcpStream::connect(&server.address).unwrap()).collect();
    assert_eq!(ask(&server.address, "/api/health", None, None), Some((429, json!({"error": "too many connections"}))));
    drop(silent);
}

#[test]
fn silent_and_slow_clients_hold_up_no_game_and_are_let_go() {
    let server = Running::new(&["--rate", "10000"]);
    let table = server.table(&json!({"game": "togyzqumalaq"}));
    let (path, token) = (&table.path, &table.tokens[0]);
    let mut stuck = [
        String::new(),
        "POST /api/ga".to_owned(),
        format!("POST {path}/moves HTTP/1.1\r\nAuthorization: Bearer {token}\r\nContent-Length: 99\r\n\r\n{{"),
        format!("GET {path}/events HTTP/1.1\r\n\r\n"),
    ]
    .map(|request| {
        let mut connection = TcpStream::connect(&server.address).unwrap();
        connection.write_all(request.as_bytes()).unwrap();
        connection
    });
    let mut view = server.get(path).1;
    for ply in 0..40 {
        view = server.play(&table, ply % 2, ply, view["legal"][0].as_str().unwrap()).1;
    }
    assert_eq!(view["moves"].as_array().unwrap().len(), 40);
    assert_eq!(status_of(&server, "POST /api/games HTTP/1.1\r\nContent-Length: 999999999\r\n\r\n"), "413");
    let last_words = |connection: &mut TcpStream| std::io::read_to_string(connection).unwrap();
    let [silent, halfway, bodiless, _] = &mut stuck;
    assert!(last_words(bodiless).starts_with("HTTP/1.1 408"));
    assert!([silent, halfway].map(last_words).iter().all(|said| !said.starts_with("HTTP/1.1 200")));
}
