### Playing a friend through a server.

## Getting to a table

online = Online
opponent-online = Online
online-help = Play a friend at another screen. One of you invites, and the other opens the link or types the code.
online-clock-help = Clocks start after the first move. They wait while a move is shown, but go on under a menu or without a connection.
invite-friend = Invite a friend
enter-code = Enter a code or link
your-games = Your games
resume-online = Online: { $title }
server-address = Server
server-help = Anyone can run a server, with “otau serve”. It learns only the name that you give, your address on the network and the moves.
server-unread = That is not a server’s address. One looks like club.example.org or 192.168.1.5:8080.
invitation-unread = A code has nine digits. A link must be whole, with all that follows its #.
standing-waiting = Waiting for the second player
standing-your-move = Your move
standing-their-move = Your friend’s move
standing-over = Finished
standing-gone = No longer on the server
connecting = Connecting…
unnamed-host = A friend
invites-you-first = { $name } invites you to play. You move first.
invites-you-second = { $name } invites you to play. You move second.
with-house-rules = House rules
sit-down = Sit down
watch = Watch
try-once-more = Try again
forget-game = Give up this seat

## What can go wrong

trouble-no-server = Online games go through a server. Type the address of one, or open a friend’s link.
trouble-unreachable = The server does not answer. Check your connection, and its address.
trouble-not-a-server = There is no server for online games at this address. Type the address of one, or open a friend’s link.
trouble-busy = The server is full, or has had too many requests from here. Try again in a minute.
trouble-gone = The server has no such game. It may have expired, or its link may have been cut short.
trouble-bad-code = No game has that code. A code lasts half an hour, and only on your friend’s server.
trouble-bad-link = This link is damaged. Ask your friend to send it again.
trouble-taken = This invitation has been used or withdrawn.
trouble-other-version = The server has a version of Otau that this one cannot play with. Update the older of the two.

## The invitation

invitation = Invitation
copy-invitation = Copy the link
qr-code = A QR code of the link
code-help = Your friend can also open { $server }, choose Online and type this code.
new-code = Get a short code
withdraw = Withdraw it
only-this-machine = This link works only on this computer. For another, use the server’s address on the network.
awaiting-guest = Waiting for your friend.
sat-down = { $name } has sat down.

## At the table

name-friend = Friend
connected = Connected
not-connected = Not connected
is-away = { $name } is not connected.
reconnecting = The server cannot be reached. Trying again…
take-back = Take back
copy-watch-link = Copy a link for spectators
no-help-online = Hints and analysis wait until the online game is over.
draw-online-detail = Your friend will be asked. The clocks run meanwhile.
count-online-detail = If your friend agrees, each side takes its own row, and the game ends so:
offers-draw = { $name } offers a draw.
offers-count = { $name } offers to stop and count.
offers-take-back = { $name } asks to take a move back.
offers-rematch = { $name } is ready to play again.
awaiting-answer = { $name } has been asked.
friend-declined = { $name } says no.
answer = Answer
decline = No, thank you

## Courtesies

say = Say
said-by = { $name }: “{ $text }”
say-hello = Hello!
say-good-luck = Good luck!
say-good-move = Good move!
say-back-soon = I’ll be back soon.
say-thanks = Thank you!
say-good-game = Good game!
