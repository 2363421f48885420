use serde::{Deserialize, Serialize};

use super::backup::{Backup, BackupError};
use super::memory::Memory;
use super::{Error, Store, Stored};
use crate::record;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Choices {
    speed: u8,
    seats: [bool; 2],
}

impl Stored for Choices {
    const NAME: &str = "choices";
    const VERSION: u32 = 1;
}

fn holding(text: &str) -> (Memory, Store) {
    let memory = Memory::default();
    memory.contents().items.insert("choices".into(), text.into());
    (memory.clone(), Store::new(memory))
}

#[test]
fn a_difference_leaves_what_another_copy_or_a_later_version_has_set() {
    let (memory, mut store) = holding(r#"{"version":1,"data":{"speed":2,"seats":[true,false],"later":7}}"#);
    store.save_difference(&Choices::default(), &Choices { speed: 0, seats: [false, true] }).unwrap();
    assert_eq!(store.load(), Ok(Some(Choices { speed: 2, seats: [true, true] })));
    assert!(memory.contents().items["choices"].contains(r#""later":7"#));
}

#[test]
fn an_item_of_a_later_version_is_never_touched() {
    let text = r#"{"version":2,"data":7}"#;
    let (memory, mut store) = holding(text);
    assert_eq!(store.update(|it: &mut Choices| it.speed = 1), Err(Error::Newer("choices".into())));
    assert_eq!(memory.contents().items.values().collect::<Vec<_>>(), [text]);
}

fn library(store: &mut Store) -> Vec<String> {
    let ids = store.game_ids();
    let moves = |id: String| store.load_game(&id).unwrap().unwrap().record.rsplit("\n\n").next().unwrap().trim().into();
    ids.unwrap().into_iter().map(moves).collect()
}

#[test]
fn filing_replaces_only_a_game_that_it_goes_on_from() {
    let mut store = Store::new(Memory::default());
    for moves in ["1. A", "1. A a", "1. A", "1. A a {why?} 2. B", "1. A a 2. B b", "1. A a 2. B b", "1. A a 0-1"] {
        store.file_game("1", &record::read_one(&format!("[Variant \"oware\"] {moves}")).unwrap()).unwrap();
    }
    assert_eq!(library(&mut store), ["1. A a {why?} 2. B *", "1. A a 2. B b *", "1. A a 0-1"]);
}

#[test]
fn a_backup_that_is_cut_short_or_newer_or_something_else_says_which() {
    let (_, store) = holding(r#"{"version":1,"data":{"speed":2}}"#);
    let text = Backup::of(&store, &["choices"], "2026.12.27".into()).unwrap().to_text();
    assert_eq!(Backup::read(&text).unwrap().get(), Ok(Some(Choices { speed: 2, seats: [false; 2] })));
    for (text, error) in [
        (&text[..text.len() - 1], BackupError::Damaged),
        (r#"{"otau-backup":2,"parts":[]}"#, BackupError::Newer),
        ("{a comment} 1. 76", BackupError::NotABackup),
        (r#"{"version":1,"data":{}}"#, BackupError::NotABackup),
    ] {
        assert_eq!(Backup::read(text).unwrap_err(), error, "{text}");
    }
}

#[test]
fn a_name_in_a_backup_cannot_lead_out_of_the_library() {
    let item = r#"{"version":1,"data":{"summary":{},"record":"1. 76"}}"#;
    let backup = Backup::read(&format!(r#"{{"otau-backup":1,"date":"","items":{{"library/../../x":{item}}}}}"#));
    assert_eq!(backup.unwrap().games().map(|game| game.unwrap().0).collect::<Vec<_>>(), ["------x"]);
}
