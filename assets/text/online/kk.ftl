### Playing a friend through a server.

## Getting to a table

online = Онлайн
opponent-online = Онлайн
online-help = Басқа экрандағы досыңызбен ойнаңыз. Біріңіз шақырасыз, екіншіңіз сілтемені ашасыз не кодты тересіз.
online-clock-help = Сағат бірінші жүрістен кейін жүреді. Жүріс көрсетілгенде күтеді, бірақ мәзірде және байланыссыз тоқтамайды.
invite-friend = Досты шақыру
enter-code = Код не сілтеме енгізу
your-games = Ойындарыңыз
resume-online = Онлайн: { $title }
server-address = Сервер
server-help = Серверді «otau serve» пәрменімен кез келген адам іске қоса алады. Ол тек берген атыңызды, желідегі мекенжайыңызды және жүрістерді біледі.
server-unread = Бұл сервер мекенжайы емес. Ол мынадай болады: club.example.org не 192.168.1.5:8080.
invitation-unread = Кодта тоғыз цифр болады. Ал сілтеме толық керек, # белгісінен кейінгісімен бірге.
standing-waiting = Екінші ойыншыны күтеміз
standing-your-move = Сіздің жүрісіңіз
standing-their-move = Досыңыздың жүрісі
standing-over = Аяқталды
standing-gone = Серверде енді жоқ
connecting = Қосылуда…
unnamed-host = Досыңыз
invites-you-first = { $name } сізді ойынға шақырады. Бірінші сіз жүресіз.
invites-you-second = { $name } сізді ойынға шақырады. Сіз екінші жүресіз.
with-house-rules = Өз ережелері
sit-down = Отыру
watch = Қарау
try-once-more = Қайталап көру
forget-game = Орыннан бас тарту

## What can go wrong

trouble-no-server = Онлайн ойын сервер арқылы өтеді. Оның мекенжайын теріңіз не досыңыздың сілтемесін ашыңыз.
trouble-unreachable = Сервер жауап бермейді. Байланысты және оның мекенжайын тексеріңіз.
trouble-not-a-server = Бұл мекенжайда онлайн ойын сервері жоқ. Сервер мекенжайын теріңіз не досыңыздың сілтемесін ашыңыз.
trouble-busy = Сервер толы не осы жерден тым көп сұрау алды. Бір минуттан соң қайталаңыз.
trouble-gone = Серверде мұндай ойын жоқ. Мерзімі өткен не сілтемесі қысқарған болуы мүмкін.
trouble-bad-code = Мұндай кодпен ойын жоқ. Код жарты сағат және тек досыңыздың серверінде жарайды.
trouble-bad-link = Сілтеме бүлінген. Досыңыздан қайта жіберуін сұраңыз.
trouble-taken = Бұл шақыру пайдаланылған не қайтарып алынған.
trouble-other-version = Сервердегі Otau нұсқасымен бұл нұсқа ойнай алмайды. Ескісін жаңартыңыз.

## The invitation

invitation = Шақыру
copy-invitation = Сілтемені көшіру
qr-code = Осы сілтеменің QR коды
code-help = Досыңыз { $server } бетін ашып, «Онлайн» бөлімінде осы кодты тере де алады.
new-code = Қысқа код алу
withdraw = Қайтарып алу
only-this-machine = Бұл сілтеме тек осы компьютерде ашылады. Басқасына сервердің желідегі мекенжайы керек.
awaiting-guest = Досыңызды күтеміз.
sat-down = { $name } үстелге отырды.

## At the table

name-friend = Дос
connected = Желіде
not-connected = Желіде емес
is-away = { $name } желіде емес.
reconnecting = Сервермен байланыс жоқ. Қайта қосылуда…
take-back = Қайта жүру
copy-watch-link = Көрермендерге сілтеме
no-help-online = Кеңес пен талдау онлайн ойын біткен соң ашылады.
draw-online-detail = Досыңыздан сұраймыз. Бұл кезде сағат жүре береді.
count-online-detail = Досыңыз келіссе, әркім өз қатарын алады да, ойын былай бітеді:
offers-draw = { $name } тең ойын ұсынады.
offers-count = { $name } тоқтап, санауды ұсынады.
offers-take-back = { $name } жүрісін қайтаруды сұрайды.
offers-rematch = { $name } тағы ойнауға дайын.
awaiting-answer = { $name } әлі жауап берген жоқ.
friend-declined = { $name } келіспеді.
answer = Жауап беру
decline = Жоқ, рақмет

## Courtesies

say = Айту
said-by = { $name }: «{ $text }»
say-hello = Сәлеметсіз бе!
say-good-luck = Сәттілік!
say-good-move = Жақсы жүріс!
say-back-soon = Жақында ораламын.
say-thanks = Рақмет!
say-good-game = Жақсы ойын болды!
