//! The position editor. It moves the game's own seeds about, so there are never too many.

use bevy::prelude::*;

use crate::game::base::settings::{OpponentChoice, Settings};
use crate::game::base::{Activity, FrameSet};
use crate::game::play::{Begin, Change, Marks, OpenStudy, Table, supplies};
use crate::record::Record;
use crate::rules::{Draft, Hole, Place, Position, Rules, Side, Variant};

const FIRST: Place = Place::Hole(Hole::new(Side::South, 1));

pub fn plugin(app: &mut App) {
    app.insert_resource(Editor::new(Position::start(Variant::Togyzqumalaq.rules()), Activity::Game))
        .add_message::<Edit>()
        .add_systems(Update, edit.in_set(FrameSet::Decide))
        .add_systems(Update, supply.run_if(supplies::<Editor>(Activity::Editor)).in_set(FrameSet::Supply));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// From the position on the table.
    Begin,
    Select(Place),
    /// Give the selected cup this many seeds, or all that there are.
    Fill(u8),
    ToggleMark,
    ToMove(Side),
    Clear,
    /// Lay out this game's start.
    Reset(Rules),
    Undo,
    /// Study the position.
    Analyse,
    /// Start a game from it, with the player on this side.
    Play(Side),
    Leave,
}

#[derive(Resource)]
pub struct Editor {
    draft: Draft,
    selected: Place,
    /// The draft and the selection before each change.
    earlier: Vec<(Draft, Place)>,
    came_from: Activity,
}

impl Editor {
    fn new(position: Position, came_from: Activity) -> Self {
        Self { draft: Draft::of(position), selected: FIRST, earlier: Vec::new(), came_from }
    }

    pub fn draft(&self) -> Draft {
        self.draft
    }

    pub fn selected(&self) -> Place {
        self.selected
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    fn change(&mut self, change: impl FnOnce(&mut Draft, Place)) {
        let before = self.draft;
        change(&mut self.draft, self.selected);
        self.earlier.extend((self.draft != before).then_some((before, self.selected)));
    }
}

fn edit(
    mut edits: MessageReader<Edit>,
    (table, activity, settings): (Res<Table>, Res<State<Activity>>, Res<Settings>),
    (mut editor, mut next): (ResMut<Editor>, ResMut<NextState<Activity>>),
    (mut changes, mut studies, mut games): (MessageWriter<Change>, MessageWriter<OpenStudy>, MessageWriter<Begin>),
) {
    for &edit in edits.read().filter(|&&edit| (edit == Edit::Begin) != (*activity == Activity::Editor)) {
        match edit {
            Edit::Begin => {
                *editor = Editor::new(table.position, **activity);
                next.set(Activity::Editor);
            }
            Edit::Select(place) => editor.selected = place,
            Edit::Fill(count) => editor.change(|draft, place| draft.fill(place, count)),
            Edit::ToggleMark => editor.change(|draft, place| {
                if let Place::Hole(hole) = place {
                    draft.toggle_mark(hole);
                }
            }),
            Edit::ToMove(side) => editor.change(|draft, _| draft.set_side(side)),
            Edit::Clear => editor.change(|draft, _| *draft = Draft::empty(draft.unchecked().rules())),
            Edit::Reset(rules) => {
                editor.change(|draft, _| *draft = Draft::of(Position::start(rules)));
                editor.selected = FIRST;
            }
            Edit::Undo => {
                if let Some(earlier) = editor.earlier.pop() {
                    (editor.draft, editor.selected) = earlier;
                }
            }
            Edit::Analyse => _ = studies.write_batch(editor.draft.check().map(|start| Record::new(start).into())),
            Edit::Play(side) => {
                let seats = OpponentChoice { side, ..settings.opponent }.seats();
                games.write_batch(editor.draft.check().map(|start| Begin::after(Record::new(start), seats)));
            }
            Edit::Leave => next.set(editor.came_from),
        }
        changes.write(Change::Jumped);
    }
}

fn supply(editor: Res<Editor>, mut table: ResMut<Table>) {
    let marks = Marks { selected: Some(editor.selected), ..default() };
    Table { marks, ..Table::at_rest(editor.draft.unchecked()) }.show(&mut table);
}
