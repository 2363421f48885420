//! Opens the records and positions that the player brings, as files or by the clipboard.

use bevy::prelude::*;

use super::collection::Collection;
use super::{Browse, LibraryEvent, List, ListCommand, OpenError, ShownList};
use crate::game::base::text::Words;
use crate::game::base::{Document, FrameSet, HostReply, Redraw};
use crate::game::play::{OpenStudy, Table};
use crate::rules::Rules;

pub fn plugin(app: &mut App) {
    let read_on = read_on.run_if(resource_equals(ShownList(Some(List::Collection))));
    app.add_message::<ReadAs>()
        .add_message::<ChooseMend>()
        .init_resource::<Collection>()
        .init_resource::<ImportsWait>()
        .add_systems(Update, (receive, browse, mend).chain().in_set(FrameSet::Decide))
        .add_systems(Update, read_on.in_set(FrameSet::React));
}

/// Read the text that could not be read again, as this game.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReadAs(pub Rules);

/// Open the game that could not be read, with this one of the collection's mends.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChooseMend(pub usize);

/// The player has typed something that opening a document would sweep away. The screens set it.
#[derive(Resource, Default, PartialEq, Eq)]
pub struct ImportsWait(pub bool);

type Outlets<'w> = (MessageWriter<'w, OpenStudy>, MessageWriter<'w, LibraryEvent>);

fn show(opened: Result<OpenStudy, OpenError>, (studies, events): &mut Outlets) {
    match opened {
        Ok(study) => _ = studies.write(study),
        Err(error) => _ = events.write(LibraryEvent::Failed(error)),
    }
}

/// Documents that come together make one list.
fn receive(
    (mut replies, mut rereads): (MessageReader<HostReply>, MessageReader<ReadAs>),
    (table, wait): (Res<Table>, Res<ImportsWait>),
    (mut collection, mut waiting): (ResMut<Collection>, Local<Vec<Document>>),
    mut outlets: Outlets,
) {
    waiting
        .extend(rereads.read().map(|&ReadAs(rules)| Document { rules: Some(rules), ..collection.document().clone() }));
    waiting.extend(
        replies.read().filter_map(|reply| if let HostReply::Document(it) = reply { Some(it.clone()) } else { None }),
    );
    if waiting.is_empty() || wait.0 {
        return;
    }
    *collection = Collection::new(std::mem::take(&mut waiting), table.position.rules());
    outlets.1.write(LibraryEvent::Imported);
    match collection.only_game() {
        Some(opened) => show(opened, &mut outlets),
        None => _ = outlets.1.write(LibraryEvent::Listed),
    }
}

fn browse(mut browses: MessageReader<Browse>, mut collection: ResMut<Collection>, mut outlets: Outlets) {
    for Browse(_, command) in browses.read().filter(|browse| browse.0 == List::Collection) {
        collection.listing.browse(command);
        if let &ListCommand::Open(row) = command
            && let Some(opened) = collection.open(row)
        {
            show(opened, &mut outlets);
        }
    }
}

fn mend(mut choices: MessageReader<ChooseMend>, collection: Res<Collection>, mut outlets: Outlets) {
    if let Some(mend) = choices.read().last().and_then(|choice| collection.mends().get(choice.0)) {
        outlets.1.write(LibraryEvent::Mended);
        show(Ok(mend.reading.clone().into()), &mut outlets);
    }
}

fn read_on(mut collection: ResMut<Collection>, words: Res<Words>, mut redraw: ResMut<Redraw>) {
    if collection.listing.is_loading {
        collection.read_on(&words);
        redraw.request();
    }
}
