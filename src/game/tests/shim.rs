use super::Rig;
use crate::game::features::study::StudyCommand;
use crate::game::play::GameCommand;

pub fn copy_link(rig: &mut Rig) {
    rig.act(GameCommand::CopyLink);
}

/// Starts a review, and opens a screen in the frames that it would otherwise have had to finish in.
pub fn review_under(rig: &mut Rig, opener: &[&str]) {
    let review = rig.control(|control| control.label == "Review").action.get::<StudyCommand>().unwrap().clone();
    rig.clicks(opener);
    rig.act(review);
    rig.frames(2);
}
