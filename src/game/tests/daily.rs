use super::journey::{best_move, open};
use crate::engine::Engine;
use crate::game::base::{Chance, today};

#[test]
fn two_players_get_the_same_game_and_share_their_first_try() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [mut one, other] = [1, 2].map(|player: u64| {
        let mut rig = open(folders[player as usize - 1].path());
        rig.app.insert_resource(Chance::new(player));
        rig.clicks(&["Daily game", "Play"]);
        rig.rest();
        while rig.screen().is_none() {
            rig.click_move(best_move(&rig, &mut Engine::new()));
            rig.rest();
        }
        rig
    });
    assert_eq!(one.session().record().to_string(), other.session().record().to_string());
    one.click("Copy to share");
    let line = one.sent().to_owned();
    assert!(line.starts_with(&format!("Otau daily {} · ", today().replace('.', "-"))), "{line}");
    one.clicks(&["Play again", "Menu", "Resign", "Resign"]);
    let mut later = open(folders[0].path());
    later.clicks(&["Daily game", "Copy to share"]);
    assert_eq!(later.sent(), line);
}
