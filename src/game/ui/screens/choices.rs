//! The kinds of setting that screens offer.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::engine::Level;
use crate::game::base::Action;
use crate::game::base::settings::{Names, SetSettings, Settings, TryInput};
use crate::game::base::text::{Words, shortened};
use crate::game::ui::kit::{Button, Icon, Item, Labels, Setting};
use crate::game::ui::navigation::{Field, TextCommand};
use crate::rules::Side;

pub const ON_OR_OFF: [(&str, bool); 2] = [("on", true), ("off", false)];

/// Makes the widgets that change the settings.
#[derive(SystemParam)]
pub struct Choices<'w> {
    pub words: Res<'w, Words>,
    pub settings: Res<'w, Settings>,
}

impl Choices<'_> {
    pub fn set<T>(&self, field: fn(&mut Settings) -> &mut T, value: T) -> SetSettings {
        let mut settings = *self.settings;
        *field(&mut settings) = value;
        SetSettings(settings)
    }

    /// A setting with a few values, each with the key of its name.
    pub fn one_of<T: Copy>(&self, key: &str, field: fn(&mut Settings) -> &mut T, values: &[(&str, T)]) -> Setting {
        self.options(key, field, values, |changed| SetSettings(changed).into())
    }

    /// The same for a way of pressing, which must be confirmed once it has changed.
    pub fn on_trial<T: Copy>(&self, key: &str, field: fn(&mut Settings) -> &mut T, values: &[(&str, T)]) -> Setting {
        let action = |changed| if changed == *self.settings { Action::default() } else { TryInput(changed).into() };
        self.options(key, field, values, action)
    }

    fn options<T: Copy>(
        &self,
        key: &str,
        field: fn(&mut Settings) -> &mut T,
        values: &[(&str, T)],
        action: impl Fn(Settings) -> Action,
    ) -> Setting {
        let option = |&(name, value): &(&str, T)| {
            let SetSettings(changed) = self.set(field, value);
            (self.words.get(name), action(changed), changed == *self.settings)
        };
        self.words.choice_of(key, values.iter().map(option))
    }

    /// A setting that steps to a lesser or a greater value, where there is one.
    pub fn stepped<T>(
        &self,
        key: &str,
        field: fn(&mut Settings) -> &mut T,
        shown: String,
        values: [Option<T>; 2],
    ) -> Setting {
        let actions = values.map(|value| value.map(|value| self.set(field, value)));
        self.words.steps(self.words.get(key), shown, [Icon::Left, Icon::Right], actions)
    }

    /// A setting that steps along a rising list of values.
    pub fn along<T: Copy + Ord>(
        &self,
        key: &str,
        field: fn(&mut Settings) -> &mut T,
        stops: &[T],
        shown: impl Fn(T) -> String,
    ) -> Setting {
        let now = *field(&mut self.settings.clone());
        let neighbours = [stops.iter().rfind(|&&stop| stop < now), stops.iter().find(|&&stop| stop > now)];
        self.stepped(key, field, shown(now), neighbours.map(Option::<&T>::copied))
    }

    pub fn opponent(&self) -> Vec<Setting> {
        let kinds = [("opponent-computer", true), ("opponent-friend", false)];
        let mut settings = vec![self.one_of("opponent", |settings| &mut settings.opponent.computer, &kinds)];
        settings.extend(self.settings.opponent.computer.then(|| self.level()));
        settings
    }

    /// The same for a game from its start, where the computer can also follow the player's rating, and a
    /// friend can be elsewhere.
    pub fn opponent_or_match(&self) -> Vec<Setting> {
        let Settings { opponent, match_me, friend_is_online, .. } = *self.settings;
        // Each kind of opponent has a plain form, and another.
        let is_other = if opponent.computer { match_me } else { friend_is_online };
        let option = |(key, computer, other): (&str, bool, bool)| {
            let mut settings =
                Settings { match_me: computer && other, friend_is_online: !computer && other, ..*self.settings };
            settings.opponent.computer = computer;
            (self.words.get(key), SetSettings(settings).into(), (computer, other) == (opponent.computer, is_other))
        };
        let kinds = [
            ("opponent-computer", true, false),
            ("match-me", true, true),
            ("opponent-friend", false, false),
            ("opponent-online", false, true),
        ];
        let mut settings = vec![self.words.choice_of("opponent", kinds.map(option))];
        settings.extend((opponent.computer && !match_me).then(|| self.level()));
        settings
    }

    pub fn side(&self) -> Setting {
        let sides = [("side-first", Side::South), ("side-second", Side::North)];
        self.one_of("side", |settings| &mut settings.opponent.side, &sides)
    }

    pub fn level(&self) -> Setting {
        let level = self.settings.opponent.level;
        let number = u8::from(level);
        let shown =
            self.words.with("level-with-rank", [("level", number.into()), ("rank", self.words.rank(level).into())]);
        let neighbours = [number - 1, number + 1].map(|number| Level::try_from(number).ok());
        self.stepped("level", |settings| &mut settings.opponent.level, shown, neighbours)
    }

    pub fn name(&self, names: &Names, person: usize) -> Item {
        let (field, name) = (Field::Name(person), names.get(person));
        let label = if name.is_empty() { self.words.get(field.title()) } else { shortened(name, 20) };
        Button::new(label, Icon::Pencil, TextCommand::Begin(field, name.to_owned())).into()
    }
}
