//! The one place where the settings change and are saved.

use bevy::prelude::*;

use super::Settings;
use super::language::{Language, Languages};
use super::trial::InputTrial;
use crate::game::base::frame::FrameSet;
use crate::game::base::inbox::Inbox;
use crate::game::base::storage::{Restore, Storage};
use crate::store::apply_difference;

pub fn plugin(app: &mut App) {
    Inbox::<LessMotion>::open(app);
    let saved = Saved(*app.world().resource::<Settings>());
    app.insert_resource(saved)
        .add_message::<SetSettings>()
        .add_message::<SetLanguage>()
        .add_systems(Update, (change, restore, follow_system).chain().in_set(FrameSet::Decide));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct SetSettings(pub Settings);

/// With none, the system's.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetLanguage(pub Option<Language>);

/// Whether the system asks programs for less motion.
#[derive(Message)]
pub struct LessMotion(pub bool);

/// The settings as they were when this copy last saved them. Only what has changed since is written, so an older
/// window cannot undo a choice that was made in a newer one.
#[derive(Resource)]
struct Saved(Settings);

fn change(
    (mut sets, mut chosen): (MessageReader<SetSettings>, MessageReader<SetLanguage>),
    (mut settings, mut saved, mut languages): (ResMut<Settings>, ResMut<Saved>, ResMut<Languages>),
    (mut storage, trial): (ResMut<Storage>, Res<InputTrial>),
) {
    let mut changed = sets.read().last().map(|set| set.0);
    if let Some(&SetLanguage(language)) = chosen.read().last() {
        languages.for_run = None;
        changed.get_or_insert(*settings).language = language;
    }
    let Some(changed) = changed else { return };
    *settings = changed;
    let lasting = trial.undone(changed);
    if storage.attempt(|store| store.save_difference(&saved.0, &lasting)).is_some() {
        saved.0 = lasting;
    }
}

/// What has been chosen here stays, and the backup supplies the rest.
fn restore(
    mut restores: MessageReader<Restore>,
    (mut settings, mut saved): (ResMut<Settings>, ResMut<Saved>),
    mut storage: ResMut<Storage>,
) {
    for restore in restores.read() {
        let Some(backup) = storage.restored::<Settings>(restore) else { continue };
        let fill = |own: &mut Settings| {
            let chosen = std::mem::replace(own, backup);
            apply_difference(own, &Settings::default(), &chosen);
            own.system_reduces_motion = chosen.system_reduces_motion;
        };
        storage.attempt(|store| store.update(fill));
        fill(&mut settings);
        fill(&mut saved.0);
    }
}

fn follow_system(mut wishes: MessageReader<LessMotion>, mut settings: ResMut<Settings>) {
    if let Some(&LessMotion(is_wished)) = wishes.read().last() {
        settings.system_reduces_motion = is_wished;
    }
}
