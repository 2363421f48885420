//! The desktop's text box, the one widget that is egui's own. The page has its own box instead.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Key, KeyboardShortcut, Modifiers, TextEdit};

use super::kit::theme::Type;
use super::kit::{Canvas, Controls, pos, theme};
use super::navigation::{Screen, Screens, TextCommand, Typing};
use crate::game::base::Redraw;
use crate::game::base::settings::Settings;

pub fn show(
    (canvas, controls, screens, settings): (Res<Canvas>, Res<Controls>, Res<Screens>, Res<Settings>),
    (mut typing, mut redraw): (ResMut<Typing>, ResMut<Redraw>),
    mut commands: ParamSet<(MessageReader<TextCommand>, MessageWriter<TextCommand>)>,
    mut was_open: Local<bool>,
) {
    let is_submitted = commands.p0().read().filter(|&command| *command == TextCommand::Submit).count() > 0;
    let (Some(&Screen::Write(field)), Some(rect)) = (screens.top(), controls.text_box) else {
        return *was_open = false;
    };
    let is_new = !std::mem::replace(&mut *was_open, true);
    if canvas.0.input(|input| !input.events.is_empty()) {
        redraw.request();
    }
    // In a long text Enter alone starts a line, as on the page.
    let takes_enter = is_submitted || !field.is_long();
    let is_entered = takes_enter && canvas.0.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
    let tint = if settings.access.flat { theme::stark } else { std::convert::identity };
    edit(&canvas.0, rect, &mut typing.text, field.is_long(), is_new, tint);
    if !is_new && (is_submitted || is_entered) {
        commands.p1().write(TextCommand::Accept);
        redraw.request();
    }
}

/// A box that `is_new` takes no keys, for the one that opened it is among them.
fn edit(
    context: &egui::Context,
    rect: Rect,
    text: &mut String,
    is_long: bool,
    is_new: bool,
    tint: fn(Color32) -> Color32,
) {
    let (id, style) = (egui::Id::new("text box"), Type::body(17.0, tint(theme::CREAM)));
    if is_new {
        context.input_mut(|input| input.events.clear());
        let mut state = egui::text_edit::TextEditState::default();
        let end = egui::text::CCursor::new(text.chars().count());
        let start = if is_long { end } else { egui::text::CCursor::new(0) };
        state.cursor.set_char_range(Some(egui::text::CCursorRange::two(start, end)));
        state.store(context, id);
    }
    context.memory_mut(|memory| {
        if !memory.has_focus(id) {
            memory.request_focus(id);
        }
    });
    egui::Area::new(id.with("area")).fixed_pos(pos(rect.min)).constrain(false).fade_in(false).show(context, |ui| {
        ui.set_width(rect.width());
        ui.set_height(rect.height());
        let visuals = ui.visuals_mut();
        (visuals.text_cursor.blink, visuals.text_cursor.stroke.color) = (false, tint(theme::GOLD));
        (visuals.selection.bg_fill, visuals.selection.stroke.color) = (tint(theme::GOLD), tint(theme::INK));
        egui::ScrollArea::vertical().animated(false).min_scrolled_height(0.0).max_height(rect.height()).show(
            ui,
            |ui| {
                let edit = if is_long { TextEdit::multiline(text) } else { TextEdit::singleline(text) };
                let edit =
                    edit.id(id).font(style.font()).text_color(style.colour).frame(egui::Frame::NONE).lock_focus(true);
                ui.add(
                    edit.desired_width(rect.width())
                        .desired_rows(1)
                        .return_key(KeyboardShortcut::new(Modifiers::NONE, Key::Enter)),
                );
            },
        );
    });
}
