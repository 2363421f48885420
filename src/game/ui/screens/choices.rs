//! The kinds of setting that screens offer.

use crate::game::action::Action;
use crate::game::settings::Settings;
use crate::game::ui::icons::Icon;
use crate::game::ui::setting::{Setting, Values};
use crate::game::ui::view::View;

pub const ON_OR_OFF: [(&str, bool); 2] = [("on", true), ("off", false)];

impl View<'_, '_> {
    /// A choice between a few actions, each with its name and whether it is the one in force.
    pub(super) fn choice_of(&self, key: &str, values: impl IntoIterator<Item = (String, Action, bool)>) -> Setting {
        Setting { label: self.words.get(key), values: Values::Few(values.into_iter().collect()) }
    }

    /// A value between buttons that make it less and more, where it can be.
    pub(super) fn steps(
        &self,
        label: String,
        shown: String,
        icons: [Icon; 2],
        [less, more]: [Option<Action>; 2],
    ) -> Setting {
        let step = |key, icon, action: Option<Action>| {
            self.button(key, icon, action.unwrap_or(Action::Back)).enabled(action.is_some())
        };
        Setting {
            label,
            values: Values::Steps { shown, less: step("less", icons[0], less), more: step("more", icons[1], more) },
        }
    }

    pub(super) fn setting_to<T>(&self, field: fn(&mut Settings) -> &mut T, value: T) -> Settings {
        let mut settings = *self.settings;
        *field(&mut settings) = value;
        settings
    }

    /// A setting with a few values, each with the key of its name.
    pub(super) fn one_of<T: Copy>(
        &self,
        key: &str,
        field: fn(&mut Settings) -> &mut T,
        values: &[(&str, T)],
    ) -> Setting {
        let option = |&(name, value): &(&str, T)| {
            let settings = self.setting_to(field, value);
            (self.words.get(name), Action::Set(settings), settings == *self.settings)
        };
        self.choice_of(key, values.iter().map(option))
    }

    /// A setting that steps to a lesser or a greater value, where there is one.
    pub(super) fn stepped<T>(
        &self,
        key: &str,
        field: fn(&mut Settings) -> &mut T,
        shown: String,
        values: [Option<T>; 2],
    ) -> Setting {
        let actions = values.map(|value| value.map(|value| Action::Set(self.setting_to(field, value))));
        self.steps(self.words.get(key), shown, [Icon::Left, Icon::Right], actions)
    }

    /// A setting that steps along a rising list of values.
    pub(super) fn along<T: Copy + Ord>(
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
}
