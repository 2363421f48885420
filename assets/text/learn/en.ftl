### Otau’s lessons, puzzles and stories in English.
### The Kazakh and Russian beside this file are model-written, and not yet checked by native speakers.
###
### A step’s texts must fit a phone: 150 characters at most. South’s row is not always the near one, so they say
### “your row” and “the other row”, and give a hole’s number only on the steppe board, which shows it.

## Tries that miss. Only these may take $count.

miss-illegal = That move cannot be played here.
miss-lit = Not that one. Play the lit hole.
miss-lit-circle = Not that one. Start from the lit circle.
miss-way = The right circle, but the wrong way round. Pick the other arrow.
miss-way-hole = The right hole, but the wrong way round. Pick the other arrow.
miss-relay-store = That relay ends in an empty hole. Follow each one, lap by lap.
miss-reach = That ends somewhere else. Count the holes to the lit one, and remember that the first ball stays behind.
miss-store = That does not end in your store. Count the places from each hole to it.
miss-own-row = That ends on your own row, and takes nothing.
miss-odd = That makes { $count }, an odd number, so it takes nothing.
miss-count = That makes { $count }, which takes nothing.
miss-nothing = That takes nothing. Follow each move to where it ends.
miss-takes = That takes { $count }, but there is a better move.
miss-loses = That loses the game at once. Try another move.
miss-unsafe = Your opponent could still capture after that. Change the count in your lit hole.
miss-can-move = That gives the other row a hole of two, so your opponent can move.

## Togyzqumalaq

lesson-togyzqumalaq-sow = A move lifts all the balls from one of your holes and sows them one by one, anticlockwise. Play your hole 1.
lesson-togyzqumalaq-sow-done = The first ball went back into its own hole. The other eight went into holes 2 to 9.
lesson-togyzqumalaq-cross = After your hole 9, sowing carries on along the other row. Find the move whose last ball lands in the lit hole.
lesson-togyzqumalaq-cross-done = Five balls from hole 7: one stayed, and four went on. Where the last ball lands is what matters.
lesson-togyzqumalaq-lone = A lone ball does not stay behind. Play the one in your hole 3.
lesson-togyzqumalaq-lone-done = It moved on to the next hole, and left its own empty.
lesson-togyzqumalaq-even = If your last ball makes an even number on the other row, you take that hole. The lit one holds five: make it six.
lesson-togyzqumalaq-even-done = Six is even, so all six went to your kazan, where your winnings are kept.
lesson-togyzqumalaq-odd = Balls lie in pairs, so an odd hole shows one on its own. Those are your targets. Take the biggest that you can reach.
lesson-togyzqumalaq-odd-done = Eleven and your last ball made twelve. Look for the odd holes first, then count your way to them.
lesson-togyzqumalaq-defend = Your odd holes are targets too. Their hole 8 is aimed at your eleven balls. Make that hole even.
lesson-togyzqumalaq-defend-done = You made it twelve, so their last ball could only make thirteen, and took nothing.
lesson-togyzqumalaq-defend-run = Running leaves one ball behind, and their last ball would make it two. Add a ball to that hole instead.
lesson-togyzqumalaq-tuzdyq = Make exactly three on the other row, and that hole becomes your tuzdyq. The lit hole holds two.
lesson-togyzqumalaq-tuzdyq-done = Tuzdyq! You took the three, and every ball that falls there is yours, even one that your opponent sows.
lesson-togyzqumalaq-second = Three rules can bar a tuzdyq. You have one already: make three in the lit hole, and see what happens.
lesson-togyzqumalaq-second-done = The three stay where they are, because a player may have only one tuzdyq. Yours still earned a ball on the way.
lesson-togyzqumalaq-ninth = The second bar. This time you have no tuzdyq. Make three in their hole 9.
lesson-togyzqumalaq-ninth-done = Nothing is taken: hole 9 can never be a tuzdyq.
lesson-togyzqumalaq-same = The third bar: two tuzdyqs cannot share a number. Your opponent’s is your hole 4. Make yours where it is allowed.
lesson-togyzqumalaq-same-done = Their hole 4 was barred, but hole 6 was free. Now you each have a tuzdyq.
lesson-togyzqumalaq-same-barred = Three, but no tuzdyq: that is hole 4, the same number as your opponent’s.
lesson-togyzqumalaq-majority = There are 162 balls, so 82 wins. Your kazan holds 76. Win the game.
lesson-togyzqumalaq-majority-done = Six more made 82, and the game is yours. At 81 each it would be a draw.
lesson-togyzqumalaq-atsyrau = A player with nothing to sow is in atsyrau, and the game ends. Leave the other row empty.
lesson-togyzqumalaq-atsyrau-done = Atsyrau! The balls left on your row went to your kazan, and you win by 84 to 78.
lesson-togyzqumalaq-atsyrau-left = Your opponent still has a ball to move. Take it.
lesson-togyzqumalaq-notation = A move is written as two digits: the hole where it starts, then the hole where it ends. Play 76.
lesson-togyzqumalaq-notation-done = In full that is 76(10): after a capture, your kazan’s total follows in brackets. An x marks a new tuzdyq.
lesson-togyzqumalaq-notation-digit = The first digit is the hole to play, so 76 starts from your hole 7.
lesson-togyzqumalaq-trap = Look before you take. Two moves capture here, but one of them lets your opponent make a tuzdyq. Play the other.
lesson-togyzqumalaq-trap-done = Four instead of ten, but no tuzdyq for them. Beware of leaving two balls in a hole that your opponent can reach.
lesson-togyzqumalaq-trap-sprung = That takes ten, but leaves two in your hole 6, and their hole 9 reaches it for a tuzdyq.
lesson-togyzqumalaq-fork = Attack two holes at once, and only one can be saved. Find the quiet move that aims your 7 and 8 at the lit holes.
lesson-togyzqumalaq-fork-done = They saved the big hole, but your 7 still reaches their 2. Now you know enough for a real game.
lesson-togyzqumalaq-fork-escape = That is easy to parry. Your holes 7 and 8 each need one more ball.

## Bestemshe

lesson-bestemshe-sow = Bestemshe has five holes of five. Play your hole 1: the first ball stays, and the rest go on.
lesson-bestemshe-sow-done = One ball in each hole, anticlockwise. A lone ball would just move on to the next.
lesson-bestemshe-even = To capture, make an even number on the other row with your last ball. Find the move that does.
lesson-bestemshe-even-done = Five became six, and all six went to your kazan.
lesson-bestemshe-three = In Togyzqumalaq, three is a special number. See what it does here: make three in the lit hole.
lesson-bestemshe-three-done = Nothing happens: Bestemshe has no tuzdyq, so three is just an odd number.
lesson-bestemshe-majority = With 50 balls, 26 wins. You have 22. Finish the game.
lesson-bestemshe-majority-done = Four more made 26, over half of the balls.

## Kozdatu

lesson-kozdatu-sow = This is Togyzqumalaq with seven holes of seven. Play your hole 1: the first ball stays, and the rest go on.
lesson-kozdatu-sow-done = One ball in each hole, anticlockwise. A lone ball would just move on to the next.
lesson-kozdatu-even = Captures are the same: make an even number on the other row with your last ball. Find the move that does.
lesson-kozdatu-even-done = Seven became eight, and all eight went to your kazan.
lesson-kozdatu-three = Here is the difference. Make three in the lit hole.
lesson-kozdatu-three-done = Nothing happens: Kozdatu has no tuzdyq, so three is just an odd number.
lesson-kozdatu-majority = With 98 balls, 50 wins. You have 44. Finish the game.
lesson-kozdatu-majority-done = Six more made 50, over half of the balls.

## Ayo

lesson-ayo-sow = A move lifts all the seeds from one of your holes and sows them one by one, anticlockwise. Play the lit hole.
lesson-ayo-sow-done = One seed fell in each of the next four holes, round the corner and on to the other row.
lesson-ayo-two = If your last seed makes two on the other row, you take them. Find the move that ends in the lit hole.
lesson-ayo-two-done = One and your last seed made two, and both went to your store.
lesson-ayo-three = Making three captures as well, but no other number does. Find the capture.
lesson-ayo-three-done = Two became three. Holes of one or two are the ones to hunt.
lesson-ayo-chain = After a capture, the hole before it is taken too if it holds two or three, and so on backwards. Take as many as you can.
lesson-ayo-chain-done = Three holes in one move: seven seeds. The chain stopped at the hole of five.
lesson-ayo-defend = Your opponent’s lit hole is aimed at your lit pair. Move the pair away, or add a seed to it.
lesson-ayo-defend-done = Their last seed made neither two nor three, so it took nothing.
lesson-ayo-lap = A big hole goes right round the board. Play the lit hole, and watch where its thirteen seeds fall.
lesson-ayo-lap-done = The lap sowed the lifted hole too. An empty hole on the other row got two seeds, and you took them.
lesson-ayo-feed = The other row is empty. If you can give your opponent seeds, you must. Find the move that does.
lesson-ayo-feed-done = That is called feeding. No other move was allowed.
lesson-ayo-mercy = Nor may you take every seed on the other row, if another move leaves one. Find the capture that is allowed.
lesson-ayo-mercy-done = You took two and left two. The longer move would have emptied their row, so it was barred.
lesson-ayo-end = If you cannot feed an empty row, any move will do, and the game ends. Play one.
lesson-ayo-end-done = Each player keeps their own row, and the larger store wins: yours, by 25 to 23.

## Oware

lesson-oware-sow = Oware is sown like Ayo, and takes twos and threes in the same way. Play the lit hole.
lesson-oware-sow-done = One seed in each hole, anticlockwise. As in Ayo, you must feed an empty row if you can.
lesson-oware-lap = The first difference shows when a move goes right round the board. Play the lit hole, with its twelve seeds.
lesson-oware-lap-done = The lap skipped the lifted hole. The last seed then made three on the other row, and took them.
lesson-oware-slam = The lit hole would capture every seed on the other row: a grand slam. Ayo bars that move, but here you may try it.
lesson-oware-slam-done = A grand slam is legal, but it takes nothing.
lesson-oware-majority = The first to 25 wins at once. You have 20. Find the chain of twos and threes that ends the game.
lesson-oware-majority-done = A three, and the two before it, made 25.

## Yamichki

lesson-yamichki-sow = Your eight circles form a loop. A move leaves one puck in each circle along it. Sow the lit circle anticlockwise.
lesson-yamichki-sow-done = The last puck landed in an empty circle, and that ends your turn.
lesson-yamichki-direction = You choose the direction afresh on every turn. This time, sow the lit circle clockwise.
lesson-yamichki-direction-done = Either way, your pucks never leave your own loop.
lesson-yamichki-relay = If the last puck lands among others, you gather them all and go on. Sow the lit circle anticlockwise.
lesson-yamichki-relay-done = That was a relay. It goes on in the same direction until a last puck finds an empty circle.
lesson-yamichki-capture = Your inner row is the one beside the aisle. A relay from there captures. Sow the lit circle anticlockwise.
lesson-yamichki-capture-done = You landed among pucks in your inner row, so the two facing them joined yours, and you sowed on.
lesson-yamichki-win = Empty the other inner row, and you win. Only the lit circle is left. End a move in your circle that faces it.
lesson-yamichki-win-done = Their inner row is empty, so you win at once, however many pucks are in their outer row.
lesson-yamichki-keep = If your own inner row is empty after your turn, you lose. Sow the lit circle in the direction that keeps you in the game.
lesson-yamichki-keep-done = Both pucks stayed in your inner row. The other way would have carried them out of it.
lesson-yamichki-keep-empty = That leaves your own inner row empty, and loses the game.
lesson-yamichki-guard = Your whole inner row is in the lit circle, and your opponent can take it next turn. Find the move that guards against that.
lesson-yamichki-guard-done = Now no single move can clear your inner row. Pucks that are spread out are harder to take.
lesson-yamichki-guard-open = Your opponent could still clear your inner row in one turn. Spread the lit pucks along it.

## Adji-boto

lesson-adji-boto-unplayed = As in Togyzqumalaq, the first seed stays. But holes not yet played, marked with a dot, must go first. Play your last one.
lesson-adji-boto-unplayed-done = Now you may choose freely, except that a lone seed can never move.
lesson-adji-boto-ahead = You capture the hole after your last seed, if it holds 1, 3 or 5. Stop just short of the lit hole.
lesson-adji-boto-ahead-done = Your last seed fell one hole before the three, and took them.
lesson-adji-boto-chain = The capture runs on forwards while holes hold 1, 3 or 5, even on your own row. Take as many as you can.
lesson-adji-boto-chain-done = Three, five and one: nine seeds, all from your own row.
lesson-adji-boto-pass = A player with only lone seeds must pass. Move so that your opponent has to.
lesson-adji-boto-pass-done = They pass, and you go on. When neither can move, each keeps their own row and the larger store wins.
lesson-adji-boto-miss = That takes nothing: the hole after your last seed does not hold 1, 3 or 5.

## Tihbat

lesson-tihbat-sow = Tihbat has just four holes. Play the lit one: the first pebble stays, and the rest go on, anticlockwise.
lesson-tihbat-sow-done = On so small a board, sowing soon comes round to its own hole again.
lesson-tihbat-own = An even number captures on either row, your own included. Find the capture.
lesson-tihbat-own-done = You made four on your own row, and took them.
lesson-tihbat-limit = Only 2, 4, 6 or 8 can be taken. Both moves make an even number here. Play the one that captures.
lesson-tihbat-limit-done = Eight is the most that one move can take.
lesson-tihbat-limit-ten = That makes ten, which is even but too many to take.
lesson-tihbat-majority = With 28 pebbles, 15 wins. You have 13. Finish the game.
lesson-tihbat-majority-done = Two more made 15, over half of the pebbles.

## Um dyar

lesson-um-dyar-sow = Um dyar has six holes a side. Play the lit one: the first pebble stays, and the rest go on.
lesson-um-dyar-sow-done = The last pebble made seven, an odd number, so it took nothing.
lesson-um-dyar-own = An even number captures on either row, your own included. Find the capture.
lesson-um-dyar-own-done = You made six on your own row, and took them.
lesson-um-dyar-limit = You may take no more than a hole starts with: six. Two moves make an even number here. Play the one that captures.
lesson-um-dyar-limit-done = Two, four and six can be taken. A bigger heap is safe.
lesson-um-dyar-limit-eight = That makes eight, which is even but too many to take.
lesson-um-dyar-majority = With 72 pebbles, 37 wins. You have 33. Finish the game.
lesson-um-dyar-majority-done = Four more made 37, over half of the pebbles.

## Zacoc

lesson-zacoc-sow = Zacoc is like Tihbat, with three holes each. Play the lit hole: the first pebble stays.
lesson-zacoc-sow-done = The last pebble made five, an odd number, so it took nothing.
lesson-zacoc-own = Any even number captures, on either row, however large. Find the capture.
lesson-zacoc-own-done = Twelve, from your own row. In Tihbat that would have been too many.
lesson-zacoc-majority = With 42 pebbles, 22 wins. You have 18. Finish the game.
lesson-zacoc-majority-done = Four more made 22, over half of the pebbles.

## Piç

lesson-pic-sow = In Piç the first pebble stays in its hole, and a lone pebble cannot move. Play the lit hole.
lesson-pic-sow-done = You made six on the other row, but even numbers take nothing here.
lesson-pic-claim = The only capture is to make exactly three on the other row. Any hole will do, even the last. Find the move.
lesson-pic-claim-done = You took the three and claimed the hole. From now on it gives you every pebble that falls there.
lesson-pic-again = You may claim as many holes as you can. Claim a second.
lesson-pic-again-done = Two of their three holes now work for you.
lesson-pic-pass = A player with only lone pebbles must pass. Move so that your opponent has to.
lesson-pic-pass-done = They pass, and you go on. When neither can move, each keeps their own row and the larger store wins.

## Kalah

lesson-kalah-sow = Your six holes lead to your store, the big hollow marked “You”. A move drops one hole’s seeds along the way, one by one. Play the lit hole.
lesson-kalah-sow-done = One seed fell in your store, and is yours to keep. Whoever stores more wins. The other store is always skipped.
lesson-kalah-again = If the last seed falls in your store, you move again. Find the move that ends there.
lesson-kalah-again-done = Four seeds, four places, and it is still your turn.
lesson-kalah-capture = End in an empty hole of your own, and you take that seed and those facing it. Capture the lit hole on the other row.
lesson-kalah-capture-done = Your last seed and the six facing it went to your store.
lesson-kalah-capture-miss = That takes nothing. Your last seed must land in the empty lit hole.
lesson-kalah-end = The game ends as soon as either row is empty. Play your last seed.
lesson-kalah-end-done = Your opponent keeps what is left on their row, but you still win, by 25 to 23.

## Mangala

lesson-mangala-again = Mangala is like Kalah, but the first seed stays in its hole. End in your store to earn another move.
lesson-mangala-again-done = One seed stayed, and the last reached your store. A lone seed would just move on.
lesson-mangala-even = Kalah’s capture from an empty hole still works. So does making an even number on the other row: try that.
lesson-mangala-even-done = Three became four, and all four went to your store.
lesson-mangala-end = Here it pays to empty your row first. You are three behind. Play your last seed.
lesson-mangala-end-done = You take all that is left on the other row, and win by 27 to 21.

## Avalanche

lesson-avalanche-relay = If your last seed falls among others, on either row, you lift them all and sow on. Play the lit hole.
lesson-avalanche-relay-done = That is a relay. It goes on until a last seed falls in an empty hole. Nothing is ever captured.
lesson-avalanche-again = A relay that ends in your store earns another move. Two of your three holes lead there. Find one.
lesson-avalanche-again-done = It is still your turn. A good player strings many such moves together.
lesson-avalanche-end = The game ends when a move leaves either row empty. Play your last seed.
lesson-avalanche-end-done = Your opponent keeps what is left on their row, but you still win, by 25 to 23.

## Congkak

lesson-congkak-relay = Congkak runs clockwise, towards your store. A last seed that falls among others lifts them all and sows on. Play the lit hole.
lesson-congkak-relay-done = That is a relay. It ended when a last seed fell in an empty hole.
lesson-congkak-again = A relay that ends in your store earns another move. Find the one that does.
lesson-congkak-again-done = Two laps brought you home, and it is still your turn.
lesson-congkak-capture = End in an empty hole of your own, and you take that seed and those facing it. Capture the lit hole on the other row.
lesson-congkak-capture-done = Your last seed and the nine facing it went to your store. The game goes on until both rows are empty.
lesson-congkak-burnt = In a match, each round is laid out from the stores. A hole that cannot be filled is burnt, and crossed with twigs. Play the lit hole.
lesson-congkak-burnt-done = Your seeds passed over the two burnt holes. A player who cannot fill even one hole has lost the match.

## Ayoayo

lesson-ayoayo-relay = Here a last seed that falls among others, on either row, lifts them all and sows on. Play the lit hole.
lesson-ayoayo-relay-done = That is a relay. It ended when a last seed fell in an empty hole.
lesson-ayoayo-capture = Twos and threes are not taken. End in an empty hole of your own, and you take that seed and those facing it. Capture the lit five.
lesson-ayoayo-capture-done = The relay ended opposite the five, so you took six.
lesson-ayoayo-feed = When the other row is empty, your move must leave a seed on it. Only one of yours does.
lesson-ayoayo-feed-done = A relay carried a seed across. With no such move, you would have kept your row and the game would be over.

## Nam-nam

lesson-nam-nam-relay = Here a last seed that falls among others, on either row, lifts them all and sows on. Play the lit hole.
lesson-nam-nam-relay-done = That is a relay. It ended when a last seed fell in an empty hole.
lesson-nam-nam-passing = Any seed that makes four in passing gives them to the owner of that hole. Play the lit hole.
lesson-nam-nam-passing-done = The four was on your row, so it is yours. On the other row it would have been your opponent’s.
lesson-nam-nam-last = A four that your last seed makes is yours on either row, and ends your turn. Take the lit hole.
lesson-nam-nam-last-done = Your last seed made the four, so it went to you and not to its owner.
lesson-nam-nam-end = Eight seeds are left. Whoever takes the next four gets the last four too. Win the game.
lesson-nam-nam-end-done = Four and four more: you win by 28 to 20.

## Ali Guli Mane

lesson-ali-guli-mane-relay = After your last seed, look at the next hole. If it has seeds, lift those and sow on. Play the lit hole.
lesson-ali-guli-mane-relay-done = The second lap stopped before an empty hole, and that ends a move.
lesson-ali-guli-mane-capture = When the next hole is empty, you take the one beyond it and the one facing that. Capture the two lit holes.
lesson-ali-guli-mane-capture-done = You took eight, and a capture earns one more move.
lesson-ali-guli-mane-second = This is that second move. Capture again.
lesson-ali-guli-mane-second-done = Six more, but there is never a third move. The game ends when one seed or none is left.

## Bao la Kujifunza

lesson-kujifunza-sow = Your two rows make a loop, and your seeds never leave it. Lift the lit hole, and sow it anticlockwise.
lesson-kujifunza-sow-done = The last seed fell in an empty hole, which ends your turn. A lone seed can never be lifted.
lesson-kujifunza-direction = You choose the direction on every turn. Now sow the lit hole clockwise.
lesson-kujifunza-direction-done = A move that takes nothing must start in your inner row, as long as a hole there has two seeds.
lesson-kujifunza-relay = If the last seed falls among others, you lift them all and go on. Sow the lit hole anticlockwise.
lesson-kujifunza-relay-done = That is a relay. It keeps its direction until a last seed falls in an empty hole.
lesson-kujifunza-capture = End your first lap in an inner hole that has seeds, and you capture those facing it. Take the lit three.
lesson-kujifunza-capture-done = Captured seeds are sown at once from an end of your inner row, a kichwa: the one that keeps your direction.
lesson-kujifunza-kimbi = Seeds that are captured in the two holes at either end always come in at that end. Take the lit three, and watch the direction.
lesson-kujifunza-kimbi-done = They came in at the near kichwa, so the move turned round and went back.
lesson-kujifunza-must = If you can capture, you must. A capture may start in your outer row too. Take the lit two.
lesson-kujifunza-must-done = Only the first lap decides. A move that starts without a capture takes nothing later, wherever it lands.
lesson-kujifunza-win = Empty the other inner row to win. Only the lit hole is left.
lesson-kujifunza-win-done = You win at once. A player also loses when none of their holes has two seeds, and so they cannot move.
lesson-kujifunza-must-other = That captures too, but not the lit two. Look for a hole in your outer row that reaches yours.

## Bao

lesson-bao-enter = Bao is Kujifunza with 22 seeds in hand. Each turn adds one to an inner hole that has seeds, and sows it. Play the lit hole anticlockwise.
lesson-bao-enter-done = Two seeds and the new one went round your loop. While seeds are in hand, the stage is called namua.
lesson-bao-capture = If a hole of yours faces seeds, your new seed must go there, and captures them. Play your lit hole, and pick either direction.
lesson-bao-capture-done = The two were sown from an end of your inner row, a kichwa, in the direction that you picked.
lesson-bao-kimbi = In the two holes at either end you have no choice: the captured seeds come in at that end. Take the lit two.
lesson-bao-kimbi-done = Their last seed fell among others with nothing left to capture, so that hole was lifted and sown on.
lesson-bao-house = The square hole is your house. With six seeds or more it may not be played without a capture. Make a move that ends in it.
lesson-bao-house-done = A lap that ends in the house stops there, so the house grows. It is lost for good once it is emptied.
lesson-bao-safari = When a capturing move reaches your house, you choose: stop, or lift it and go on. Take the lit four, and then go on.
lesson-bao-safari-done = That is a safari. It spreads the house round your loop, so players save it for a big attack.
lesson-bao-tax = If the house is your only inner hole with seeds, you have to play it. Pick either direction.
lesson-bao-tax-done = That is a tax: the new seed went in, and only two came out. The house still stands.
lesson-bao-takasia = With no seeds in hand, play goes on as in Kujifunza, with one more rule. Sow your lit hole clockwise, to threaten the lit four.
lesson-bao-takasia-done = It is your only threat, and your opponent has no capture, so that hole is locked for a turn. This is a takasia.
lesson-bao-win = Empty the other inner row to win, at any stage of the game. Only the lit hole is left.
lesson-bao-win-done = You win at once, however many seeds your opponent has in hand or in the outer row.
lesson-bao-house-miss = That ends somewhere else. With the new seed a hole of one holds two, and so reaches two holes on.
lesson-bao-safari-stopped = You stopped in the house, which is often wise. This time, go on.

## Puzzles. In goal-take, $count is what must be won; in goal-moves, it is how many moves the solver has.

goal-win = Win the game.
goal-force = Set up a win that cannot be stopped.
goal-take = Add at least { $count } to your store.
goal-tuzdyq = Make a tuzdyq.
goal-survive = Every move but one loses. Find it.
goal-guard = Leave your opponent nothing to capture.
goal-best = Find the best play.
goal-moves =
    { $count ->
        [one] You have one move.
       *[other] You have { $count } moves.
    }

theme-defence = Defence
theme-tuzdyq = Tuzdyq
theme-starving = Out of moves
theme-patience = Patience
theme-sacrifice = Sacrifice
theme-again = Extra move
theme-chain = Chain
theme-relay = Relay
theme-lap = Full lap
theme-quiet = Quiet move
theme-capture = Capture

## The steppe board’s holes, by their Kazakh names

hole-name-1 = Art
hole-name-2 = Tektūrmas
hole-name-3 = At ötpes
hole-name-4 = Atsyratar
hole-name-5 = Bel
hole-name-6 = Belbasar
hole-name-7 = Qandyqaqpan
hole-name-8 = Kökmoiyn
hole-name-9 = Mañdai

## About each game. The aliases, and the relatives that Otau lacks, are words to search by, and are never shown.

togyzqumalaq-story = Togyzqumalaq is Kazakhstan’s national game, and is played across Central Asia, in Altai, Khakassia and Tuva, and in western Mongolia and neighbouring China. Its origin is disputed: one account makes it 4,000 years old, another traces it to the Golden Horde, and others say that it came along the Silk Road or with Islam. One stone board is said to be over 500 years old. Today it is a sport with a federation and Elo ratings, a championship since 1974 and a President’s Cup since 1998. Players rise from fourth degree to Master of Sports of International Class.
bestemshe-story = Bestemshe is a smaller form of Togyzqumalaq, Kazakhstan’s national game. Each player has five holes of five balls, where the full game has nine of nine. It keeps the sowing and the even captures, so what you learn here carries over. It is played without a tuzdyq, though some descriptions keep one.
kozdatu-story = Kozdatu is one of the smaller forms of Togyzqumalaq, Kazakhstan’s national game. With seven holes of seven balls, it stands halfway between Bestemshe and the full board. It has even captures and no tuzdyq. Our rules for it rest on a single source.
ayo-story = Ayò is this game’s name among the Yoruba of Nigeria, who use it for other games too. The Igbo call it okwe, after a tree that supplies the pieces, and in Ghana it is wari. Our rules follow a Scout handbook of 1985, which dates the game to the second century BC. That book reports old boards at the pyramid of Menkaure, in a cave in Sri Lanka and in Suriname. To play, you need only 48 beans and twelve holes in the ground, or an egg box.
oware-story = Oware is played in Ghana, where it is also called wari, and in the Caribbean. It is a close relative of Ayo, with the same twelve holes, 48 seeds and captures of twos and threes. Otau plays it by the Abapa rules, which tournaments use. Like every game here it belongs to the mancala family, whose name comes from the Arabic for “to move”.
yamichki-story = Yamichki means “little holes”. At Slatino, near Kyustendil in Bulgaria, a clay board was found with sixteen holes, four by four on a truncated pyramid. It has been dated to the first half of the fifth millennium BC, and its rules are lost. The Erasmus+ project START borrowed a simple mancala rule for it, and made it a floor sport for people with disabilities. Players push pucks with a stick, singly or in pairs, from outside the court or from the aisle between the two sides.
adji-boto-story = Adji-boto comes from Suriname, in South America, where Herskovits recorded it in 1929. Far as that is from the steppe, it is sown like Togyzqumalaq, with the first seed left behind. Its capture is quite different, and looks at the hole after the last seed. The sources disagree about how it ends.
tihbat-story = Tihbat is a Moroccan game, recorded by Kinast. With two holes a side, it has the smallest board in Otau. It is sown like Togyzqumalaq, with the first pebble left behind. The record leaves gaps, so lone pebbles and the ending follow that game too.
um-dyar-story = Um dyar is played in Western Sahara and Mauritania, and Béart recorded it in 1955. Its board comes in many sizes, from two holes a side to eight. It is sown like Togyzqumalaq, with the first pebble left behind. Where the record is silent, on lone pebbles and the ending, we follow that game too.
zacoc-story = Zacoc, also called Hefari, is a Moroccan game recorded by Víktor Bautista i Roca. It is sown like Togyzqumalaq, with the first pebble left behind. The size of its board was not recorded, so what you play here is a reconstruction. It borrows three holes of seven from Modiar, its nearest Moroccan relative.
pic-story = Piç comes from Turkey, and Metin And recorded it in 1979. It is sown like Togyzqumalaq, and its only capture works like a tuzdyq with no bars. Tradition allows up to five players; Otau has the form for two. The sources disagree on whether a lone pebble may move.
kalah-story = Kalah is the game that shops round the world sell as Mancala. That word comes from the Arabic for “to move”, and properly names the whole family of sowing games. Kalah stands out by sowing into the store, which can earn several moves in a row. Otau plays it by the common shop rules.
mangala-story = Mangala is a Turkish game, played here by its modern rules. Like Togyzqumalaq, it leaves the first seed behind and captures even numbers. Like Kalah, it sows into the store and gives extra moves. Its ending is its own: whoever empties their row takes what is left on the other.
avalanche-story = Avalanche is what many people mean by mancala on a phone. It is one of the two mancala modes of GamePigeon, which is played by message on iPhones. No inventor, tournament or traditional board is known to us. With best play the first player wins in a single turn, so try the shuffled start or the pie rule.
congkak-story = Congkak is played in Malaysia, Brunei and Singapore, as congklak or dakon in Indonesia, and as sungka in the Philippines. Its board is a boat, often of teak and sometimes carved as a bird or a serpent, and its pieces are cowries or tamarind seeds. In Malay a hole is a village and the store a house. José Sanchez recorded sungka in 1692. It is traditionally a women’s game, and both players begin at once; here they take turns.
ayoayo-story = Ayoayo is what many Yoruba players mean by Ayò. The board is the ọpọ́n, each hole is a house, and the seeds are the children of Ayò. It is played after work, under a shade tree or in the town square, on carved boards or in holes dug in the ground. The Maasai game Endodoi is said to have the same rules.
nam-nam-story = Nam-nam is Twi for “to roam”, as its seeds do. It is played in Ghana on an Oware board, and counts there as a game for women and children. It is also called Anenam or Ba-awa, Jerin-jerin in Yoruba, and Round and Round in Antigua. R. C. Bell learnt it from S. Afoakwa in 1957, with a different ending from ours.
ali-guli-mane-story = Ali Guli Mane comes from Karnataka, in the south of India, and its Kannada name means a block of wood with holes. It is also called chenne mane, and is kin to the Tamil Pallanguzhi. Boards were once cut into the stone floors of verandas, and the pieces are tamarind seeds or small cowries. On the Tulu coast families play it indoors in Aati, the monsoon month.
kujifunza-story = Bao la Kujifunza is the form of Bao for beginners, in East Africa. It has the same board of four rows, the same relays and the same captures. Every seed starts on the board, and there is no house, so it is the second half of the full game. Learn it first, and Bao adds only a few rules.
bao-story = Bao is Swahili for “board”. It is played in Tanzania, Kenya, the Comoros and Malawi, on porches and under trees, and is held to be the deepest game of the family. A master is called bingwa or fundi. Tanzania’s Chama cha Bao dates from 1966, and there are tournaments on the mainland, in Zanzibar and on Lamu. The board has thirty round holes and two square ones, and the seeds are grey nicker nuts from a seashore shrub.

togyzqumalaq-names = Тоғызқұмалақ · Тогуз коргоол · Тогызкумалак · Toguz kumalak
togyzqumalaq-aliases = togyzqumalaq togyzkumalak togyz qumalaq toguz kumalak korgool тоғызқұмалақ тоғыз құмалақ тогызкумалак тогуз коргоол кумалак
bestemshe-names = Бестемше
bestemshe-aliases = bestemshe бестемше
kozdatu-names = Kozdatu
kozdatu-aliases = kozdatu qozdatu қоздату коздату
ayo-names = Ayò · Okwe · Wari
ayo-aliases = ayo ayò okwe wari айо окве вари
oware-names = Oware · Wari
oware-aliases = oware abapa wari овари оваре абапа вари
yamichki-names = Ямички
yamichki-aliases = yamichki iamichki jamichki ямички
adji-boto-names = Adji-boto
adji-boto-aliases = adji-boto adji boto аджи-бото аджи бото
tihbat-names = Tihbat
tihbat-aliases = tihbat тихбат
um-dyar-names = Um dyar
um-dyar-aliases = um-dyar um dyar ум дьяр ум-дьяр дияр
zacoc-names = Zacoc · Hefari
zacoc-aliases = zacoc hefari закок хефари
pic-names = Piç
pic-aliases = piç pic pich пич
kalah-names = Kalah · Mancala
kalah-aliases = kalah mancala mankala калах манкала
mangala-names = Mangala
mangala-aliases = mangala мангала
avalanche-names = Avalanche · Mancala
avalanche-aliases = avalanche mancala mankala gamepigeon лавина манкала
congkak-names = Congkak · Congklak · Dakon · Sungka
congkak-aliases = congkak congklak conka dakon sungka чонгкак конгкак чонгклак дакон сунгка
ayoayo-names = Ayoayo · Ayò
ayoayo-aliases = ayoayo айоайо
ayoayo-relatives = endodoi эндодои
nam-nam-names = Nam-nam · Anenam · Ba-awa · Jerin-jerin
nam-nam-aliases = nam-nam namnam anenam ba-awa jerin нам-нам аненам
ali-guli-mane-names = Ali Guli Mane · Chenne mane
ali-guli-mane-aliases = ali guli mane aliguli aluguli chenne али гули мане ченне
ali-guli-mane-relatives = pallanguzhi pallankuzhi pallanguli паллангужи паллангули
kujifunza-names = Bao la Kujifunza
kujifunza-aliases = bao kujifunza бао куджифунза
bao-names = Bao la Kiswahili · Bawo
bao-aliases = bao bawo kiswahili бао баво
bao-relatives = omweso mweso igisoro омвесо игисоро
