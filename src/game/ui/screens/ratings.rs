//! The player's ratings: as a page of their own, and at the end of a game.

use bevy::prelude::*;

use super::parts::{Starter, header};
use crate::engine::Level;
use crate::game::base::Action;
use crate::game::base::settings::{OpponentChoice, SetSettings, Settings};
use crate::game::base::text::Words;
use crate::game::play::NewGame;
use crate::game::ui::kit::{Beaten, Button, Icon, Item, Page, PageShape, Ranks};
use crate::game::ui::words::Narrator;
use crate::rules::Variant;
use crate::session::{Consequence, Ratings, Results, Session, Standing};

pub fn page(words: Res<Words>, settings: Res<Settings>, starter: Starter) -> Page {
    let mut items = Vec::new();
    for (variant, standing) in Variant::ALL.iter().filter_map(|&game| Some((game, starter.ratings.standing(game)?))) {
        let Results { won, drawn, lost } = standing.results();
        let record =
            [("rating", standing.rating.into()), ("won", won.into()), ("drawn", drawn.into()), ("lost", lost.into())];
        items.extend([
            Item::Subhead(words.game_name(variant)),
            Item::Ranks(Ranks { caption: words.with("rating-and-record", record), beaten: beaten(standing) }),
            challenge(&words, &settings, &starter, variant, standing.next_level()).into(),
        ]);
    }
    if items.is_empty() {
        items.push(Item::Text(words.get("no-ratings")));
    }
    items.push(Item::Footnote(words.get("ratings-help")));
    Page { shape: PageShape::Side, header: Some(header(&words, "ratings")), items }
}

pub fn beaten(standing: &Standing) -> Beaten {
    let mut levels = Level::all();
    std::array::from_fn(|_| levels.next().is_some_and(|level| standing.has_beaten(level)))
}

fn challenge(words: &Words, settings: &Settings, starter: &Starter, variant: Variant, level: Level) -> Button {
    let set =
        SetSettings(Settings { opponent: OpponentChoice { computer: true, level, ..settings.opponent }, ..*settings });
    let label = words.with("challenge", [("rank", words.rank(level).into())]);
    Button::new(label, Icon::Medal, starter.leaving(Action::both(set, NewGame::Start(variant.rules().into()))))
}

/// What the game that has just ended did to the rating.
pub fn consequence(words: &Words, session: &Session, ratings: &Ratings) -> Option<Item> {
    let (key, change) = match session.consequence(ratings)? {
        Consequence::Helped => return Some(Item::Lead(words.get("not-rated"))),
        Consequence::AgreedEarly => return Some(Item::Lead(words.get("not-rated-early"))),
        Consequence::Changed(change) => ("rating-changed", change),
        Consequence::ChangedEarlier(change) => ("rating-changed-earlier", change),
    };
    let standing = ratings.standing(session.position().rules().variant())?;
    let change = format!("{change:+}").replace('-', "−");
    let caption = words.with(key, [("rating", standing.rating.into()), ("change", change.into())]);
    Some(Item::Ranks(Ranks { caption, beaten: beaten(standing) }))
}

/// After a rated win, the rank above the highest that the player has beaten.
pub fn promotion(narrator: &Narrator, session: &Session, starter: &Starter) -> Option<Button> {
    let (position, level) = (session.position(), session.seats().challenged()?);
    let (variant, won) = (position.rules().variant(), session.seats().is_human(position.outcome()?.winner?));
    let next = starter.ratings.standing(variant)?.next_level();
    let has_counted = matches!(session.consequence(&starter.ratings), Some(Consequence::Changed(_)));
    (won && has_counted && next > level).then(|| challenge(&narrator.words, &narrator.settings, starter, variant, next))
}
