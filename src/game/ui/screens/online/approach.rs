//! On the way to an online game: waiting, an invitation to answer, or what went wrong.

use bevy::prelude::*;

use super::lobby;
use crate::game::base::Action;
use crate::game::base::settings::Names;
use crate::game::base::text::Words;
use crate::game::features::online::{Approach, HeldSeats, Online, OnlineCommand, Trouble};
use crate::game::ui::kit::{Button, Icon, Item, Labels, Page, PageShape};
use crate::game::ui::navigation::{Field, TextCommand};
use crate::game::ui::screens::terms::{clock_text, form_names};
use crate::game::ui::words::name_or;
use crate::online::View;
use crate::rules::{Rules, Side};

pub fn page(words: Res<Words>, names: Res<Names>, (online, seats): (Res<Online>, Res<HeldSeats>)) -> Page {
    let close = |key| words.button(key, None, OnlineCommand::Cancel);
    let items = match &online.approach {
        None | Some(Approach::Asking(..)) => vec![Item::Headline(words.get("connecting")), close("cancel").into()],
        Some(Approach::Invited(_, view, rules)) => {
            return Page {
                shape: PageShape::Beside,
                header: None,
                items: invited(&words, &names, view, *rules, close("cancel")),
            };
        }
        Some(Approach::Failed(trouble, held)) => {
            let retype = |key, command| words.button(key, None, Action::both(OnlineCommand::Cancel, command));
            let mut buttons = match (trouble, held) {
                (Trouble::Gone, Some(id)) => vec![words.button("forget-game", None, OnlineCommand::Forget(id.clone()))],
                (_, Some(id)) => vec![
                    words.button("try-once-more", None, OnlineCommand::Resume(id.clone())),
                    words.button("forget-game", None, OnlineCommand::Forget(id.clone())),
                ],
                (Trouble::NoServer | Trouble::NotAServer | Trouble::Unreachable, None) => {
                    vec![retype("server-address", lobby::ask_for_server(online.server(&seats)))]
                }
                (Trouble::BadCode, None) => {
                    vec![retype("enter-code", TextCommand::Begin(Field::Invitation, default()))]
                }
                _ => Vec::new(),
            };
            buttons.insert(0, close("back").primary());
            let said = [Item::Subhead(words.get("online")), Item::Text(words.get(trouble_key(*trouble)))];
            said.into_iter().chain(buttons.into_iter().map(Item::from)).collect()
        }
    };
    Page { shape: PageShape::Dialog, header: None, items }
}

fn trouble_key(trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::NoServer => "trouble-no-server",
        Trouble::Unreachable => "trouble-unreachable",
        Trouble::NotAServer => "trouble-not-a-server",
        Trouble::Busy => "trouble-busy",
        Trouble::Gone => "trouble-gone",
        Trouble::BadCode => "trouble-bad-code",
        Trouble::BadLink => "trouble-bad-link",
        Trouble::Taken => "trouble-taken",
        Trouble::OtherVersion => "trouble-other-version",
    }
}

fn invited(words: &Words, names: &Names, view: &View, rules: Rules, cancel: Button) -> Vec<Item> {
    let told = &view.snapshot;
    let mut items = vec![Item::Headline(words.game_name(rules.variant()))];
    let Some(free) = Side::BOTH.into_iter().find(|&side| !view.seated[side] && view.result.is_none()) else {
        let watch = words.button("watch", Icon::Eye, OnlineCommand::Watch).primary();
        items.extend([Item::Lead(words.get("trouble-taken")), Item::Buttons(vec![cancel, watch])]);
        return items;
    };
    let mut terms = vec![clock_text(words, told.clock.map(|face| face.control))];
    terms.extend((rules != rules.variant().rules()).then(|| words.get("with-house-rules")));
    terms.extend(form_names(words, told.form));
    let key = if free == Side::South { "invites-you-first" } else { "invites-you-second" };
    let host = name_or(words, &told.names[!free], "unnamed-host");
    items.extend([
        Item::Lead(words.with(key, [("name", host.into())])),
        Item::Lead(terms.join(" · ")),
        Item::Settings(vec![lobby::name(words, names)]),
        Item::Buttons(vec![cancel, words.button("sit-down", Icon::Play, OnlineCommand::Join).primary()]),
    ]);
    items
}
