//! What screens say of the player's ratings and ranks.

use super::parts::Starter;
use crate::engine::Level;
use crate::game::base::Action;
use crate::game::base::settings::{OpponentChoice, SetSettings, Settings};
use crate::game::base::text::Words;
use crate::game::play::NewGame;
use crate::game::ui::kit::{Beaten, Button, Icon, Item, Ranks};
use crate::game::ui::words::Narrator;
use crate::rules::Variant;
use crate::session::{Consequence, Ratings, Session, Standing};

pub fn beaten(standing: &Standing) -> Beaten {
    let mut levels = Level::all();
    std::array::from_fn(|_| levels.next().is_some_and(|level| standing.has_beaten(level)))
}

pub fn challenge(words: &Words, settings: &Settings, starter: &Starter, variant: Variant, level: Level) -> Button {
    let opponent = OpponentChoice { computer: true, level, ..settings.opponent };
    let set = SetSettings(Settings { opponent, match_me: false, ..*settings });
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
