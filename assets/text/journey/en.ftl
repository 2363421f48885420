### The journey, its opponents and the coach. A line that is said at the table must fit two lines of a phone.

## Titles and buttons

journey = Journey
free-play = Free play
daily-game = Daily game
begin-at = Begin: { $title }
go-on-at = Go on: { $title }
travel-to = Travel on: { $title }
up-next = Next: { $title }
game-next = Next: A game with { $title }
go-on = Go on
play-again = Play again
start-again = Start again
take-up = Go back to the turning point
taken-up = This is where the game turned. Try another move: the coach is with you, so this counts as help.
won-already = You have more than half!
claim-win = Take the win
head-start = Start { $count } ahead
how-to-play = How to play
all-encounters = This stop: { $count } of { $all }
journey-help = You can also begin with Ayo, Yamichki, Bao, Congkak or Togyzqumalaq.
journey-finished = You have been all the way. Every table is still open, for the stars that are left.
opens-after = Opens after: { $title }
stars-of = Stars: { $count } of { $all }
stop-finished = You have finished here
kind-lesson = Lesson
kind-puzzle = Puzzle
kind-game = Whole game
credited = Passed by your rank
you-move-second = You move second.

## The stops

stop-kitchen-name = The kitchen
stop-kitchen-where = A table at home
stop-kitchen-story = Someone has found the old wooden box, and the glass beads are all there. The game in it is Kalah, the one that many people simply call mancala. It has relatives all over the world, and you are going to meet them.
stop-kitchen-gift = Grandma gives you the board and its glass beads for the road. You can now also see the kitchen by night.
stop-kitchen-pieces = Glass
stop-kitchen-board = Beech
stop-kitchen-hour = Morning
stop-kitchen-other-hour = Night
stop-courtyard-name = The courtyard
stop-courtyard-where = South-west Nigeria
stop-courtyard-story = When work is over, the board comes out under the shade tree. The Yoruba call the game Ayò, and each hole a house. Nothing is sown into the stores here: every seed that you win must be captured.
stop-courtyard-gift = The carver has made you a board, and filled it with grey seeds. You can now also see the courtyard by night.
stop-courtyard-pieces = Seeds
stop-courtyard-board = Carved
stop-courtyard-hour = Afternoon
stop-courtyard-other-hour = Night
stop-camp-name = The camp
stop-camp-where = The western Sahara
stop-camp-story = Here the board is scooped out of the sand, and the pieces are picked up from the ground. Tihbat was recorded in Morocco, and Um dyar further south, in 1955. In both, even numbers are the ones to watch.
stop-camp-gift = You leave with a pouch of desert pebbles, and know how to dig a board anywhere. You can now also see the camp at dawn.
stop-camp-pieces = Pebbles
stop-camp-board = Sand
stop-camp-hour = Dusk
stop-camp-other-hour = Dawn
stop-hall-name = The sports hall
stop-hall-where = Bulgaria
stop-hall-story = A clay board with sixteen holes was found at Slatino, and dated to the fifth millennium BC. Its rules are lost. Yamichki, “little holes”, gives it new ones, as a floor sport for people with disabilities.
stop-hall-gift = The trainer lends you the key. You can now also play in the hall by night.
stop-hall-hour = Day
stop-hall-other-hour = Night
stop-coffee-house-name = The coffee house
stop-coffee-house-where = Anatolia
stop-coffee-house-story = The tea keeps coming, and nobody is in a hurry. Mangala looks like the game that you know from home, with a few surprises. Piç, which Metin And recorded in 1979, is a fight to own the holes themselves.
stop-coffee-house-gift = The inlaid board and its agates are yours. You can now also see the coffee house by night.
stop-coffee-house-pieces = Agates
stop-coffee-house-board = Inlaid
stop-coffee-house-hour = Afternoon
stop-coffee-house-other-hour = Night
stop-porch-name = The porch
stop-porch-where = Zanzibar
stop-porch-story = Bao means “the board”, and here that needs no explaining. It has four rows, and no seed ever leaves it: what you capture, you sow as your own. Everyone starts with Kujifunza, the game for learning.
stop-porch-gift = A place on the bench is yours whenever you pass. You can now also play on the porch by night.
stop-porch-hour = Day
stop-porch-other-hour = Night
stop-veranda-name = The veranda
stop-veranda-where = The monsoon coast of India
stop-veranda-story = In the month of the heaviest rain nobody goes far, and Ali Guli Mane comes out with its tamarind seeds. The board like a boat is Congkak. An aunt has brought it from Malaysia.
stop-veranda-gift = The aunt gives you the teak boat and its cowries. You can now also see the veranda by night.
stop-veranda-pieces = Cowries
stop-veranda-board = Boat
stop-veranda-hour = Day
stop-veranda-other-hour = Night
stop-yurt-name = The yurt
stop-yurt-where = The Kazakh steppe
stop-yurt-story = Togyzqumalaq is Kazakhstan’s national game, with ranks, clocks and a championship since 1974. You will start on its small form, Bestemshe. At the end, a tournament is waiting.
stop-yurt-gift = With your title come the walnut board and its white balls. You can now also see the yurt at dawn.
stop-yurt-pieces = White balls
stop-yurt-board = Walnut
stop-yurt-hour = Evening
stop-yurt-other-hour = Dawn

## Lessons and puzzles, by the encounter’s id

kitchen-sow = Your first moves
kitchen-relay = The game on the phone
courtyard-sow = Twos and threes
courtyard-chain = A chain
courtyard-feed = Feeding your opponent
courtyard-defend = Looking after your row
courtyard-guard = Nothing to take
courtyard-oware = The game from Ghana
courtyard-sweep = Two moves ahead
courtyard-relay = Round and round
courtyard-fours = Every four
camp-sow = Four holes in the sand
camp-um-dyar = A longer row
hall-sow = Either way round
hall-win = The inner row
hall-chain = One push to win
hall-guard = Staying in the game
hall-survive = The only move
hall-force = No way out
coffee-house-mangala = Almost like home
coffee-house-pic = Claiming a hole
porch-sow = Two rows of your own
porch-capture = Capture, and sow again
porch-enter = Seeds in hand
porch-house = The house
porch-takasia = When the hand is empty
porch-safari = Stop, or go on?
porch-hamna = One seed to win
veranda-sow = Beyond the empty hole
veranda-boat = The boat
yurt-bestemshe = Five holes of five
yurt-sow = The big board
yurt-tuzdyq = The tuzdyq
yurt-claim = Find the tuzdyq
yurt-end = Defence and the end
yurt-trap = Traps
yurt-three = A tuzdyq in three

## Challenges and goals

challenge-finish = Finish the game
challenge-finish-task = This game was left half played. You are { $count } behind, but it can be won.
challenge-hold = Hold the lead
challenge-hold-task = You are { $count } ahead. Do not let it slip.
challenge-comeback = The comeback
challenge-comeback-task = You are { $count } behind, and there is still a way to win.
challenge-hidden = Count by eye
challenge-hidden-task = The numbers on the other row are hidden. This position can be won.
challenge-blind = Without the preview
challenge-blind-task = Nothing will show where a move ends. Count it out: this position can be won.
aim-win = Win
aim-unaided = Win with no hint, undo or “Are you sure?”
aim-margin = Win by { $count } or more
aim-capture = Win, taking { $count } or more in one move
aim-run = Win, making { $count } moves in a row
aim-claim = Win, claiming a hole
aim-quick = Win within { $count } moves
aim-laps = Win, with a move of { $count } laps or more
aim-wary = Win, never losing more than { $count } at once
aim-met = Star won: { $text }
aim-unmet = Star to win: { $text }
advice-challenge = Advice: the first few moves decide this one. Hint will show the way.
advice-grabber = Advice: offer a small capture, with a bigger one ready in reply.
advice-hoarder = Advice: count where the big hole will end, and take what is left unguarded.
advice-hunter = Advice: check what is threatened before every move. The attacks leave gaps behind them.
advice-starver = Advice: keep some short moves on your own row, so that you never run dry.
advice-runner = Advice: those runs are easy to foresee. Find where they end, and be waiting there.
advice-guard = Advice: one threat is always stopped. Make two at once.

## The opponents

cousin-name = Cousin
cousin-about = Takes every capture in sight, and never asks what comes next.
cousin-hello = If I can take it, I’m taking it.
cousin-beaten = No fair. You were thinking!
neighbour-name = Neighbour
neighbour-about = Loves an extra move, and will go out of the way for one.
neighbour-hello = I only came for a minute. One game, then.
neighbour-beaten = All those extra moves, and still I lose.
grandmother-name = Grandma
grandmother-about = Leaves nothing lying about for you to take.
grandmother-hello = Sit down, dear. I won’t let you win.
grandmother-beaten = There. Now go and see how others play it.
apprentice-name = Apprentice
apprentice-about = Quick hands, and cannot pass a two or a three.
apprentice-hello = Quickly, before I’m called back to work.
apprentice-beaten = I saw my capture. I didn’t see yours.
trader-name = Trader
trader-about = Gives your row as little as the rules allow.
trader-hello = Nothing leaves my side for free.
trader-beaten = You drive a hard bargain.
carver-name = Carver
carver-about = Builds up one big hole, and is slow to play it.
carver-hello = Good work takes time. So does a good house.
carver-beaten = A fine house, and I kept it too long.
elder-name = Elder
elder-about = Sets up a threat with nearly every move.
elder-hello = This tree has watched many games. Begin.
elder-beaten = There will be a seat for you under this tree.
tea-maker-name = Tea-maker
tea-maker-about = Lets one hole fill, as slowly as the pot.
tea-maker-hello = Three glasses, one game. Sit.
tea-maker-beaten = You win before the water boils.
cameleer-name = Cameleer
cameleer-about = Keeps the pebbles on one side, and lets your row dry out.
cameleer-hello = Out here, whoever lasts longest wins.
cameleer-beaten = You carry more water than I thought.
guide-name = Guide
guide-about = Sees each capture coming, and steps out of its way.
guide-hello = I know where every path here ends.
guide-beaten = You can find your own way now. Go north.
pupil-name = Pupil
pupil-about = Picks the longest move there is, just to see it go round.
pupil-hello = Watch how far I can make one go!
pupil-beaten = My moves were longer, though.
captain-name = Captain
captain-about = Always attacks, and takes the most that is there.
captain-hello = Brakes on, stick ready. Let’s go.
captain-beaten = We could use you on the team.
trainer-name = Trainer
trainer-about = Defends first, and waits for your mistake.
trainer-hello = Inner row first. Always the inner row.
trainer-beaten = Good. I have nothing to correct.
waiter-name = Waiter
waiter-about = Moves fast, and never turns down another move.
waiter-hello = I play between two trays. Ready?
waiter-beaten = Then the tea is on me.
barber-name = Barber
barber-about = Hunts for a hole to claim from the first move.
barber-hello = Hold still. This won’t take long.
barber-beaten = A close shave, and it was mine.
regular-name = Regular
regular-about = Has sat here for years, and hates to send a stone your way.
regular-hello = That is my chair. You may have the other.
regular-beaten = Tomorrow, same time. Or go south: they have four rows.
coffee-seller-name = Coffee seller
coffee-seller-about = Likes a move that goes on and on, wherever it ends.
coffee-seller-hello = A small cup, and a long move.
coffee-seller-beaten = I went all round, and came home to nothing.
boat-builder-name = Boat builder
boat-builder-about = Takes the biggest catch, and does not look at the weather.
boat-builder-hello = I carved this board. Mind the house.
boat-builder-beaten = Too much cargo. Down she went.
fundi-name = Bao master
fundi-about = Counts your captures before you do, and leaves you the least.
fundi-hello = People are watching. Count it out, then play.
fundi-beaten = Well played. The wind is fair for India.
niece-name = Niece
niece-about = Pounces on the fullest hole that she can reach.
niece-hello = No school today. The road is a river!
niece-beaten = Again! It’s still raining.
weaver-name = Weaver
weaver-about = Leaves no loose end for you to pull.
weaver-hello = I made this mat. It has no holes in it either.
weaver-beaten = You found the one loose strand.
aunt-name = Aunt
aunt-about = Has played since she was five, and hardly lets you have a turn.
aunt-hello = You go first. Make it last.
aunt-beaten = The rain has stopped. Go north, to the steppe.
rider-name = Rider
rider-about = Goes straight for the biggest capture.
rider-hello = Small board, short race.
rider-beaten = I set off too fast.
herder-name = Herder
herder-about = Gathers a great flock in one hole.
herder-hello = I count sheep all day. Balls are easy.
herder-beaten = A wolf got into the flock.
falconer-name = Falconer
falconer-about = Hunts the tuzdyq, and pays to get it.
falconer-hello = Leave two in a hole, and I will see it.
falconer-beaten = Today the fox got away.
felt-maker-name = Felt-maker
felt-maker-about = Presses slowly, until you have no move left.
felt-maker-hello = Felt is made by patience and pressure.
felt-maker-beaten = You are ready. Put your name down for the tournament.
student-name = Student
teacher-name = Teacher
vet-name = Vet
candidate-name = Finalist
master-name = Champion

## What any of them may say

quoted = “{ $text }”
says-again-beaten =
    { $take ->
        [0] You again. I have been practising.
        [1] You won last time. Not today.
       *[2] I have been thinking about our last game.
    }
says-again-drawn = A draw last time. Let’s settle it.
says-again-winner =
    { $take ->
        [0] Back for more? Good.
        [1] The last one was mine. Learnt anything?
       *[2] Take your time, this time.
    }
says-first-tuzdyq = Your first tuzdyq of the journey!
says-your-claim = That hole will cost me all game.
says-own-claim = I’ll be living on your side now.
says-your-capture =
    { $take ->
        [0] Ouch. I was counting on those.
        [1] How long have you been planning that?
       *[2] Well seen. I wish I had.
    }
says-solved =
    { $take ->
        [0] So it could be won. Well found.
        [1] I did not see that way through.
       *[2] Neatly done.
    }
says-your-run =
    { $take ->
        [0] Do I get a turn today?
        [1] Again? And again?
       *[2] I’ll just wait here, then.
    }
says-comeback = I thought I had this won.
says-draws = Nothing between us.
says-trapped =
    { $style ->
        [grabber] I saw that capture, and nothing after it.
        [hoarder] I was busy with my big hole.
        [hunter] So I was the one being hunted.
        [starver] I held on to them, and you took them.
        [runner] I ran straight into that.
       *[guard] I shut one door, and you used the other.
    }
says-own-capture =
    { $style ->
        [grabber] Mine, mine and mine.
        [hoarder] That was worth the wait.
        [hunter] I had my eye on those.
        [starver] Less for you.
        [runner] I’ll take those on my way.
       *[guard] You left those lying about.
    }
says-wins =
    { $style ->
        [grabber] See? Just take everything.
        [hoarder] Slowly does it. Another?
        [hunter] Good hunting. Come again.
        [starver] A little at a time. Another?
        [runner] Done already? Again!
       *[guard] You gave me more than I gave you.
    }
table-talk = Opponents talk

## The coach

coach-setting = Coach: shows threats, asks before a blunder
call-coach = Call the coach
dismiss-coach = Play without the coach
coach-question = Call the coach?
coach-detail = The coach shows threats, and asks before a blunder. This game will no longer be rated.
threat-capture = { $name } threatens to take { $count } at { $hole }.
threat-claim = { $name } threatens { a-claim }.
threat-win = A move from { $hole } would win the game.
are-you-sure = Are you sure? { $text }
doubt-win = After this, { $name } can force a win.
doubt-claim = This allows { a-claim }.
doubt-capture = You could lose { $count } at { $hole }.
doubt-hasty = It is too soon for { a-claim }.
doubt-runs-out = You will run out of moves.
missed-win = The lit move wins by force.
missed-claim = The lit move leads to { a-claim }.
missed-capture = The lit move leads to a capture of { $count }.
missed-extra-turn = The lit hole would end in your store, for an extra turn.
point-only = It is your only move.
point-again = You get another move.
point-safe = It leaves nothing to take.
point-later = It pays off later.
point-takes-capture = It takes { $count }.
point-takes-claim = It makes { a-claim }.
point-takes-win = It wins the game.
point-prevents-capture = It stops a capture of { $count }.
point-prevents-claim = It stops { a-claim }.
point-prevents-win = It stops you losing at once.
point-threatens-capture = It sets up a capture of { $count }.
point-threatens-claim = It sets up { a-claim }.
point-threatens-win = It threatens to win.

## After a game

best-move = Best move
you-chose = The move was { $text }.
better-was = A little better was { $text }.
costliest-move = Costliest move
course-caption = How the game went.
accuracy = Your accuracy: { $percent }%.

## The tournament

round-number = Round { $number }
round-task = A tournament game. It is rated, and has no hints or undo. Win or lose, you go on.
crosstable = Cross-table
crosstable-help = A win is 1 point, and a draw ½. Your points decide your title. You may play any round again, and your best result stands.
title-won = Your title: { $rank }. Place in the tournament: { $number }.
said-crosstable-row = { $name }, points: { $score }. { $text }

## Free play, the daily game and the record

match-me = Match me
match-me-help = The computer follows your rating in each game, so that you win about half.
opponents = Opponents
opponents-met = Opponents you have met
no-opponents = Those whom you play on the journey will be here, ready for any game.
meetings = { $won } won, { $drawn } drawn, { $lost } lost.
opponent-unrated = These games are not rated.
keepsakes = Keepsakes
no-keepsakes = Finish a stop of the journey, and its board, its pieces and another hour of its day will be here.
keepsakes-help = Pieces and boards are used in every game that they fit, and a board brings its place with it. The journey keeps its own boards.
keepsake-pieces = Pieces
keepsake-board = Board
keepsake-usual = Usual
daily-help = Everyone has this start today, against the computer at { $rank }, and gets the same replies. Your first try is the one that counts.
copy-result = Copy to share
journey-so-far = Stops: { $stops } of { $all }. Stars: { $stars } of { $most }.
journey-games = Games with its opponents: { $text }
dailies-so-far = Daily games won: { $won } of { $played }.
trend-rating = Rating: from { $first } to { $last }, at best { $best }
trend-accuracy = Accuracy: from { $first }% to { $last }%, at best { $best }%
accuracy-help = Accuracy is how close your moves came to the best, in whole games: 100 for one that cost nothing, and 0 for a blunder.
daily-line =
    Otau daily { $date } · { $game } · { $result ->
        [won] won
        [drawn] drew
       *[lost] lost
    } { $score } · moves: { $count }{ $help ->
        [yes] { " " }· with help
       *[no] { "" }
    }
