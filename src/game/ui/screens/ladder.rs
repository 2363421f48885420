//! The player's ratings: as a page of their own, and at the end of a game.

use crate::engine::Level;
use crate::game::play::{Order, Results, Stakes, Standing};
use crate::game::ui::icons::Icon;
use crate::game::ui::page::{Item, Page, Shape};
use crate::game::ui::ranks::{Beaten, Ranks};
use crate::game::ui::view::View;
use crate::game::ui::widgets::Button;
use crate::rules::Variant;

pub fn page(view: &View) -> Page {
    let mut items = Vec::new();
    for (variant, standing) in Variant::ALL.iter().filter_map(|&game| Some((game, view.ladder.standing(game)?))) {
        let Results { won, drawn, lost } = standing.results();
        let record =
            [("rating", standing.rating.into()), ("won", won.into()), ("drawn", drawn.into()), ("lost", lost.into())];
        items.extend([
            Item::Subhead(view.game_name(variant)),
            Item::Ranks(Ranks { caption: view.words.with("rating-and-record", record), beaten: beaten(standing) }),
            challenge(view, variant, standing.next_level()).into(),
        ]);
    }
    if items.is_empty() {
        items.push(Item::Text(view.words.get("no-ratings")));
    }
    items.push(Item::Footnote(view.words.get("ratings-help")));
    Page { shape: Shape::Side, header: Some(view.header("ratings")), items }
}

pub fn beaten(standing: &Standing) -> Beaten {
    let mut levels = Level::all();
    std::array::from_fn(|_| levels.next().is_some_and(|level| standing.has_beaten(level)))
}

fn challenge(view: &View, variant: Variant, level: Level) -> Button {
    let label = view.words.with("challenge", [("rank", view.rank(level).into())]);
    Button::new(label, Icon::Medal, view.start(Order { level: Some(level), ..variant.rules().into() }))
}

/// What the game that has just ended did to the rating.
pub fn consequence(view: &View) -> Option<Item> {
    match view.game.stakes {
        Stakes::None | Stakes::Rated => None,
        Stakes::Helped => Some(Item::Lead(view.words.get("not-rated"))),
        Stakes::Counted(change) => {
            let standing = view.ladder.standing(view.game.position().rules().variant())?;
            let change = format!("{change:+}").replace('-', "−");
            let caption =
                view.words.with("rating-changed", [("rating", standing.rating.into()), ("change", change.into())]);
            Some(Item::Ranks(Ranks { caption, beaten: beaten(standing) }))
        }
    }
}

/// After a rated win, the rank above the highest that the player has beaten.
pub fn promotion(view: &View) -> Option<Button> {
    let (position, level) = (view.game.position(), view.game.challenged()?);
    let (variant, won) = (position.rules().variant(), view.game.is_human(position.outcome()?.winner?));
    let next = view.ladder.standing(variant)?.next_level();
    (won && matches!(view.game.stakes, Stakes::Counted(_)) && next > level).then(|| challenge(view, variant, next))
}
