### Otau in English.
###
### A sentence about one side gets $name, and $who: "you" for the one person playing the computer, or else "other".
### It also gets $piece (ball, seed, pebble or puck) and, where it makes sense, $count.

app-name = Otau
tagline = Twenty games of sowing, from the steppe to the savannah

## Buttons

play = Play
continue = Continue
last-game = Last game
new-game = New game
settings = Settings
quit = Quit
back = Back
resume = Resume
undo = Undo
redo = Redo
hint = Hint
moves = Moves
rules = Rules
menu = Menu
offer-draw = Offer a draw
stop-and-count = Stop and count
resign = Resign
flip = Turn the board round
copy-link = Copy link
to-title = Title screen
rematch = Rematch
another-game = Another game
see-board = Board
see-result = Result
cancel = Cancel
agree = Agree
play-on = Play on
dismiss = Dismiss
less = Less
more = More
anticlockwise = Sow anticlockwise
clockwise = Sow clockwise

## The picker

choose-game = Choose a game
start-here = New to mancala? Start here
last-played = Last played
family-steppe = Even counts, from the steppe
family-counts = Small counts, from Africa and Suriname
family-stores = Sowing into the store
family-four-rows = Four rows
family-relays = Relays round the board
family-small = From the Sahara and Anatolia
opponent = Play against
opponent-computer = Computer
opponent-friend = A friend
level = Level
level-with-rank = { $level } · { $rank }
level-1 = Beginner
level-2 = Fourth Degree
level-3 = Third Degree
level-4 = Second Degree
level-5 = First Degree
level-6 = Candidate Master
level-7 = Master
level-8 = International Master
side = You move
side-first = First
side-second = Second

## Settings

on = On
off = Off
speed = Sowing speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
preview = Show where a move lands
previews-relays = Of a relay, show
preview-first-lap = The first lap
preview-whole-move = All of it
effects-volume = Sounds
ambience-volume = Ambience
music-volume = Music
volume =
    { $percent ->
        [0] Off
       *[other] { $percent }%
    }
text-size = Text size
quality = Picture quality
quality-auto = Auto
quality-low = Low
quality-high = High
two-taps = On a touch screen, play with
taps-two = Two taps
taps-one = One tap
reduced-motion = Reduce motion

## At the table

name-you = You
name-computer = Computer
name-south = South
name-north = North
cup-label = { $name }, hole { $number }
turn-to-move =
    { $who ->
        [you] Your turn
       *[other] To move
    }
turn-thinking = Thinking…
turn-sowing = Sowing…
no-moves = No moves have been made yet.

piece-one =
    { $piece ->
        [ball] ball
        [pebble] pebble
        [puck] puck
       *[seed] seed
    }
piece-many =
    { $piece ->
        [ball] balls
        [pebble] pebbles
        [puck] pucks
       *[seed] seeds
    }
pieces =
    { $count ->
        [one] 1 { piece-one }
       *[other] { $count } { piece-many }
    }

first-move-prompt =
    { $piece ->
        [puck] Pick a circle on your half of the mat.
       *[other] Pick a hole whose number stands out.
    }
tap-again = Tap it again to play it.
choose-direction = Which way? Pick an arrow.
finding-hint = Looking for a good move…
hint-shown = Try the one that is lit.
took =
    { $who ->
        [you] You take { pieces }.
       *[other] { $name } takes { pieces }.
    }
made-tuzdyq =
    { $who ->
        [you] Tuzdyq! Every ball that lands there is now yours.
       *[other] Tuzdyq! Every ball that lands there now goes to { $name }.
    }
claimed-heap =
    { $who ->
        [you] You claim the hole: all that lands there is yours.
       *[other] { $name } claims the hole, and all that lands there.
    }
extra-turn =
    { $who ->
        [you] The last seed reached your store: move again.
       *[other] The last seed reached the store: { $name } moves again.
    }
passed =
    { $who ->
        [you] You have no move, so you pass.
       *[other] { $name } has no move, and passes.
    }
must-feed = The other row is empty, so the move must reach it.
refused-second-tuzdyq = Three, but no tuzdyq: a player may have only one.
refused-last-hole = Three, but no tuzdyq: the last hole can never be one.
refused-same-number = Three, but no tuzdyq: the other one has that number.
refused-grand-slam = A grand slam: a move that would take every seed takes none.
refused-first-move = The first move of the game takes nothing.
second-move =
    { $who ->
        [you] A capture earns you one more move.
       *[other] A capture earns { $name } one more move.
    }
takasia =
    { $who ->
        [you] Takasia! Your locked hole cannot be lifted this turn.
       *[other] Takasia! { $name } cannot lift the locked hole this turn.
    }
refused-house = The lap ends in the house, and so does the turn.
refused-takasia = The lap ends in the locked hole, and so does the turn.
safari-prompt = You have reached your house. Stop here, or lift it and go on?
safari-stop = Stop in the house
safari-go = Safari: lift the house and go on
pie-prompt = Answer, or take the other side.
swap-sides = Swap
sides-swapped = The players have changed sides, by the pie rule.
not-your-turn = Wait for your opponent to move.
not-your-row =
    { $who ->
        [you] That one is on the other side. Pick one of yours.
       *[other] It is { $name }’s turn, and that one is on the other side.
    }
illegal-game-over = The game is over. Undo to play on.
illegal-move = That is not a move.
illegal-claimed = That hole belongs to the other player now.
illegal-empty = There is nothing there to sow.
illegal-lone = A lone { piece-one } cannot move.
illegal-unplayed-first = Holes marked with a dot have not been played yet, and go first.
illegal-starve = That would leave the other player no seeds.
illegal-burnt = That hole is burnt for this round.
illegal-endless = That relay would never end, so it is not allowed.
illegal-must-capture = You can capture, so you must.
illegal-inner-row-first = This move must start in your inner row.
illegal-wrong-kichwa = Seeds that are captured so near an end are sown from that end.
illegal-lone-kichwa = Your last inner hole must be sown along the inner row.
illegal-house-stays = The house is played only to capture, or when no other inner hole has seeds.
illegal-lone-last = With no house, a hole of two or more must go before a lone seed.
illegal-takasia = That hole is locked by a takasia for this turn.
link-copied = The link is copied. Paste it to share it.
link-in-address-bar = Copy the link from the address bar to share it.
offer-declined = Your opponent would rather play on.
propose-repeated = This position has come round again.
propose-majority = One store holds more than half already.
propose-no-capture = Nothing more can be captured.

## Questions

leave-question = Leave this game?
leave-detail = Your game of { $game } is not finished. It will be kept in the library.
linked-question = A shared game
linked-detail = If you play on here, your own unfinished game goes to the library.
linked-decline = Back to my game
linked-accept = Play on here
resign-question = Resign?
draw-question = A draw?
draw-detail = { $name } offers to end the game with no winner.
count-question = Stop and count?
count-detail = { $name } offers to stop. Each player adds their own row to their store.
resign-detail = Your opponent will win this game.
resign-who = Whoever resigns loses this game.
side-resigns = { $name } resigns
make-offer = Offer it
draw-offer-detail = If your opponent agrees, the game ends with no winner.
count-offer-detail = If your opponent agrees, each player adds their own row to their store, and the game ends.
will-be-rated = The result counts for your rating.
too-early-to-rate = It is too early for this result to count for your rating.
unrate-question = Analyse your rated game?
unrate-detail = You can play on afterwards, but the game will no longer be rated.
values-withheld = This position is from your rated game, so its values are hidden.
linked-unrates = The link adds moves to your game. If you play on here, it will no longer be rated.
unfiled-question = The library cannot be written
unfiled-detail = Your game of { $game } would be lost, so no new game has been started.
unfiled-keep = Keep the old game
unfiled-discard = Discard it and go on
unwritten-question = Discard what you typed?
unwritten-detail = It has not been saved.
unwritten-keep = Go on typing
unwritten-discard = Discard

## The end

result-win =
    { $who ->
        [you] You win!
       *[other] { $name } wins
    }
result-draw = A draw
ending-majority =
    { $who ->
        [you] You have over half of the { pieces }.
       *[other] { $name } has over half of the { pieces }.
    }
ending-stuck =
    { $who ->
        [you] You have no move, so each player keeps their own row.
       *[other] { $name } has no move, so each player keeps their own row.
    }
ending-stuck-loses =
    { $who ->
        [you] You have no move.
       *[other] { $name } has no move.
    }
ending-one-seed = Too few seeds are left to play on.
ending-last-four = The last seeds go with the four before them.
ending-both-stuck = Neither player can move, so each keeps their own row.
ending-empty-row =
    { $who ->
        [you] Your row is empty, so the other player keeps the rest.
       *[other] { $name }’s row is empty, so the other player keeps the rest.
    }
ending-empty-row-takes =
    { $who ->
        [you] Your row is empty, so you take what is left on the other.
       *[other] { $name }’s row is empty, which wins what is left on the other.
    }
ending-inner-row =
    { $who ->
        [you] Your inner row is empty.
       *[other] { $name }’s inner row is empty.
    }
ending-repetition = The same position came round three times.
ending-repetition-counted = The same position came round three times, so each player keeps their own row.
ending-counted = The players agreed to stop, and each keeps their own row.
ending-draw-agreed = The players agreed to a draw.
ending-resigned =
    { $who ->
        [you] You resigned.
       *[other] { $name } resigned.
    }
ending-out-of-time =
    { $who ->
        [you] You ran out of time.
       *[other] { $name } ran out of time.
    }
ending-out-of-time-drawn = { $name } ran out of time, but with half of the { piece-many } could no longer be beaten.
ending-recorded = The record gives this result.

## Ratings

ratings = Your record
no-ratings = Your rating and the ranks that you have beaten will be here. They come from free play against the computer, and from the tournament.
ratings-help = A gold medal is a rank that you have beaten. A game with an undo, a hint or house rules is not rated.
rating-and-record = Rating { $rating } · { $won } won, { $drawn } drawn, { $lost } lost
rating-changed = Your rating is { $rating } ({ $change })
not-rated = Not rated, because of an undo, a hint, analysis or a link.
not-rated-early = Not rated, because it was agreed so early.
now-unrated = This game is no longer rated.
rating-changed-earlier = Your rating is { $rating }. This game counted when it first ended ({ $change }), and counts only once.
challenge = Play { $rank }

## Clocks, names and house rules

terms = Clock and names
clock = Clock, in minutes
no-clock = No clock
time-control =
    { $increment ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $increment } s
    }
clock-off = Off
clock-blitz = 5 + 2
clock-rapid = 20
clock-long = 60
clock-custom = Other
minutes = Minutes each
increment = Seconds added each turn
clock-help = Clocks start after the first move. They stand still while a move is shown, and under any menu.
seats = Sitting
side-by-side = Side by side
face-to-face = Face to face
first-name = Your name
second-name = Your friend’s name
series = Series: { $near } { $score } { $far }
round-of-match = Round { $number }. Rounds won: { $near } { $score } { $far }
set-of-match = Set { $number } of { $all }: { $near } { $score } { $far }
next-round = Next round
next-set = Next set
match-won =
    { $who ->
        [you] You win the match.
       *[other] { $name } wins the match.
    }
match-drawn = The match is drawn.
house-rules-of = House rules for { $game }
holes = Holes on each side
seeds = In each hole at the start
tuzdyq = Tuzdyq
empty-capture = Empty capture
empty-capture-help = A lone last seed is taken even if nothing faces it.
grand-slam = Grand slam
slam-nothing = Void
slam-barred = Barred
slam-forced = Forced
slam-captures = Takes
slam-forfeits = Forfeits
slam-nothing-help = A move that would take all of your opponent’s seeds takes none.
slam-barred-help = A move that would take all of your opponent’s seeds is not allowed.
slam-forced-help = You may take all of your opponent’s seeds only if every move does.
slam-captures-help = You may take all of your opponent’s seeds, and then keep your own row too.
slam-forfeits-help = You may take all of your opponent’s seeds, but they then get what is left on your row.
in-rounds = Match
rounds-help = In a match, you refill your row from your store after each round. A hole that you cannot fill is burnt, and skipped. Whoever cannot fill one has lost.
sets-help = Five sets, which the players start in turn. A win scores 1, and a draw ½.
pie = Pie rule
pie-help = The first player has the advantage here. So after the first turn, the second may take that side instead of answering. The game is not rated.
hidden-counts = Hidden counts
hidden-counts-help = By tradition you may not count the other row, so its numbers are hidden.
shuffled = Shuffled start
shuffled-help = The pieces are dealt at random, alike for both sides.
party = Party form
party-help = Each turn’s circle is drawn by lot, and you pick only the direction.
lot-drawn = The lot falls on this circle. Which way?
not-drawn = The lot has picked your circle. Pick an arrow.

## The library

library = Library
library-empty = Your finished games are kept here. You can also drop a record on the window, to step through it and have it reviewed.
library-empty-no-drop = Your finished games are kept here. You can also open a record, to step through it and have it reviewed.
open-file = Open a file
paste = Paste
type-moves = Type the moves
type-moves-title = Moves, or a position
set-up = Set up a position
search = Search
search-title = A name, game, event, date or result
clear-search = Show all
games-found =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }{ $state ->
        [loading] {" "}so far…
       *[all] {""}
    }
move-count =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
page = Page
page-of = { $page } of { $pages }
pasted-games = Pasted games
files = Files: { $count }
export = Export
export-auale = Export for Aualé
export-all = Export these games
add-all = Add these games to the library
added = Games added to the library: { $count }
added-some = { added }. Already there: { $known }
copy-moves = Copy the moves
copy-position = Copy the position
copied = Copied
saved-as = Saved as { $detail }
keep = Keep in the library
kept = Kept in the library
delete = Delete
delete-game = Delete { $game }
discard-question = Delete this game?
discard-detail = { $game } will be gone for good.
accept = OK
accept-help = Ctrl+Enter accepts, and Esc cancels.

## The analysis board

analyse = Analyse
analysis = Analysis
leave-study = Leave the analysis
this-position = This position
this-game = This game
the-table = The table
to-start = Start
step-back = Back
step-on = Next
to-end = End
comment = Comment
main-line = Main line
promote = Make this the main line
prune = Delete from here
prune-question = Delete these moves?
prune-detail = { $move } and all that follows it will be gone for good.
play-on-here = Play on from here
show-values = Show the values
hide-values = Hide the values
best-line = Best: { $line } ({ $value })
value-win = W{ $plies }
value-loss = L{ $plies }
hole-of-side =
    { $side ->
        [south] South’s hole { $number }
       *[north] North’s hole { $number }
    }
store-south = South’s store
store-north = North’s store

edit-position = Edit the position
details = Names and result
detail-south = South’s player
detail-north = North’s player
detail-event = Event
detail-date = Date
detail-result = Result
not-given = Not given
no-result = None
result-is-played = The moves end this game, so its result cannot be changed.
date-unread = Write the date in numbers, with the whole year: 2026-03-21 or 21.03.2026.
date-impossible = The calendar has no such day.
date-ambiguous = Either number could be the month. Write the year first: 2026-03-21.
you-play = You play
editor-help = Pick a cup. What you take out of one can be put in another.
still-to-place = Still to place: { pieces }.
position-finished = The game is already over in this position.
clear = Clear
reset = Reset
empty-cup = Empty
five-more = Five more
all-the-rest = The rest
claimed = Claimed
unplayed = Not yet played
burnt = Burnt
side-to-move = To move
game = Game

## Faults in files, records and positions

did-not-work = That did not work
cannot-be-read = This cannot be read
correct = Correct the text
read-as = Read it as { $game }
host-unreadable = The file cannot be opened. { $detail }
host-too-large = The file is larger than 64 MiB.
host-not-pasted = No text could be taken from the clipboard. Copy a game first, or paste it under “{ type-moves }”.
host-not-copied = The browser would not copy it. Use “{ export }” instead.
host-not-exported = The file cannot be written. { $detail }
host-no-dialog = This system has no file dialog. Install zenity or xdg-desktop-portal, or drop the file on the window.
host-no-dialog-or-drop = This system has no file dialog. Install zenity or xdg-desktop-portal, or copy the file’s text and paste it.
files-of-records = Game records
files-of-backups = Otau backups
files-of-any-kind = All files
on-line = Line { $line }. { $text }
warning-played-on = The game was over before “{ $text }”, so the moves from there on are left out.
warning-numbering = The moves are numbered { $found } where { $expected } was expected, so some may be missing.
warning-commented-out = A semicolon begins a comment, so “{ $text }” is not played.
warning-two-results = The game is given two different results. The one straight after the moves is kept.
warning-hole-numbers = North’s holes are taken to be numbered from { $number }, past South’s store, but may be from one less.
warning-mended = The slip here is read as { $text }.
mends-offer =
    The whole game fits with { $count ->
        [one] this change
       *[other] one of these changes
    }:
mend-replace = { $move } for “{ $text }”
mend-insert = Put in { $move }
fault-no-game = There is no game in it. Moves look like “1. 76 98” or “1. C f”.
fault-not-text = It is a document, not plain text. Save it as text or CSV, or copy and paste the moves.
fault-binary = It is not a record of a game, but a picture or some other file that is not text.
fault-which-game = This position fits several games: { $games }. Say which it is.
fault-tag = A tag is written [Name "value"].
fault-unclosed = “{ $text }” is never closed.
fault-misplaced = “{ $text }” does not belong here.
fault-too-deep = Variations are nested over 256 deep.
fault-move = The move “{ $text }” does not fit.
fault-unreadable = Moves here are written like this one: { $move }.
fault-wrong-side =
    { $side ->
        [south] It is South’s turn, whose holes are capital letters.
       *[north] It is North’s turn, whose holes are small letters.
    }
fault-landing = It lands elsewhere, and would be { $move }.
fault-no-tuzdyq = It makes no tuzdyq, and would be { $move }.
fault-total = The store then holds { $count }, so it would be { $move }.
fault-gain = It takes { $count }, and would be { $move }.
fault-unknown-game = Otau has no game called “{ $text }”.
fault-house-rule = The house rule “{ $text }” is unknown, repeated, or wrong for this game.
fault-board-size = A board has 2 to 12 holes a side, none empty, and at most 250 seeds.
position-shape = A position is written like 4,4,4,4,4,4/4,4,4,4,4,4 0-0 S.
position-count = “{ $text }” is not a count.
position-side = The side to move is S or N, not “{ $text }”.
position-row =
    { $side ->
        [south] South’s row
       *[north] North’s row
    } has { $found } holes, but this game has { $expected }.
position-total = The position has { $found } in all, but this game has { $expected }.
position-too-few = { position-total } Any that have been won belong in the stores.
position-stores-missing = The stores are missing. Say how the { $count } off the board are shared, South’s first, and who moves: 1,0,0,0,2,0/3,2,3,0,0,0 20-17 N.
position-no-marks = { $hole } has a mark that this game does not use.
position-last-hole = { $hole } is the last of its row, so it cannot be a tuzdyq.
position-unplayed = { $hole } has not been played, so it cannot hold less than at the start.
position-two-tuzdyqs =
    { $side ->
        [south] South’s row
       *[north] North’s row
    } has more than one tuzdyq.
position-same-number = The two tuzdyqs cannot both be number { $number }.
position-house = { $hole } cannot be a house: only hole 12 can, and only with seeds in it.
position-takasia = { $hole } cannot have a takasia: only one of the mover’s inner holes with seeds can.
position-all-burnt = Each side needs a hole that is not burnt.
position-second-move = A plus marks a second move, which only Ali Guli Mane has.
position-no-stores = This game has no stores, so they must be 0-0.
position-inner-rows = At least one inner row must not be empty.

## Lessons and puzzles

learn = Learn
more-lessons = More lessons
lesson = Lesson
lesson-offer = New to { $game }?
lesson-offer-detail = Learn it at the table, one move at a time. It takes a few minutes.
lesson-relative = This lesson shows how the game differs from { $game }.
take-lesson = Take the lesson
resume-lesson = Go on from step { $step }
lesson-steps-done = Steps done: { $done } of { $all }
skip-lesson = Skip it, and play
step-of = Step { $step } of { $steps }
lesson-finished = That is the whole lesson. You are ready to play.
lesson-skipped = That was the last step. Those that you skipped are waiting under “{ learn }”.
lesson-steps =
    { $count ->
        [one] A lesson of 1 step
       *[other] A lesson of { $count } steps
    }
done = Done
leave = Leave
try-again = Try again
skip-step = Skip
about = About this game
about-game = About { $game }
diagram-before = Before
diagram-after = After
puzzles = Puzzles
daily-puzzle = Today’s puzzle
puzzle-number = Puzzle { $number }
puzzle-kind = { $theme } · difficulty { $difficulty } of 5
puzzles-solved = Solved: { $solved } of { $all }
puzzle-wrong = That does not reach the goal. There is a better move.
puzzle-go-on = Right so far. Keep going.
puzzle-solved = Solved!
next-puzzle = Next puzzle
puzzle-rating = Puzzle rating: { $rating }
find-puzzles = Find puzzles
mined-puzzles = Puzzles found
mining-count = Puzzles: { $count } · games searched: { $searched } of { $all }
mining-none = These games hold no position with just one clear solution.
mining-full = The list is full. To find others, search for fewer games first.
mining-missed = Missed: { $move } was played
mining-found = Found in the game at { $move }
compose = Make a puzzle
compose-detail = Choose the answer, then try the puzzle and copy its link. To set an answer of your own, play it on the board and step back.
compose-answer = Answer: { $moves }
compose-proved = Proved against any defence
compose-engine = The engine’s choice
compose-line = The moves that follow here

## The opening explorer

explorer = Opening explorer
close-explorer = Close
explorer-none = No game went on from this position.
explorer-results = Bars show South’s wins, draws and North’s wins, from the left.
explorer-book = On the right is the mover’s lead in Otau’s opening book.
explorer-said = South won { $south }, drawn { $draws }, North won { $north }
explorer-said-book = Book value { $value }
explorer-among = Games from
explorer-file = The opened file
explorer-player = One player’s games
explorer-side = Playing as
explorer-either = Either
find-game = Find a game by any of its names
only-a-relative = Otau does not have that game. This one is a near relative, with other rules.
no-such-game = No game goes by that name.
hole-names = Kazakh names of the holes
language = Language · Тіл · Язык
language-system = Auto

## Notices

notice-not-saved = Your game and settings cannot be saved, but you can play on. { $detail }
notice-not-recorded = The record cannot be written, but you can play on. { $detail }
notice-not-loaded = Some saved data cannot be read, so it is left alone and nothing is saved in its place. { $detail }
notice-damaged = Some saved data is damaged. It has been kept as { $detail }
notice-link-incomplete = This link is damaged: part of it is missing. Ask for it again.
notice-link-game = This link is damaged: it names no game that Otau knows.
notice-link-position = This link is damaged: its starting position is not possible.
notice-link-move = This link is damaged: its move { $number } cannot be played.
notice-analysis-failed = The computer’s search could not be started, so there is no analysis.
notice-engine-failed = The computer’s search could not be started, so it is playing at a low level.
notice-newer = A newer Otau has saved “{ $detail }”, so this one leaves it alone and saves nothing in its place. Reload or update to use it.
notice-backup-damaged = Part of the backup is damaged, and has been left out.
notice-backup-newer = Part of the backup comes from a newer Otau, and has been left out.
notice-original-kept = The file is now being recorded to. It has been kept, as it was, as { $detail }
storage-full = The browser’s storage is full.
storage-refused = The browser does not let this site store anything.
overtaken = You have played on in another window. This is how the game stands now.

## Backups

back-up = Back up everything
restore = Restore
backup-help = One file holds your library, progress, ratings and settings. Restore it in any browser or on any desktop.
restore-question = Restore this backup?
restore-detail =
    It is from { $date }, with { $count ->
        [one] 1 game
       *[other] { $count } games
    } in its library. Its games, progress and rated results are added to yours. Nothing here is deleted.
restored = Restored. New games in the library: { $count }
backup-not-one = It is not a backup from Otau. Those are named like otau-backup-2026-12-27.json.
backup-damaged = This backup is cut short or damaged, so nothing has been restored.
backup-newer = This backup comes from a newer Otau. Update this one, and try again.

## Rules. These get $holes, $seeds, $majority, $tuzdyq, $empty-capture, and $grand-slam, which is a sentence.

rules-sowing = Sowing
rules-taking = Taking
rules-winning = Winning
rules-house = The house
rules-takasia = Takasia
rules-repetition = Otau’s own rule: the third time a position comes round, the game ends.
sowing-plain = Lift all the seeds from one of your holes and drop them one by one, anticlockwise.
sowing-first-stays = Lift everything from one of your holes. Put the first one back, then drop the rest one by one, anticlockwise.
lone-moves-on = A lone one just moves on to the next hole.
sowing-relay = If the last seed falls among others, on either row, lift them all and sow on. An empty hole ends the turn.
sowing-endless = A move that would never end is not allowed.
sowing-feed = If the other row is empty, your move must leave a seed on it.
winning-stuck = When the player to move has no legal move, each keeps their own row and the larger store wins.
source-differ = The sources differ in details.
winning-majority = The first to { $majority } wins. If the player to move has nothing to sow, each keeps their own row and the larger store wins.
winning-passing = A player with no move passes. When neither can move, each keeps their own row and the larger store wins.
taking-steppe =
    If your last ball makes an even number on the other row, those balls go to your kazan, the far furrow.{ $tuzdyq ->
        [on] {" "}If it makes exactly three, you take them and the hole becomes your tuzdyq: every ball that lands there is yours. You may have only one, never on the last hole, and never with the same number as your opponent’s.
       *[off] {""}
    }
taking-twos-and-threes = If your last seed makes 2 or 3 on the other row, take them, and go on backwards along that row while the holes hold 2 or 3.
taking-facing = A last seed in your store earns another move. A last seed that lands alone in your own row takes itself and the seeds facing it.
source-filled = The sources leave gaps: lone pebbles and the ending follow Togyzqumalaq.

togyzqumalaq-name = Togyzqumalaq
togyzqumalaq-own-name = Тоғызқұмалақ
togyzqumalaq-home = Central Asia
togyzqumalaq-how = Make a hole even to take it, or three to own it for good.
togyzqumalaq-length = 20–40 min
togyzqumalaq-sowing = { sowing-first-stays } { lone-moves-on }
togyzqumalaq-taking = { taking-steppe }
togyzqumalaq-winning = { winning-majority }
togyzqumalaq-source = These are the tournament rules.

bestemshe-name = Bestemshe
bestemshe-own-name = Бестемше
bestemshe-home = Kazakhstan
bestemshe-how = Togyzqumalaq’s little sister: five holes, even captures.
bestemshe-length = 5–10 min
bestemshe-sowing = { togyzqumalaq-sowing }
bestemshe-taking = { taking-steppe }
bestemshe-winning = { winning-majority }
bestemshe-source = These are the rules as played. Some descriptions keep the tuzdyq.

kozdatu-name = Kozdatu
kozdatu-own-name = Kozdatu
kozdatu-home = Kazakhstan
kozdatu-how = Seven holes of seven, and even counts to hunt.
kozdatu-length = 10–20 min
kozdatu-sowing = { togyzqumalaq-sowing }
kozdatu-taking = { taking-steppe }
kozdatu-winning = { winning-majority }
kozdatu-source = These rules come from a single source.

ayo-name = Ayo
ayo-own-name = Ayò
ayo-home = Nigeria
ayo-how = Take twos and threes in chains, but never starve your rival.
ayo-length = 10–15 min
ayo-sowing = { sowing-plain } A full lap sows the lifted hole too.
ayo-taking = { taking-twos-and-threes } If you can, you must leave your opponent at least one seed.
ayo-winning = When the player to move has no seeds, or both agree to stop, each keeps their own row and the larger store wins.
ayo-source = These are the rules in a Scout handbook of 1985. Other Yoruba games are called Ayo too.

oware-name = Oware
oware-own-name = Oware
oware-home = Ghana and the Caribbean
oware-how = Twos and threes by the Abapa tournament rules. First to 25.
oware-length = 10–20 min
oware-sowing = { sowing-plain } A full lap skips the lifted hole. If the other row is empty, your move must reach it.
oware-taking = { taking-twos-and-threes } { $grand-slam }
oware-winning = The first to { $majority } wins. If the player to move has no legal move, each keeps their own row and the larger store wins.
oware-source = These are the Abapa tournament rules.

yamichki-name = Yamichki
yamichki-own-name = Ямички
yamichki-home = Bulgaria
yamichki-how = Push pucks round your loop and clear the other inner row.
yamichki-length = 2–5 min
yamichki-sowing = Pick one of your eight circles and a direction, and leave one puck in each circle round your own loop. If the last one lands among others, gather that circle and go on. Your turn ends in an empty circle.
yamichki-taking = When you go on from an inner circle, the pucks in the circle facing it join yours.
yamichki-winning = Empty the other inner row to win. If your own is empty at the end of your turn, you lose.
yamichki-source = These rules come from one source. Filled in: any circle may be picked, lone pucks may move, a win counts in mid-turn, and emptying your own inner row loses.

adji-boto-name = Adji-boto
adji-boto-own-name = Adji-boto
adji-boto-home = Suriname
adji-boto-how = Take the ones, threes and fives just past your last seed.
adji-boto-length = 10–20 min
adji-boto-sowing = { sowing-first-stays } A lone seed cannot move. Holes that you have not yet played, marked with a dot, must go first.
adji-boto-taking = If the hole after your last seed holds 1, 3 or 5, take them, and go on forwards on either row while the holes hold 1, 3 or 5. The first move of the game takes nothing.
adji-boto-winning = { winning-passing }
adji-boto-source = The sources differ on the ending: in one, a player with no move loses.

tihbat-name = Tihbat
tihbat-own-name = Tihbat
tihbat-home = Morocco
tihbat-how = Only two holes each. Take 2, 4, 6 or 8 from either row.
tihbat-length = 2–5 min
tihbat-sowing = { togyzqumalaq-sowing }
tihbat-taking = If your last pebble makes 2, 4, 6 or 8 on either row, take them.
tihbat-winning = { winning-majority }
tihbat-source = { source-filled }

um-dyar-name = Um dyar
um-dyar-own-name = Um dyar
um-dyar-home = Western Sahara, Mauritania
um-dyar-how = Small even heaps are yours, on either row.
um-dyar-length = 10–20 min
um-dyar-sowing = { togyzqumalaq-sowing }
um-dyar-taking = If your last pebble makes an even number no greater than { $seeds }, on either row, take them.
um-dyar-winning = { winning-majority }
um-dyar-source = { source-filled }

zacoc-name = Zacoc
zacoc-own-name = Hefari
zacoc-home = Morocco
zacoc-how = Three holes each, and any even heap can be taken.
zacoc-length = 3–5 min
zacoc-sowing = { togyzqumalaq-sowing }
zacoc-taking = If your last pebble makes an even number on either row, take them.
zacoc-winning = { winning-majority }
zacoc-source = This game is reconstructed. Its board is not recorded, so it borrows that of Modiar, its nearest relative. Lone pebbles and the ending follow Togyzqumalaq.

pic-name = Piç
pic-own-name = Piç
pic-home = Turkey
pic-how = Make three in a rival’s heap, and it works for you from then on.
pic-length = 5–10 min
pic-sowing = { sowing-first-stays } A lone pebble cannot move.
pic-taking = If your last pebble makes exactly three on the other row, take them and claim the hole: every pebble that lands there is yours. You may claim any number.
pic-winning = { winning-passing }
pic-source = This is the form for two; tradition allows up to five players. One source lets a lone pebble move.

kalah-name = Kalah
kalah-own-name = Kalah
kalah-home = Worldwide
kalah-how = The game sold as Mancala. End in your store to move again.
kalah-length = 5–10 min
kalah-sowing = { sowing-plain } Sow your own store, and skip your opponent’s.
kalah-taking =
    { taking-facing }{ $empty-capture ->
        [on] {" "}It is taken even if nothing faces it.
       *[off] {" "}If nothing faces it, it stays.
    }
kalah-winning = When either row is empty, each player keeps their own row and the larger store wins.
kalah-source = These are the common shop rules.

mangala-name = Mangala
mangala-own-name = Mangala
mangala-home = Turkey
mangala-how = Extra moves, even captures, and a race to empty your row.
mangala-length = 5–10 min
mangala-sowing = { togyzqumalaq-sowing } Sow your own store, and skip your opponent’s.
mangala-taking = { taking-facing } If it makes an even number on the other row, take those.
mangala-winning = The player whose row empties first takes what is left on the other. The larger store wins.
mangala-source = These are the modern Turkish rules. A tournament match is of five sets.

avalanche-name = Avalanche
avalanche-own-name = Avalanche
avalanche-home = Phones everywhere
avalanche-how = Relay after relay. End in your store to move again.
avalanche-length = 3–5 min
avalanche-sowing = { kalah-sowing } { sowing-relay }
avalanche-taking = Nothing is captured. A last seed in your store earns another move.
avalanche-winning = { kalah-winning }
avalanche-source = These are the rules as other programs play them.

congkak-name = Congkak
congkak-own-name = Congkak
congkak-home = Malaysia, Indonesia, the Philippines
congkak-how = Long relays of cowries round a boat, and captures from home.
congkak-length = 10–15 min
congkak-sowing = Lift all the seeds from one of your holes and drop them one by one, clockwise. Sow your own store, at your left, and skip your opponent’s. { sowing-relay }
congkak-taking = { kalah-taking }
congkak-winning = A player with no seeds passes. When both rows are empty, the larger store wins.
congkak-source = This is the form that is played turn by turn. By tradition both players begin at once.

ayoayo-name = Ayoayo
ayoayo-own-name = Ayoayo
ayoayo-home = Nigeria
ayoayo-how = Relay round the board, and come home to take the hole opposite.
ayoayo-length = 5–10 min
ayoayo-sowing = { sowing-plain } A lap skips the hole that it was lifted from. { sowing-relay } { sowing-feed } { sowing-endless }
ayoayo-taking = If the turn ends in a hole of your own, and the hole facing it has seeds, take both.
ayoayo-winning = { winning-stuck }
ayoayo-source = { source-differ }

nam-nam-name = Nam-nam
nam-nam-own-name = Nam-nam
nam-nam-home = Ghana
nam-nam-how = Seeds roam round the board, and every four is taken.
nam-nam-length = 5–10 min
nam-nam-sowing = { sowing-plain } { sowing-relay } { sowing-feed } { sowing-endless }
nam-nam-taking = Whenever a seed makes exactly four, they are taken. A four in passing goes to the hole’s owner. One that your last seed makes is yours, and ends the turn.
nam-nam-winning = If a capture leaves four seeds or fewer, its taker gets those too. { winning-stuck }
nam-nam-source = The sources differ on the ending.

ali-guli-mane-name = Ali Guli Mane
ali-guli-mane-own-name = Ali Guli Mane
ali-guli-mane-home = Karnataka, India
ali-guli-mane-how = Sow on from the next hole, and take what lies beyond a gap.
ali-guli-mane-length = 10–15 min
ali-guli-mane-sowing = { sowing-plain } Then look at the next hole. If it has seeds, lift them and sow on. If it is empty, the move ends. { sowing-endless }
ali-guli-mane-taking = If the hole beyond the empty one has seeds, on either row, take it and the hole facing it. A capture earns one more move, once in a turn.
ali-guli-mane-winning = A player with no move passes. When one seed or none is left, each keeps their own row and the larger store wins.
ali-guli-mane-source = { source-differ }

kujifunza-name = Kujifunza
kujifunza-own-name = Bao la Kujifunza
kujifunza-home = East Africa
kujifunza-how = The beginners’ Bao. Capture seeds, and sow them as your own.
kujifunza-length = 5–15 min
kujifunza-sowing = Lift a hole of two or more, and sow either way round your own two rows. If the last seed falls among others, lift them and go on. An empty hole ends the turn. A move that takes nothing starts in the inner row, if a hole there can be lifted; and an end hole that is the only one there with seeds goes inwards. { sowing-endless }
kujifunza-taking = If a first lap of up to fifteen ends in an inner hole of yours that had seeds, you capture those facing it, and so may each later lap. If you can capture, you must. Sow the captured seeds from an end of your inner row, a kichwa: the nearer after a capture in the two holes at either end, and otherwise the one that keeps your direction.
kujifunza-winning = A player whose inner row is empty has lost, and so has one with no legal move.
kujifunza-source = This is Bao with every seed on the board, no house and no takasia.

bao-name = Bao
bao-own-name = Bao la Kiswahili
bao-home = Zanzibar, Tanzania
bao-how = The deepest of them all: seeds in hand, a house, and safaris.
bao-length = 15–40 min
bao-sowing = While you have seeds in hand, a move puts one in an inner hole that has seeds. Unless it captures, lift that hole and sow it either way. Once your house is gone, a lone seed is chosen only if no inner hole has more. With none in hand, play as follows. { kujifunza-sowing }
bao-taking = If an inner hole of yours with seeds faces one with seeds, your seed from the hand must go in such a hole, and captures at once. Away from the ends you choose the kichwa. With none in hand, capture as follows. { kujifunza-taking }
bao-winning = { kujifunza-winning }
bao-source = These are the tournament rules.
bao-house = The square hole is your house until it is first emptied, and it works while it has six seeds or more. While you have seeds in hand, a lap that ends there without a capture ends the turn; but in a capturing move you may lift it and go on, which is a safari. It starts no move without a capture, unless no other inner hole has seeds: then the new seed goes in, and only two are sown.
bao-takasia = With both hands empty, a move that takes nothing may leave you threatening just one hole, and your opponent with no capture. That hole is then locked for their turn: no move starts from it, and a lap that ends in it stops. A working house is never locked, nor is their only inner hole with seeds, or with two or more.
