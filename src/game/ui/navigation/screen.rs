//! Every screen that can cover the table.

use bevy::prelude::*;

use crate::game::base::{Action, HostError, today};
use crate::game::features::library::{List, OpenError};
use crate::game::features::study::Detail;
use crate::journey::{Character, Encounter, Stop, daily_game};
use crate::online::Proposal;
use crate::record::{Agreement, NodeId};
use crate::rules::{Position, Side, Variant};
use crate::session::Setup;
use crate::store::backup::BackupError;

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Title,
    Picker,
    Settings,
    Pause,
    Rules,
    Moves,
    End,
    Record,
    /// The map.
    Journey,
    Stop(&'static Stop),
    /// A stop's encounters.
    Itinerary(&'static Stop),
    /// Who a bout is against, and what for.
    Encounter(&'static Encounter),
    Crosstable(&'static Stop),
    /// What finished stops have given, with one of their places behind.
    Keepsakes(Option<&'static Stop>),
    /// Those who have been met.
    Opponents,
    Opponent(&'static Character),
    Daily,
    /// The ways to an online game, and the player's own.
    Online,
    /// What is happening on the way to one: waiting, an invitation to answer, or trouble.
    Approach,
    /// The link, QR code and short code of a game that nobody has joined.
    Invitation,
    /// Puts the friend's offer to the player.
    Answer(Proposal),
    Courtesies,
    /// Asks before an action that leaves an unfinished game.
    Leave(Action),
    /// Asks before an action that leaves the game unrated.
    Unrate(Action),
    /// Asks before the coach does.
    CallCoach,
    Resign,
    /// Asks before an offer goes to the computer, or puts it to the other person.
    Offer(Agreement),
    /// Asks before a link costs the player a game or a rating.
    Linked,
    /// Says that the library would not take the old game, and asks what to do.
    Unfiled,
    /// Clocks, names and seats for the next game.
    Terms,
    House(Setup),
    Library,
    Collection,
    /// Asks before deleting a game from the library.
    Discard {
        id: String,
        title: String,
    },
    /// Asks before deleting a study's moves from this one on.
    Prune(NodeId),
    /// Asks whom to play against from the position on the table, with the player on this side.
    PlayOn(Side),
    /// A study's names, date, event and result.
    Details,
    /// Asks before merging in a backup.
    Restore {
        date: String,
        games: usize,
    },
    Failure(Failure),
    Write(Field),
    /// Asks before dropping what has been typed.
    Unwritten,
    Learn,
    About(Variant),
    Puzzles(Variant),
    /// The puzzles that some games hold.
    Mined,
    /// Makes a puzzle of the study's position.
    Compose,
    /// Offers the lesson before a first game.
    Lesson(Setup),
    Access,
    /// Offers a way of pressing that the player could not otherwise turn on.
    Invite(Aid),
    /// Asks whether to keep a new way of pressing.
    InputTrial,
    Keys,
    /// Waits for the new key of this row of the keymap.
    Bind(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Switch,
    Dwell,
}

/// Why something that the player asked for could not be done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    Open(OpenError),
    Host(HostError),
    Backup(BackupError),
}

/// What a text is being typed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// Of the person with this place in the names.
    Name(usize),
    /// On the move that led to this node of the study.
    Comment(NodeId),
    Detail(Detail),
    Search(List),
    /// Whose games to explore.
    Player,
    /// A game to find in the picker.
    Game,
    /// A record or a position.
    Moves,
    /// The text that could not be read.
    Correction,
    /// An online game's link or short code.
    Invitation,
    Server,
}

impl Field {
    pub fn title(self) -> &'static str {
        match self {
            Self::Name(0) => "first-name",
            Self::Name(1) => "second-name",
            Self::Name(_) => "player-name",
            Self::Comment(_) => "comment",
            Self::Detail(Detail::Player(Side::South)) => "detail-south",
            Self::Detail(Detail::Player(Side::North)) => "detail-north",
            Self::Detail(Detail::Event) => "detail-event",
            Self::Detail(Detail::Date) => "detail-date",
            Self::Player => "explorer-player",
            Self::Game => "find-game",
            Self::Invitation => "enter-code",
            Self::Server => "server-address",
            Self::Search(_) => "search-title",
            Self::Moves | Self::Correction => "type-moves-title",
        }
    }

    /// Whether it may have several lines.
    pub fn is_long(self) -> bool {
        matches!(self, Self::Comment(_) | Self::Moves | Self::Correction)
    }
}

impl Screen {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Picker => "picker",
            Self::Settings => "settings",
            Self::Pause => "pause",
            Self::Rules => "rules",
            Self::Moves => "moves",
            Self::End => "end",
            Self::Record => "record",
            Self::Journey => "journey",
            Self::Stop(_) => "stop",
            Self::Itinerary(_) => "itinerary",
            Self::Encounter(_) => "encounter",
            Self::Crosstable(_) => "crosstable",
            Self::Keepsakes(_) => "keepsakes",
            Self::Opponents => "opponents",
            Self::Opponent(_) => "opponent",
            Self::Daily => "daily",
            Self::Online => "online",
            Self::Approach => "approach",
            Self::Invitation => "invitation",
            Self::Answer(_) => "answer",
            Self::Courtesies => "courtesies",
            Self::Leave(_) => "leave",
            Self::Unrate(_) => "unrate",
            Self::CallCoach => "call-coach",
            Self::Resign => "resign",
            Self::Offer(_) => "offer",
            Self::Linked => "linked",
            Self::Unfiled => "unfiled",
            Self::Terms => "terms",
            Self::House(_) => "house",
            Self::Library => "library",
            Self::Collection => "collection",
            Self::Discard { .. } => "discard",
            Self::Prune(_) => "prune",
            Self::PlayOn(_) => "play-on",
            Self::Details => "details",
            Self::Restore { .. } => "restore",
            Self::Failure(_) => "failure",
            Self::Write(_) => "write",
            Self::Unwritten => "unwritten",
            Self::Learn => "learn",
            Self::About(_) => "about",
            Self::Puzzles(_) => "puzzles",
            Self::Mined => "mined",
            Self::Compose => "compose",
            Self::Lesson(_) => "lesson",
            Self::Access => "access",
            Self::Invite(_) => "invite",
            Self::InputTrial => "input-trial",
            Self::Keys => "keys",
            Self::Bind(_) => "bind",
        }
    }

    /// The position that it shows behind itself, in place of the game.
    pub fn backdrop(&self) -> Option<Position> {
        match self {
            Self::Stop(stop) => Some(Position::start(stop.encounters[0].game.rules())),
            Self::Keepsakes(stop) => stop.map(|stop| Position::start(stop.game().rules())),
            Self::Encounter(encounter) => Some(encounter.position()),
            Self::Daily => Some(daily_game(&today()).start),
            _ => None,
        }
    }

    pub fn is_question(&self) -> bool {
        self.is_question_about_table()
            || matches!(self, Self::Discard { .. } | Self::Restore { .. } | Self::Unwritten | Self::InputTrial)
    }

    fn is_question_about_table(&self) -> bool {
        use Screen::{Answer, CallCoach, Leave, Linked, Offer, Prune, Resign, Unfiled, Unrate};
        matches!(self, Leave(_) | Unrate(_) | CallCoach | Resign | Offer(_) | Answer(_) | Linked | Unfiled | Prune(_))
    }

    /// Whether it belongs to one moment, and is never come back to.
    pub fn is_passing(&self) -> bool {
        self.is_question()
            || matches!(self, Self::Write(_) | Self::Failure(_) | Self::Lesson(_) | Self::Invite(_) | Self::Bind(_))
            || matches!(self, Self::Approach | Self::Invitation | Self::Courtesies)
    }

    /// Whether counts and name tags belong on the board behind it.
    pub fn is_about_table(&self) -> bool {
        self.is_question_about_table()
            || matches!(self, Self::End | Self::Moves | Self::Pause | Self::PlayOn(_) | Self::Rules | Self::Settings)
            || *self == Self::Courtesies
    }
}
