use std::process::Command;

use serde_json::json;

use crate::running::{Running, ask, command};

#[test]
fn a_move_is_checked_played_once_and_sent_to_everyone() {
    let server = Running::new(&[]);
    let table = server.table(&json!({"game": "togyzqumalaq"}));
    let mut events = server.events(&table.path, None).unwrap();
    assert_eq!(events.next().unwrap()["moves"], json!([]));
    let refusals = [(1, 0, "7"), (0, 1, "7"), (0, 0, "10"), (0, 0, "seven")];
    assert_eq!(refusals.map(|(side, ply, mv)| server.play(&table, side, ply, mv).0), [409, 409, 422, 422]);
    for token in [None, Some("0123")] {
        assert_eq!(server.post(&format!("{}/moves", table.path), token, &json!({"ply": 0, "move": "7"})).0, 401);
    }
    let (status, first) = server.play(&table, 0, 0, "7");
    assert_eq!((status, &first["position"]), (200, &json!("9,9,9,9,9,9,1,10,10/10,10,10,10,10,0,9,9,9 10-0 N")));
    assert_eq!(server.play(&table, 0, 0, "7"), (200, first.clone()));
    assert_eq!([(0, "6"), (1, "7")].map(|(side, mv)| server.play(&table, side, 0, mv).0), [409, 409]);
    let (seen, got) = (events.next().unwrap(), server.get(&table.path).1);
    assert_eq!((&seen, &seen["moves"], &seen["result"]), (&got, &json!(["7"]), &json!(null)));
    assert_eq!(seen["legal"], json!(["1", "2", "3", "4", "5", "7", "8", "9"]));
    server.play(&table, 1, 1, "9");
    assert_eq!(events.next().unwrap()["moves"], json!(["7", "9"]));
    assert_eq!(server.play(&table, 0, 0, "7").1["moves"], json!(["7", "9"]));
}

#[test]
fn an_invitation_seats_one_of_many_who_race_for_it_and_that_one_may_ask_again() {
    let server = Running::new(&[]);
    let (path, made) = server.create(&json!({"game": "oware"}));
    let join = |guest: usize| {
        let body = json!({"invitation": made["invitation"], "token": format!("{guest:032}")});
        server.post(&format!("{path}/join"), None, &body).0
    };
    assert_eq!(server.post(&format!("{path}/join"), None, &json!({"invitation": "wrong"})).0, 403);
    let code = format!("/api/codes/{}", made["code"].as_str().unwrap());
    assert_eq!(server.post(&code, None, &json!(null)).1, json!({"id": made["id"], "invitation": made["invitation"]}));
    let first: Vec<_> = std::thread::scope(|scope| {
        let guests: Vec<_> = (0..8).map(|guest| scope.spawn(move || join(guest))).collect();
        guests.into_iter().map(|guest| guest.join().unwrap()).collect()
    });
    assert_eq!([200, 409].map(|status| first.iter().filter(|&&it| it == status).count()), [1, 7]);
    assert_eq!((0..8).map(join).collect::<Vec<_>>(), first);
    assert_eq!(server.post(&code, None, &json!(null)).0, 404);
}

#[test]
fn a_player_is_connected_while_their_stream_is_open() {
    let server = Running::new(&[]);
    let table = server.table(&json!({"game": "oware"}));
    let mut south = server.events(&table.path, Some(&table.tokens[0])).unwrap();
    assert_eq!(south.next().unwrap()["connected"], json!([true, false]));
    let north = server.events(&table.path, Some(&table.tokens[1])).unwrap();
    assert_eq!(south.next().unwrap()["connected"], json!([true, true]));
    drop(north);
    assert_eq!(south.next().unwrap()["connected"], json!([true, false]));
    assert_eq!(server.events(&table.path, Some("stolen")).err(), Some(401));
}

#[test]
fn no_secret_is_in_a_view_the_log_or_for_tokens_the_database_and_a_stop_ends_the_streams() {
    let mut server = Running::new(&[]);
    let (path, made) = server.create(&json!({"game": "oware", "name": "<b>\"Ani\""}));
    let [token, invitation, code] = ["token", "invitation", "code"].map(|key| made[key].as_str().unwrap());
    server.post(&format!("{path}/moves?token={token}"), Some(token), &json!({"ply": 0, "move": token}));
    server.get(&format!("/api/codes/{code}"));
    let mut events = server.events(&path, None).unwrap();
    let view = events.next().unwrap();
    assert_eq!(view["names"], json!(["<b>\"Ani\"", ""]));
    let log = server.stop();
    assert_eq!(events.next(), None);
    let said: Vec<_> = log.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()).collect();
    let said: Vec<_> = said.iter().map(|line| line["message"].as_str().unwrap()).collect();
    assert_eq!((said[0], said.contains(&"refused"), said[said.len() - 1]), ("started", true, "stopped"));
    assert!([token, invitation, code].iter().all(|secret| !format!("{log}{view}").contains(secret)));
    let files = std::fs::read_dir(server.folder.path()).unwrap().flat_map(|file| std::fs::read(file.unwrap().path()));
    let stored = String::from_utf8_lossy(&files.flatten().collect::<Vec<_>>()).into_owned();
    assert!(stored.contains("Ani") && !stored.contains(token));
}

#[test]
fn bad_requests_get_their_status_and_a_reason() {
    let server = Running::new(&[]);
    let long = json!({"game": "oware", "name": " ".repeat(16 * 1024)}).to_string();
    for (path, body, status, reason) in [
        ("/api/games", Some(r#"{"game": "chess"}"#), 422, "chess"),
        ("/api/games", Some(r#"{"game": "oware", "clok": 1}"#), 422, "unknown field `clok`"),
        ("/api/games", Some("game=oware"), 400, "not the JSON"),
        ("/api/games", Some(&long), 413, "16 KiB"),
        ("/api/games", None, 405, "another method"),
        ("/api/games/0123", None, 404, "no such game"),
        ("/api/games/%ff/events", None, 404, "no such game"),
        ("/api/nothing", None, 404, "no such route"),
    ] {
        let answer = ask(&server.address, path, None, body).unwrap();
        assert!(answer.0 == status && answer.1["error"].as_str().unwrap().contains(reason), "{path}: {answer:?}");
    }
    assert_eq!(server.get("/api/health").1["games"], 0);
}

#[test]
fn it_serves_the_site_and_nothing_beside_it() {
    let outside = tempfile::tempdir().unwrap();
    let site = outside.path().join("site");
    std::fs::create_dir(&site).unwrap();
    std::fs::write(site.join("index.html"), "the page").unwrap();
    std::fs::write(outside.path().join("private"), "not the page").unwrap();
    let server = Running::new(&["--site", site.to_str().unwrap()]);
    assert_eq!(server.get("/"), (200, json!("the page")));
    assert_eq!(["/../private", "/%2e%2e/private"].map(|path| server.get(path).0), [404; 2]);
}

#[test]
fn it_will_not_start_on_a_folder_in_use_a_newer_database_or_no_site() {
    let mut server = Running::new(&[]);
    let folder = server.folder.path().to_owned();
    let complaint =
        |arguments: &[&str]| String::from_utf8(command(&folder, arguments).output().unwrap().stderr).unwrap();
    assert!(complaint(&[]).contains("another server is using that folder"));
    assert!(complaint(&["--site", "nowhere"]).contains("it has no index.html"));
    server.stop();
    rusqlite::Connection::open(folder.join("games.sqlite")).unwrap().pragma_update(None, "user_version", 99).unwrap();
    assert!(complaint(&[]).contains("from a later version"));
}

#[test]
fn the_example_bot_plays_a_game_to_its_end() {
    let server = Running::new(&[]);
    let (path, made) = server.create(&json!({"game": "tihbat"}));
    let [id, token, invitation] = ["id", "token", "invitation"].map(|key| made[key].as_str().unwrap());
    let mut bot = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.sh"));
    let mut bot = bot.arg(format!("http://{}/#join={id}-{invitation}", server.address)).spawn().unwrap();
    for view in server.events(&path, None).unwrap().take_while(|view| view["result"].is_null()) {
        let body = json!({"ply": view["moves"].as_array().unwrap().len(), "move": view["legal"][0]});
        if view["turn"] == "south" {
            assert_eq!(server.post(&format!("{path}/moves"), Some(token), &body).0, 200);
        }
    }
    assert!(bot.wait().unwrap().success());
    assert_eq!(server.get(&path).1["names"][1], "Bot");
}
