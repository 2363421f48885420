//! A game: a tree of moves with comments, under some tags.

use std::collections::HashMap;
use std::iter::successors;

use super::{Agreement, Glyph};
use crate::rules::{Ending, Event, IllegalMove, Move, Observer, Position, Rules, StopReason};

/// A position comes round this often before it ends the game.
const REPEATS_THAT_END: usize = 2;
/// A search that is shown only so many positions can overlook no repetition but one of a longer cycle.
const RECENT_PLIES: usize = 256;

/// Names a position in one [`Record`]. Using it with another record may panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

#[derive(Clone, Debug)]
struct Node {
    /// The node before, and the move from it. The root has none.
    from: Option<(NodeId, Move)>,
    /// The first is the main line.
    children: Vec<NodeId>,
    position: Position,
    glyph: Option<Glyph>,
    comment: String,
}

impl Node {
    fn new(from: Option<(NodeId, Move)>, position: Position) -> Self {
        Self { from, children: Vec::new(), position, glyph: None, comment: String::new() }
    }
}

/// A game with its variations and comments. It applies the rule of repetition, which needs a history.
///
/// `Display` writes it as text that [`read`](super::read) gives back whole.
#[derive(Clone, Debug)]
pub struct Record {
    nodes: Vec<Node>,
    pub(super) tags: Vec<(String, String)>,
    /// How often each position's hash stands in the tree, so that a long game is seldom searched for repeats.
    seen: HashMap<u64, usize>,
    /// The node at which the main line stops, and its result if it has one. Moves tried from there on are a variation.
    stop: Option<(NodeId, Option<Agreement>)>,
}

impl Record {
    /// The starting position of every record.
    pub const ROOT: NodeId = NodeId(0);

    /// A game with no moves yet.
    #[must_use]
    pub fn new(start: Position) -> Self {
        let root = Node::new(None, start);
        Self { nodes: vec![root], tags: Vec::new(), seen: HashMap::from([(start.key(), 1)]), stop: None }
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }

    /// The rules in force.
    #[must_use]
    pub fn rules(&self) -> Rules {
        self.position(Self::ROOT).rules()
    }

    /// The position at a node, by the rules alone.
    #[must_use]
    pub fn position(&self, at: NodeId) -> &Position {
        &self.node(at).position
    }

    /// The node before this one, and the move that led here.
    #[must_use]
    pub fn previous(&self, at: NodeId) -> Option<(NodeId, Move)> {
        self.node(at).from
    }

    /// The node that the move to `at` was made from. The root is its own.
    pub(crate) fn origin(&self, at: NodeId) -> NodeId {
        self.previous(at).map_or(at, |(before, _)| before)
    }

    /// The nodes that follow this one. The first is the main line.
    #[must_use]
    pub fn continuations(&self, at: NodeId) -> &[NodeId] {
        &self.node(at).children
    }

    /// The node after each move of the main line.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        let next = |&at: &NodeId| self.continuations(at).first().copied().filter(|_| !self.stops_at(at));
        successors(Some(Self::ROOT), next).skip(1)
    }

    /// Whether the main line has been stopped here. It cannot stop at the start, where no variation could be written.
    pub(super) fn stops_at(&self, at: NodeId) -> bool {
        at != Self::ROOT && self.stop.is_some_and(|(last, _)| last == at)
    }

    /// Drops a stop whose position has left the main line.
    fn check_stop(&mut self) {
        let end = self.end();
        self.stop.take_if(|(last, _)| *last != end);
    }

    /// The node after each move that follows this one, taking the first continuation every time.
    #[cfg(feature = "game")]
    pub(crate) fn line_after(&self, at: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(at), |&at| self.continuations(at).first().copied()).skip(1)
    }

    /// The last node of the main line.
    #[must_use]
    pub fn end(&self) -> NodeId {
        self.main_line().last().unwrap_or(Self::ROOT)
    }

    /// This node, then each one before it, back to the start.
    pub fn back_from(&self, at: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(at), |&at| self.previous(at).map(|(before, _)| before))
    }

    pub(super) fn positions_back_from(&self, at: NodeId) -> impl Iterator<Item = &Position> {
        self.back_from(at).map(|node| self.position(node))
    }

    /// The positions from the start to this node, as the engine takes them.
    #[must_use]
    pub fn history(&self, at: NodeId) -> Vec<Position> {
        let mut history: Vec<_> = self.positions_back_from(at).copied().collect();
        history.reverse();
        history
    }

    /// As much of the history as a search needs, in a time that does not grow with the game.
    pub(crate) fn recent_history(&self, at: NodeId) -> Vec<Position> {
        let mut history: Vec<_> = self.positions_back_from(at).take(RECENT_PLIES).copied().collect();
        history.reverse();
        history
    }

    /// Why the players might stop and count here, if there is a reason.
    #[must_use]
    pub fn reason_to_stop(&self, at: NodeId) -> Option<StopReason> {
        self.position(at).reason_to_stop(self.positions_back_from(at).skip(1))
    }

    /// Plays a move at a node. A move that is new there becomes its last continuation.
    ///
    /// # Errors
    /// The rule that forbids the move.
    pub fn play(&mut self, at: NodeId, mv: Move) -> Result<NodeId, IllegalMove> {
        if let Some(&known) = self.continuations(at).iter().find(|&&next| self.previous(next) == Some((at, mv))) {
            return Ok(known);
        }
        let position = self.after(at, mv, &mut ())?;
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node::new(Some((at, mv)), position));
        self.node_mut(at).children.push(id);
        *self.seen.entry(position.key()).or_default() += 1;
        self.stop.take_if(|(last, _)| *last == Self::ROOT);
        Ok(id)
    }

    /// What a move at a node would do, an ending by repetition included.
    ///
    /// # Errors
    /// The rule that forbids the move.
    pub fn trace(&self, at: NodeId, mv: Move) -> Result<Vec<Event>, IllegalMove> {
        let mut trace = Vec::new();
        self.after(at, mv, &mut trace)?;
        Ok(trace)
    }

    fn after(&self, at: NodeId, mv: Move, observer: &mut impl Observer) -> Result<Position, IllegalMove> {
        self.position(at).check(mv)?;
        let mut next = self.position(at).after(mv, observer);
        let is_common = self.seen.get(&next.key()).is_some_and(|&count| count >= REPEATS_THAT_END);
        if is_common && next.repeats(self.positions_back_from(at)) >= REPEATS_THAT_END {
            next.sweep_and_count(Ending::Repetition, observer);
        }
        Ok(next)
    }

    /// Makes the way to this node the main line. An agreement that no longer ends that line is dropped.
    pub fn promote(&mut self, node: NodeId) {
        let mut at = node;
        while let Some((before, _)) = self.previous(at) {
            let siblings = &mut self.node_mut(before).children;
            let rank = siblings.iter().position(|&sibling| sibling == at).unwrap_or(0);
            siblings[..=rank].rotate_right(1);
            self.stop.take_if(|(last, _)| *last == before);
            at = before;
        }
        self.check_stop();
    }

    /// Forgets every move after this node.
    pub fn cut_after(&mut self, at: NodeId) {
        self.node_mut(at).children.clear();
        self.check_stop();
    }

    /// Forgets the move that led to this node, and all that follow it.
    pub fn remove(&mut self, at: NodeId) {
        if let Some((before, _)) = self.previous(at) {
            self.node_mut(before).children.retain(|&sibling| sibling != at);
        }
        self.check_stop();
    }

    /// The moves up to this node as a game of their own, with no tags, comments or variations.
    #[must_use]
    pub fn line_to(&self, at: NodeId) -> Self {
        let moves: Vec<_> = self.back_from(at).filter_map(|node| self.previous(node)).collect();
        let mut line = Self::new(*self.position(Self::ROOT));
        moves.iter().rev().fold(Self::ROOT, |at, &(_, mv)| line.play(at, mv).unwrap_or(at));
        line
    }

    /// The sign after the move that led here.
    #[must_use]
    pub fn glyph(&self, at: NodeId) -> Option<Glyph> {
        self.node(at).glyph
    }

    /// Replaces a move's sign. The start has no move, and takes none.
    pub fn set_glyph(&mut self, at: NodeId, glyph: Option<Glyph>) {
        self.node_mut(at).glyph = glyph.filter(|_| at != Self::ROOT);
    }

    /// The comment after the move that led here; empty if there is none.
    #[must_use]
    pub fn comment(&self, at: NodeId) -> &str {
        &self.node(at).comment
    }

    /// Replaces a node's comment.
    pub fn set_comment(&mut self, at: NodeId, comment: &str) {
        comment.trim().clone_into(&mut self.node_mut(at).comment);
    }

    /// Adds to the end of a node's comment.
    pub fn add_comment(&mut self, at: NodeId, more: &str) {
        let (comment, more) = (&mut self.node_mut(at).comment, more.trim());
        if !comment.is_empty() && !more.is_empty() {
            comment.push(' ');
        }
        comment.push_str(more);
    }

    /// How the players ended the main line, if they did.
    #[must_use]
    pub fn agreement(&self) -> Option<Agreement> {
        self.stop.and_then(|(_, agreement)| agreement)
    }

    /// Ends the main line by agreement, or reopens it.
    pub fn set_agreement(&mut self, agreement: Option<Agreement>) {
        self.stop = agreement.map(|agreement| (self.end(), Some(agreement)));
    }

    /// Stops the main line at its present end, with no result: moves played from there on are a variation.
    ///
    /// It does nothing before the first move or after an agreement. Promoting such a move reopens the line, and so does
    /// `set_agreement(None)`.
    pub fn close_main_line(&mut self) {
        let end = self.end();
        if end != Self::ROOT {
            self.stop.get_or_insert((end, None));
        }
    }

    /// Makes the main line lead to this node and end there, though a variation may already go on from it.
    pub(crate) fn end_at(&mut self, last: NodeId, agreement: Option<Agreement>) {
        self.promote(last);
        let is_stopped = agreement.is_some() || !self.continuations(last).is_empty();
        self.stop = is_stopped.then_some((last, agreement));
    }

    /// The last position of the main line, after any agreement.
    #[must_use]
    pub fn final_position(&self) -> Position {
        let last = *self.position(self.end());
        self.agreement().map_or(last, |agreement| agreement.apply(last).0)
    }
}
