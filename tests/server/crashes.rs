use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::running::{Running, Table, ask};

const FAST: &[&str] = &["--rate", "100000"];

/// Moves until the server dies, with a rematch after each game. Returns the last view that was acknowledged.
fn play_on(address: &str, table: &Table, mut view: Value, count: &AtomicUsize) -> Value {
    loop {
        let send = |seat: usize, route, body: Value| {
            let answer =
                ask(address, &format!("{}/{route}", table.path), Some(&table.tokens[seat]), Some(&body.to_string()))?;
            assert_eq!(answer.0, 200, "{}", answer.1);
            Some(answer.1)
        };
        let (ply, is_swapped) = (view["moves"].as_array().unwrap().len(), view["branch"].as_u64().unwrap() % 2 == 1);
        let next = if let Some(legal) = view["legal"].as_array().filter(|legal| !legal.is_empty()) {
            let body = json!({"ply": ply, "move": legal[count.fetch_add(1, Ordering::Relaxed) % legal.len()]});
            send(usize::from((view["turn"] == "north") != is_swapped), "moves", body)
        } else {
            send(usize::from(!view["offer"].is_null()), "acts", json!({"do": "offer", "what": "rematch"}))
        };
        let Some(next) = next else { return view };
        view = next;
    }
}

#[test]
fn fifty_kills_in_mid_play_lose_no_acknowledged_move() {
    let mut server = Running::new(FAST);
    let tables = ["oware", "togyzqumalaq", "kalah", "bao"].map(|game| server.table(&json!({"game": game})));
    let count = AtomicUsize::new(0);
    for kill in 0..50 {
        let views = tables.each_ref().map(|table| server.get(&table.path).1);
        let (address, enough) = (server.address.clone(), count.load(Ordering::Relaxed) + 12 + kill % 7);
        let acknowledged: Vec<_> = thread::scope(|scope| {
            let (address, count) = (&address, &count);
            let players: Vec<_> = tables
                .iter()
                .zip(views)
                .map(|(table, view)| scope.spawn(move || play_on(address, table, view, count)))
                .collect();
            while count.load(Ordering::Relaxed) < enough && !players.iter().any(thread::ScopedJoinHandle::is_finished) {
                thread::sleep(Duration::from_micros(200));
            }
            server.process.kill().unwrap();
            players.into_iter().map(|player| player.join().unwrap()).collect()
        });
        server.restart(FAST);
        for (table, told) in tables.iter().zip(acknowledged) {
            let found = server.get(&table.path).1;
            let moves = |view: &Value| view["moves"].as_array().unwrap().clone();
            // The one change that was under way may have been stored too.
            let ahead = found["revision"].as_u64().unwrap().checked_sub(told["revision"].as_u64().unwrap());
            assert!(matches!(ahead, Some(0 | 1)), "kill {kill}: {told} and then {found}");
            assert!(found["branch"] != told["branch"] || moves(&found).starts_with(&moves(&told)), "kill {kill}");
        }
    }
    assert!(count.into_inner() >= 600);
}

#[test]
fn a_clock_stands_while_the_server_is_down_and_then_runs_out_unwatched() {
    let mut server = Running::new(&[]);
    let table = server.table(&json!({"game": "oware", "clock": {"minutes": 1, "increment": 0}}));
    server.play(&table, 0, 0, "1");
    server.stop();
    // Nobody waits a minute for a test: the stored clock is wound down to half a second.
    let database = rusqlite::Connection::open(server.folder.path().join("games.sqlite")).unwrap();
    let wind = "UPDATE games SET room = json_set(room, '$.session.terms.clocks.left[1]', 0.5, '$.charged_to', \
                (SELECT milliseconds FROM uptime))";
    assert_eq!(database.execute(wind, []), Ok(1));
    drop(database);
    thread::sleep(Duration::from_secs(1));
    server.restart(&[]);
    let mut events = server.events(&table.path, None).unwrap();
    assert_eq!(events.next().unwrap()["clock"]["left"], json!([60.0, 0.5]));
    let end = events.next().unwrap();
    assert_eq!((&end["result"], &end["end"]), (&json!("south"), &json!("north-out-of-time")));
}

#[test]
fn an_abandoned_game_is_removed_and_one_that_cannot_be_read_spoils_no_other() {
    let mut server = Running::new(&[]);
    let (unanswered, _) = server.create(&json!({"game": "oware"}));
    let going = server.table(&json!({"game": "oware"}));
    server.stop();
    let database = rusqlite::Connection::open(server.folder.path().join("games.sqlite")).unwrap();
    database
        .execute_batch("UPDATE uptime SET milliseconds = 8 * 86400000; INSERT INTO games VALUES ('0bad', '{')")
        .unwrap();
    drop(database);
    server.restart(&[]);
    server.events(&unanswered, None).into_iter().flatten().for_each(drop);
    server.restart(&[]);
    assert_eq!([&unanswered, &going.path].map(|path| server.get(path).0), [404, 200]);
}
