//! The three ways to pass on an invitation: a link, a QR code and a short code.

use bevy::prelude::*;

use crate::game::base::text::Words;
use crate::game::base::{Action, HostRequest};
use crate::game::features::online::{HeldSeat, HeldSeats, Online, OnlineCommand};
use crate::game::ui::kit::{Icon, Item, Labels, Page, PageShape, Qr, theme};
use crate::game::ui::navigation::{Nav, Screen};
use crate::game::ui::screens::parts::header;

pub fn page(
    (words, time): (Res<Words>, Res<Time<Real>>),
    (online, seats): (Res<Online>, Res<HeldSeats>),
    mut qr: Local<Qr>,
) -> Page {
    let mut items = Vec::new();
    if let Some(connection) = online.connection() {
        let seat = seats.get(connection.id());
        let link = connection.link(seat.and_then(|seat| seat.invitation.clone()));
        let game = seat.and_then(HeldSeat::variant).map(|game| words.game_name(game));
        items.push(Item::Lead(game.into_iter().chain([words.get("standing-waiting")]).collect::<Vec<_>>().join(" · ")));
        items.extend(link.server.is_loopback().then(|| Item::Note(words.get("only-this-machine"), theme::CORAL)));
        items.push(words.button("copy-invitation", Icon::Link, HostRequest::Copy(link.to_string())).primary().into());
        items.push(Item::Qr(qr.of(&link.to_string()), words.get("qr-code")));
        match connection.code(time.elapsed()) {
            Some(code) => items.extend([
                Item::Headline(in_threes(code)),
                Item::Footnote(words.with("code-help", [("server", link.server.spoken().into())])),
            ]),
            None => items.push(words.button("new-code", Icon::Again, OnlineCommand::RenewCode).into()),
        }
        let withdraw = Action::both(OnlineCommand::Withdraw, Nav::Open(Screen::Title));
        items.push(words.button("withdraw", Icon::Close, withdraw).into());
    }
    Page { shape: PageShape::Side, header: Some(header(&words, "invitation")), items }
}

fn in_threes(code: &str) -> String {
    let digits: Vec<_> = code.chars().collect();
    digits.chunks(3).map(String::from_iter).collect::<Vec<_>>().join(" ")
}
