//! What a control does: the messages that it sends. Input passes them on without knowing what they mean.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use bevy::prelude::*;

use super::redraw::Redraw;

pub fn plugin(app: &mut App) {
    app.add_message::<Acted>();
}

/// The player has done something more than move the view.
#[derive(Message)]
pub struct Acted;

trait Carried: Any + Debug + Send + Sync {
    fn send(&self, world: &mut World);
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<M: Message + Clone + PartialEq + Debug> Carried for M {
    fn send(&self, world: &mut World) {
        world.resource_mut::<Messages<M>>().write(self.clone());
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// Any feature's message converts to one. The default does nothing.
#[derive(Clone, Debug, Default)]
pub struct Action(Vec<Arc<dyn Carried>>);

impl<M: Message + Clone + PartialEq + Debug> From<M> for Action {
    fn from(message: M) -> Self {
        Self(vec![Arc::new(message)])
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.0.iter().zip(&other.0).all(|(own, theirs)| own.equals(&**theirs))
    }
}

impl Action {
    /// Sends both in the same frame.
    pub fn both(first: impl Into<Self>, second: impl Into<Self>) -> Self {
        Self([first.into().0, second.into().0].concat())
    }

    /// Its message of this type, if it has one.
    pub fn get<M: Message>(&self) -> Option<&M> {
        self.0.iter().find_map(|message| (&**message as &dyn Any).downcast_ref())
    }

    pub fn is_only<M: Message>(&self) -> bool {
        self.0.len() == 1 && self.get::<M>().is_some()
    }

    pub fn send(&self, world: &mut World) {
        self.0.iter().for_each(|message| message.send(world));
        world.resource_mut::<Redraw>().request();
    }
}
