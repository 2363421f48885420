### Otau in English: the access settings, the keys, teams, and all that is said to a screen reader.
###
### $who, $name, $count and $piece are as in the main file.

## The access settings

access = Accessibility
access-seeing = Seeing
access-pressing = Pressing
access-hearing = Screen readers and speech
board-view = Board
view-table = 3D table
view-flat = Flat, high contrast
motion-system = Auto
switches = Scanning
switches-one = One switch
switches-two = Two switches
scan-pace = Time on each stop
click-is-switch = Any click or tap is the switch
switch-help = The switch is the { $key } key. With two switches it steps, and Enter presses.
trial-question = Does this work for you?
trial-detail = To keep it, choose “{ trial-keep }” in the new way. If you cannot, just wait, and the old way comes back.
trial-undo = Change back
trial-keep = Keep it
trial-left = It changes back in { $count } s.
dwell = Press by resting the pointer
dwell-time = Time to rest
seconds = { $whole }.{ $tenths } s
confirm-moves = Confirm each move
debounce = Ignore a quick second press
scroll-buttons = Buttons for scrolling
narration = Describe moves
narration-brief = Briefly
narration-full = In full
speech = The browser speaks
tilt = Angle of view
zoom = Zoom

yes = Yes
no = No
switch-question = Play with one switch?
switch-detail = The light frame moves by itself. Press your switch when it is on Yes.
dwell-question = Press by resting the pointer?
dwell-detail = For a head or eye pointer. Rest it on Yes until the ring closes.

scroll-up = Scroll up
scroll-down = Scroll down
confirm-move = Make this move
confirm-prompt = Make this move? Pick the tick or the cross.
other-pad = It is the other gamepad’s turn.

## Spelling from letters on screen

alphabet = abcdefghijklmnopqrstuvwxyz
capital = Aa
space = Space
erase = Erase

## Keys

keys = Keys and gamepad
keys-help = Pick a line to change its key. Tab always moves on, Enter presses, and Esc goes back or opens the menu. Ctrl+V opens a copied game.
bind-detail = Press the new key. It is now { $key }.
reset-keys = The usual keys
gamepad = Gamepad
gamepad-help =
    The D-pad or the left stick moves, and the shoulder buttons step through everything. The triggers scroll.
    The bottom button presses, and the right one or Start goes back or opens the menu.
    The left button undoes, the top one gives a hint, and Select reads the screen to a screen reader.
    With two gamepads, each keeps to the player that it first moves for.
cap-space = Space
cap-arrowleft = Left arrow
cap-arrowright = Right arrow
cap-arrowup = Up arrow
cap-arrowdown = Down arrow
key-switch = Press, or the switch
key-second-switch = The second switch
key-left = Left, or a move back
key-right = Right, or a move on
key-up = Up
key-down = Down
key-page-up = { scroll-up }
key-page-down = { scroll-down }
key-undo = { undo }
key-redo = { redo }
key-hint = { hint }
key-moves = { moves }
key-rules = { rules }
key-keys = This list
key-flip = { flip }
key-first = Go to the start
key-last = Go to the end
key-comment = { comment }
key-read-cup = Read the cup
key-read-own-row = Read your row
key-read-other-row = Read the other row
key-read-score = Read the score
key-read-move = Read the last move
key-read-screen = Read the screen
key-speech = Speech on or off
key-hole = Play hole { $number }

## Teams

teams = Teams of two
teams-help = Partners take their side’s turns alternately.
seat-person = A person
player-name = The player’s name
player-number = Player { $number }
computer-number = Computer { $number }
with-partner = with { $name }
partners = { $first } and { $second }
partners-win = { partners } win

## Places and moves, as parts of sentences. $count is the hole's number.

hole-word =
    { $piece ->
        [puck] circle
       *[other] hole
    }
whose =
    { $who ->
        [you] your
       *[other] { $name }’s
    }
owned-hole = { whose } { hole-word } { $count }
with-safari = { $text }, with a safari
owned-store =
    { whose } { $piece ->
        [ball] kazan
       *[other] store
    }
a-move =
    { hole-word } { $count }{ $way ->
        [clockwise] {" "}clockwise
        [anticlockwise] {" "}anticlockwise
       *[none] {""}
    }

## The board, read out. A row's name is followed by a colon and its counts.

owned-row =
    { $who ->
        [you] Your row
       *[other] { $name }’s row
    }
owned-outer-row =
    { $who ->
        [you] Your outer row, 1 to 4
       *[other] { $name }’s outer row, 1 to 4
    }
owned-inner-row = Inner row, 5 to 8
owned-long-outer-row =
    { $who ->
        [you] Your outer row, 1 to 8
       *[other] { $name }’s outer row, 1 to 8
    }
owned-long-inner-row = Inner row, 9 to 16
said-in-hand = In hand: { $count }
is-burnt = burnt
is-house = { $text } in the house
is-takasia = { $text } under a takasia
is-empty = empty
is-hidden = hidden
is-tuzdyq = { whose } tuzdyq
is-claimed = { whose } claim
is-unplayed = { $text } not yet played
is-chosen = Chosen
is-unavailable = Not available
has-variations = Has variations
said-group = Group: { $text }
said-score = Score: { $text }
said-clocks = Clocks: { $text }
said-value = Value: { $text }
said-picked = Picked: { $text }
said-hint = Hint: try { $text }
said-marked = Marked: { $text }
said-turn =
    { $who ->
        [you] Your turn
       *[other] { $name } to move
    }

## A move, narrated. $move is `a-move`, and $place is `owned-hole` or `owned-store`.

said-played =
    { $who ->
        [you] You play { $move }
       *[other] { $name } plays { $move }
    }
said-sown =
    { $who ->
        [you] You sow { pieces } from { $move }
       *[other] { $name } sows { pieces } from { $move }
    }
said-lap = Then { pieces } from { $place }
said-more-laps =
    { $count ->
        [one] Then 1 more lap
       *[other] Then { $count } more laps
    }
# A count of 0 is one that is not told.
said-landing =
    { $count ->
        [0] The last lands in { $place }
       *[other] The last lands in { $place }, making { $count }
    }
said-tolls = Claimed holes send { pieces } to { $place }
said-capture =
    { $who ->
        [you] You take { pieces } from { $place }
       *[other] { $name } takes { pieces } from { $place }
    }
said-claimed = That is { $place }

## What a move would do

would-land =
    { $count ->
        [0] Lands in { $place }
       *[other] Lands in { $place }, making { $count }
    }
would-take = Takes { pieces }
would-go-on = The relay goes on from there
would-claim = Claims the hole
would-move-again = Moves again
