//! The desktop's screen readers, by way of AccessKit: the outline goes out as a tree, and their actions come back.

use std::thread;
use std::time::Duration;

use accesskit::{Action, Live, Node, NodeId, Toggled, TreeId, TreeUpdate};
use bevy::a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates};
use bevy::ecs::system::{NonSendMarker, SystemParam};
use bevy::prelude::*;
use bevy::winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers};

use crate::game::base::text::Words;
use crate::game::base::{Inbox, Waker};
use crate::game::input::Signal;
use crate::game::ui::kit::{Controls, Emphasis, Role};
use crate::game::ui::navigation::Typing;
use crate::game::ui::voice::{Announcer, Outline, OutlinedControl};

/// How often a resting game looks for a screen reader, and then for its requests.
const WATCH: [Duration; 2] = [Duration::from_millis(500), Duration::from_millis(40)];

/// Takes a screen reader's actions. It needs no window.
pub fn actions_plugin(app: &mut App) {
    app.add_message::<ActionRequest>().add_systems(Last, forward_actions);
}

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    app.add_plugins(actions_plugin).add_systems(Last, (send_tree, watch));
}

fn forward_actions(mut requests: MessageReader<ActionRequest>, inbox: Res<Inbox<Signal>>) {
    for request in requests.read() {
        match request.action {
            Action::Click => inbox.post(Signal::Press(request.target_node.0)),
            Action::Focus | Action::ScrollIntoView => inbox.post(Signal::Focus(request.target_node.0)),
            _ => {}
        }
    }
}

/// Bevy only notes a screen reader's coming and queues its requests, which a window at rest would never see.
fn watch(
    (handlers, requested, waker): (Res<WinitActionRequestHandlers>, Res<AccessibilityRequested>, Res<Waker>),
    mut is_watching: Local<bool>,
) {
    let Some(queue) = handlers.values().next().filter(|_| !std::mem::replace(&mut *is_watching, true)) else { return };
    let (queue, requested, waker) = (std::sync::Arc::clone(queue), requested.clone(), waker.clone());
    let keep_watch = move || {
        let mut has_reader = false;
        loop {
            thread::sleep(WATCH[usize::from(has_reader)]);
            let has_come = requested.swap(false, std::sync::atomic::Ordering::SeqCst);
            has_reader |= has_come;
            if has_come || queue.lock().is_ok_and(|queue| !queue.is_empty()) {
                waker.wake();
            }
        }
    };
    if let Err(cause) = thread::Builder::new().spawn(keep_watch) {
        warn!("a screen reader will be answered only after other input: {cause}");
    }
}

fn send_tree(tree: Tree, windows: Query<(Entity, &Window)>, _main_thread: NonSendMarker) {
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        for (entity, window) in &windows {
            if let Some(adapter) = adapters.get_mut(&entity) {
                adapter.update_if_active(|| tree.update(NodeId(entity.to_bits()), window.scale_factor()));
            }
        }
    });
}

#[derive(SystemParam)]
pub struct Tree<'w> {
    outline: Res<'w, Outline>,
    announcer: Res<'w, Announcer>,
    controls: Res<'w, Controls>,
    typing: Res<'w, Typing>,
    words: Res<'w, Words>,
}

/// An id for what is not a control, as unlike any other as a control's is.
fn id_of(kind: &str, number: u64) -> NodeId {
    NodeId(bevy_egui::egui::Id::new((kind, number)).value())
}

impl Tree<'_> {
    /// The whole tree, under a window whose logical pixels are `scale` physical ones.
    pub fn update(&self, root: NodeId, scale: f32) -> TreeUpdate {
        let Outline { controls, passages, focus, .. } = &*self.outline;
        let passages = (0..).zip(passages).map(|(index, passage)| {
            let is_heading = matches!(passage.emphasis, Emphasis::Title | Emphasis::Heading);
            let mut node = Node::new(if is_heading { accesskit::Role::Heading } else { accesskit::Role::Label });
            if is_heading {
                node.set_label(&*passage.text);
            } else {
                node.set_value(&*passage.text);
            }
            (passage.before, id_of("passage", index), node)
        });
        let buttons =
            controls.iter().enumerate().map(|(index, control)| (index, NodeId(control.id), button(control, scale)));
        let mut placed: Vec<_> = passages.chain(buttons).collect();
        placed.sort_by_key(|&(place, ..)| place);
        let mut nodes: Vec<_> = placed.into_iter().map(|(_, id, node)| (id, node)).collect();
        let mut focus = focus.map_or(root, |index| NodeId(controls[index].id));
        if self.controls.text_box.is_some() {
            let mut text_box = Node::new(accesskit::Role::TextInput);
            text_box.set_label(self.outline.passages.first().map_or("", |title| &title.text));
            text_box.set_value(&*self.typing.text);
            focus = id_of("text box", 0);
            nodes.push((focus, text_box));
        }
        // Each piece of news is a node of its own, so that the same words twice are said twice.
        nodes.extend(self.announcer.news.iter().map(|(number, text)| {
            let mut node = Node::new(accesskit::Role::Status);
            node.set_label(&**text);
            node.set_live(Live::Polite);
            (id_of("news", *number), node)
        }));
        let mut window = Node::new(accesskit::Role::Window);
        window.set_label(self.words.get("app-name"));
        window.set_language(self.words.language.tag());
        window.set_children(nodes.iter().map(|&(id, _)| id).collect::<Vec<_>>());
        nodes.push((root, window));
        TreeUpdate { nodes, tree: None, tree_id: TreeId::ROOT, focus }
    }
}

fn button(control: &OutlinedControl, scale: f32) -> Node {
    let mut node = Node::new(accesskit::Role::Button);
    // Most screen readers say only a button's name, so its value is there too.
    node.set_label([&*control.label, &*control.value].join(if control.value.is_empty() { "" } else { ": " }));
    if !control.value.is_empty() {
        node.set_value(&*control.value);
    }
    node.set_description(&*control.detail);
    if let Role::Option { chosen } = control.role {
        node.set_toggled(if chosen { Toggled::True } else { Toggled::False });
    }
    // A cup that cannot be played still answers, with the reason.
    if !control.enabled && control.role != Role::Cup {
        node.set_disabled();
    }
    node.add_action(Action::Click);
    if control.focusable {
        node.add_action(Action::Focus);
        node.add_action(Action::ScrollIntoView);
    }
    let [left, top, width, height] = control.area.map(|length| f64::from(length * scale));
    node.set_bounds(accesskit::Rect::new(left, top, left + width, top + height));
    node
}
