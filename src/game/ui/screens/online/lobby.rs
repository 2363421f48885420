//! The ways to an online game, and the games at which the player has a seat.

use bevy::prelude::*;

use crate::game::base::Action;
use crate::game::base::settings::{Names, SetSettings, Settings};
use crate::game::base::text::{Words, shortened};
use crate::game::features::online::{HeldSeat, HeldSeats, Online, OnlineCommand, Standing};
use crate::game::ui::kit::{Badge, Button, Icon, Item, Labels, Leg, Page, PageShape, Setting, theme};
use crate::game::ui::navigation::{Field, TextCommand};
use crate::game::ui::screens::choices::Choices;
use crate::game::ui::screens::parts::{header, open_picker};
use crate::game::ui::words::friend_name;
use crate::online::Server;

pub fn page(choices: Choices, names: Res<Names>, (online, seats): (Res<Online>, Res<HeldSeats>)) -> Page {
    let words = &*choices.words;
    let mut inviting = Settings { friend_is_online: true, match_me: false, ..*choices.settings };
    inviting.opponent.computer = false;
    let mut items = vec![
        Item::Note(words.get("online-help"), theme::CREAM),
        words.button("invite-friend", Icon::Games, Action::both(SetSettings(inviting), open_picker())).primary().into(),
        words.button("enter-code", Icon::Link, TextCommand::Begin(Field::Invitation, String::new())).into(),
    ];
    if !seats.seats.is_empty() {
        let legs = seats.seats.iter().map(|seat| leg(words, seat)).collect();
        items.extend([Item::Subhead(words.get("your-games")), Item::Legs(legs)]);
    }
    items.push(Item::Settings(vec![name(words, &names), server(words, online.server(&seats))]));
    items.push(Item::Footnote(words.get("server-help")));
    Page { shape: PageShape::Side, header: Some(header(words, "online")), items }
}

pub fn name(words: &Words, names: &Names) -> Setting {
    let shown =
        Some(names.get(0)).filter(|name| !name.is_empty()).map_or(words.get("not-given"), |it| shortened(it, 20));
    words.choice_of("first-name", [(shown, TextCommand::Begin(Field::Name(0), names.get(0).to_owned()).into(), false)])
}

pub fn ask_for_server(server: Option<&Server>) -> TextCommand {
    TextCommand::Begin(Field::Server, server.map(Server::to_string).unwrap_or_default())
}

fn server(words: &Words, server: Option<&Server>) -> Setting {
    let shown = server.map_or(words.get("not-given"), |server| shortened(server.spoken(), 24));
    words.choice_of("server-address", [(shown, ask_for_server(server).into(), false)])
}

/// The game and the friend.
fn title(words: &Words, seat: &HeldSeat) -> String {
    let game = seat.variant().map(|variant| words.game_name(variant));
    let friend = (seat.standing != Standing::Inviting).then(|| friend_name(words, &seat.friend));
    game.into_iter().chain(friend).collect::<Vec<_>>().join(" · ")
}

fn leg(words: &Words, seat: &HeldSeat) -> Leg {
    let (key, icon) = match seat.standing {
        Standing::Joining | Standing::Inviting => ("standing-waiting", Icon::Link),
        Standing::YourMove => ("standing-your-move", Icon::Play),
        Standing::TheirMove => ("standing-their-move", Icon::Person),
        Standing::Over => ("standing-over", Icon::Tick),
        Standing::Gone => ("standing-gone", Icon::Close),
    };
    Leg {
        open: Button::new(title(words, seat), None, OnlineCommand::Resume(seat.id.clone())),
        badge: Badge::Icon(icon),
        detail: words.get(key),
        is_done: seat.standing == Standing::YourMove,
        stars: Vec::new(),
        state: String::new(),
    }
}

/// The way back to the online game that last changed, if any is unfinished.
pub fn resume(words: &Words, seats: &HeldSeats) -> Option<Button> {
    let seat = seats.unfinished().next()?;
    let label = words.with("resume-online", [("title", title(words, seat).into())]);
    Some(Button::new(label, Icon::Link, OnlineCommand::Resume(seat.id.clone())))
}
