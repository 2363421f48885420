//! Widgets that are labelled by a text's key.

use super::icons::Icon;
use super::setting::{Setting, Values};
use super::widgets::Button;
use crate::game::base::Action;
use crate::game::base::text::Words;

pub trait Labels {
    fn button(&self, key: &str, icon: impl Into<Option<Icon>>, action: impl Into<Action>) -> Button;

    /// A button that is disabled while there is nothing for it to do.
    fn button_if(&self, key: &str, icon: Icon, action: Option<impl Into<Action>>) -> Button {
        let enabled = action.is_some();
        self.button(key, icon, action.map(Into::into).unwrap_or_default()).enabled(enabled)
    }

    /// A choice between a few actions, each with its name and whether it is the one in force.
    fn choice_of(&self, key: &str, values: impl IntoIterator<Item = (String, Action, bool)>) -> Setting;

    /// A value between buttons that make it less and more, where it can be.
    fn steps(
        &self,
        label: String,
        shown: String,
        icons: [Icon; 2],
        [less, more]: [Option<impl Into<Action>>; 2],
    ) -> Setting {
        let (less, more) = (self.button_if("less", icons[0], less), self.button_if("more", icons[1], more));
        Setting { label, values: Values::Steps { shown, less, more } }
    }
}

impl Labels for Words {
    fn button(&self, key: &str, icon: impl Into<Option<Icon>>, action: impl Into<Action>) -> Button {
        Button::new(self.get(key), icon, action)
    }

    fn choice_of(&self, key: &str, values: impl IntoIterator<Item = (String, Action, bool)>) -> Setting {
        Setting { label: self.get(key), values: Values::Few(values.into_iter().collect()) }
    }
}
