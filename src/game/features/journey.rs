//! Sets the journey's games and the daily one, and stores what comes of them.

use bevy::prelude::*;

use crate::game::base::settings::Settings;
use crate::game::base::{
    Chance, FrameSet, Restore, Revisit, Storage, Toast, Toasts, fresh_id, milliseconds_now, today,
};
use crate::game::play::{Begin, Game};
use crate::journey::{Bout, Encounter, Stop, Travels, billing, daily_game, stop_of};
use crate::record::NodeId;
use crate::session::{Billing, Occasion, Session};

pub fn plugin(app: &mut App) {
    let travels = app.world_mut().resource_mut::<Storage>().load();
    app.insert_resource(PlayerTravels(travels))
        .add_message::<Travel>()
        .add_systems(Update, begin.in_set(FrameSet::Decide))
        .add_systems(Update, grow.in_set(FrameSet::React));
}

#[derive(Resource, Deref)]
pub struct PlayerTravels(Travels);

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Travel {
    /// The player has come to this stop.
    Visit(&'static Stop),
    Meet {
        encounter: &'static Encounter,
        is_coached: bool,
        has_head_start: bool,
    },
    /// Play the game that has ended again, from this node.
    TakeUp(NodeId),
    Daily,
}

fn begin(
    mut requests: MessageReader<Travel>,
    (game, settings, mut chance): (Res<Game>, Res<Settings>, ResMut<Chance>),
    (mut games, mut toasts): (MessageWriter<Begin>, ResMut<Toasts>),
) {
    for request in requests.read() {
        let mut start =
            |billing| Session::billed(billing, Occasion { id: fresh_id(), date: today(), seed: chance.seed() });
        let session = match *request {
            Travel::Visit(_) => None,
            Travel::Meet { encounter, is_coached, has_head_start } => billing(encounter).map(|billing| {
                let head_start = encounter.bout().and_then(Bout::head_start).filter(|_| has_head_start);
                let mut session = start(Billing {
                    start: head_start.map_or(billing.start, |(position, _)| position),
                    clock: billing.clock.filter(|_| settings.timed_rounds),
                    ..billing
                });
                session.set_coached(is_coached);
                session
            }),
            Travel::TakeUp(at) => game.session().filter(|it| it.is_over()).map(|lost| {
                toasts.show(Toast::TakenUp);
                lost.taken_up_at(at, fresh_id())
            }),
            Travel::Daily => Some(start(daily_game(&today()))),
        };
        games.write_batch(session.map(Begin));
    }
}

fn grow(
    (mut requests, mut restores, mut revisits): (MessageReader<Travel>, MessageReader<Restore>, MessageReader<Revisit>),
    game: Res<Game>,
    (mut travels, mut storage): (ResMut<PlayerTravels>, ResMut<Storage>),
    mut counted: Local<Option<u64>>,
) {
    let visit = |stop| Travels::of_visit(stop, milliseconds_now());
    let mut gains: Vec<_> = restores.read().filter_map(|restore| storage.restored(restore)).collect();
    gains.extend(requests.read().filter_map(|request| match *request {
        Travel::Visit(stop) => Some(visit(stop)),
        Travel::Meet { encounter, .. } => Some(visit(stop_of(encounter))),
        Travel::TakeUp(_) | Travel::Daily => None,
    }));
    let has_moved = counted.replace(game.revision()) != Some(game.revision());
    gains.extend(game.session().filter(|_| has_moved).map(Travels::of_game));
    // Another running copy may have gone on meanwhile.
    let is_back = revisits.read().count() > 0;
    if gains.is_empty() && !is_back {
        return;
    }
    let mut all = travels.clone();
    for gain in &gains {
        all.absorb(gain);
    }
    if all != **travels || is_back {
        storage.update(&mut travels.0, |stored| stored.absorb(&all));
    }
}
