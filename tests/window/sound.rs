use std::fs;

use crate::desk::Desk;

#[test]
fn sound_begins_when_a_device_appears_after_the_game_has_started() {
    let mut desk = Desk::new();
    let (settings, heard) = (desk.path("alsa.conf"), desk.path("heard.raw"));
    fs::write(&settings, "").unwrap();
    desk.start(&["play", "--game", "oware", "--flat", "--switch", "--size", "320x240"]);
    desk.wait_until(|screen| screen["resting"] == true);
    // ALSA notices that its settings have changed by the file's inode or by its time in whole seconds.
    let device = format!("pcm.!default {{ type file; slave.pcm {{ type null }}; file \"{heard}\"; format raw }}");
    fs::write(desk.path("new.conf"), device).unwrap();
    fs::rename(desk.path("new.conf"), settings).unwrap();
    desk.wait_until(|_| fs::read(&heard).is_ok_and(|samples| samples.iter().any(|&byte| byte != 0)));
}
