### The review of a game, in the window, on the command line and on a printed page.

## A review

review = Review
reviewing = Reviewing: { $done } of { $all }
annotate = Keep the review as comments
graph = Graph of winning chances
inaccuracy = Inaccuracy
mistake = Mistake
blunder = Blunder
losing-move = The losing move
for-the-same-reason = { $text }, for the same reason as before
inaccuracy-count = Inaccuracies
mistake-count = Mistakes
blunder-count = Blunders
last-slip = Last slip
next-slip = Next slip
play-better = Better move
retry = Try it again
retry-task = Find a better move than { $move }.
retry-good = A good move
retry-good-detail = That keeps the chances that were there.
retry-bad-detail = There is something better.
show-answer = The answer
accuracies = Accuracy: { $text }.
story = The story
no-turning-points = Neither side made a mistake that turned the game.
all-marked-moves = All marked moves
only-move = The only move
only-move-detail = Any other would have cut { whose } chances from { $before }% to { $after }% or less.
merit-wins = It wins { $count }.
merit-tempo = It keeps the tempo.
chances-fell =
    { $who ->
        [you] Your
       *[other] { $name }’s
    } chances fell from { $before }% to { $after }%, and playing { $move } was better.
better-move-takes = It takes { $count } as well.
save-page = Save the review as a page
files-of-pages = Web pages
page-key = The graph shows { $name }’s chances, and { $name } has the lower row. In a diagram the move that was played has a dashed ring, the better move a solid one, and the hole that mattered is shaded.

## Learning from mistakes

drill =
    { $who ->
        [you] Learn from your mistakes
       *[other] Learn from { $name }’s mistakes
    }
drill-count = Mistake { $number } of { $all }
drill-next = Next mistake
drill-kept = This one is kept for another day, under { learn }.
revise = Your mistakes
revise-detail = To try again: { $count }

## Reasons

a-claim =
    { $claim ->
        [tuzdyq] a tuzdyq on hole { $number }
       *[heap] a claim on hole { $number }
    }
reason-allowed-win =
    { $count ->
        [0] This lost at once.
        [one] This allowed a winning reply.
       *[other] This allowed a forced win in { $count } plies.
    }
reason-missed-win =
    { $count ->
        [one] This missed a win at once.
       *[other] This missed a forced win in { $count } plies.
    }
reason-allowed-claim = This allowed { a-claim }.
reason-missed-claim = This missed { a-claim }.
reason-hasty-claim = It was too soon for { a-claim }.
reason-allowed-capture = This allowed a capture of { $count } at { $hole }.
reason-missed-capture = This missed a capture of { $count } at { $hole }.
reason-ignored-capture = This ignored the threat to take { $count } at { $hole }.
reason-ignored-claim = This ignored the threat of { a-claim }.
reason-late-capture = The capture of { $count } at { $hole } should have been made at once.
reason-late-claim = This put off { a-claim }, which was there to be made at once.
reason-exposed = This leaves { $count } at { $hole } under attack.
reason-missed-extra-turn = This missed an extra move.
reason-line = The line is { $line }.
reason-poor-claim =
    { $claim ->
        [tuzdyq] A tuzdyq on hole { $count } is badly placed: there was one to be had on hole { $number }.
       *[heap] A claim on hole { $count } is badly placed: there was one to be had on hole { $number }.
    }
reason-allowed-better-claim = This allowed { a-claim }, where it could have been held to hole { $count }.
reason-left-open = This left { $hole } open to attack, and { $count } are lost there.
reason-missed-attack = This missed an attack that wins { $count } at { $hole }.
reason-broke-hoard =
    { $game ->
        [oware] This broke a kroo of { $count } too soon.
       *[other] This broke up a big hole of { $count } too soon.
    }
reason-toll-paid =
    This feeds { $claim ->
        [tuzdyq] the tuzdyq
       *[heap] the claim
    } on hole { $number }, which collects { $count } more over the next moves.
reason-toll-missed =
    This makes less of { $claim ->
        [tuzdyq] the tuzdyq
       *[heap] the claim
    } on hole { $number }, which collects { $count } fewer over the next moves.
reason-spent-reserve =
    This lost tempo: it leaves { $count } { $count ->
        [one] move
       *[other] moves
    } in reserve, where { $better } could have been kept.
reason-gave-reserve = This lost tempo: { whose } moves in reserve come to { $count }, and could have been held to { $better }.
reason-gave-seeds = This sent { $count } more across than it had to, and in an ending they count for the other side.
reason-runs-out = After this { whose } row runs dry.
reason-missed-starving = This missed a way to run { whose } row dry.
