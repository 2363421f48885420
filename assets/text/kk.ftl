### Otau in Kazakh. The text is model-written, and not yet checked by native speakers.
###
### en.ftl says which arguments a message gets. An ending depends on the word before it, so no argument takes one.
### A noun stays singular after a numeral.

app-name = Otau
tagline = Даладан саваннаға дейінгі жиырма тас тарату ойыны

## Buttons

play = Ойнау
continue = Жалғастыру
last-game = Соңғы ойын
new-game = Жаңа ойын
settings = Баптаулар
quit = Шығу
back = Артқа
resume = Жалғастыру
undo = Қайтару
redo = Қайталау
hint = Кеңес
moves = Жүрістер
rules = Ереже
menu = Мәзір
offer-draw = Тепе-теңдік ұсыну
stop-and-count = Тоқтап, санау
resign = Берілу
flip = Тақтаны бұру
copy-link = Сілтеме көшіру
to-title = Басты бет
rematch = Қарымта ойын
another-game = Басқа ойын
see-board = Тақта
see-result = Нәтиже
cancel = Бас тарту
agree = Келісу
play-on = Ойнай беру
dismiss = Жабу
less = Азайту
more = Көбейту
anticlockwise = Сағат тіліне қарсы тарату
clockwise = Сағат тілімен тарату

## The picker

choose-game = Ойын таңдаңыз
start-here = Алғаш ойнайсыз ба? Осыдан бастаңыз
last-played = Соңғы ойындар
family-steppe = Жұп санау: дала ойындары
family-counts = Шағын сандар: Африка мен Суринам
family-stores = Қазанға салатын ойындар
family-four-rows = Төрт қатар
family-relays = Тақтаны айналатын эстафета
family-small = Сахара мен Анадолы
opponent = Қарсылас
opponent-computer = Компьютер
opponent-friend = Дос
level = Деңгей
level-with-rank = { $level } · { $rank }
level-1 = Үйренуші
level-2 = 4-разряд
level-3 = 3-разряд
level-4 = 2-разряд
level-5 = 1-разряд
level-6 = Шеберлікке үміткер
level-7 = Шебер
level-8 = Халықаралық шебер
side = Сіздің кезегіңіз
side-first = Бірінші
side-second = Екінші

## Settings

on = Қосулы
off = Өшірулі
speed = Тарату жылдамдығы
speed-slow = Баяу
speed-normal = Қалыпты
speed-fast = Жылдам
preview = Жүрістің соңын көрсету
previews-relays = Эстафетада көрсету
preview-first-lap = Бірінші уысты
preview-whole-move = Бүкіл жүрісті
effects-volume = Дыбыстар
ambience-volume = Айнала дыбысы
music-volume = Музыка
volume =
    { $percent ->
        [0] Өшірулі
       *[other] { $percent }%
    }
text-size = Мәтін өлшемі
quality = Сурет сапасы
quality-auto = Авто
quality-low = Төмен
quality-high = Жоғары
two-taps = Сенсорлы экранда жүру
taps-two = Екі түрту
taps-one = Бір түрту
reduced-motion = Қозғалысты азайту

## At the table

name-you = Сіз
name-computer = Компьютер
name-south = Бастаушы
name-north = Қостаушы
cup-label = { $name }, { $number }-отау
turn-to-move =
    { $who ->
        [you] Сіз жүресіз
       *[other] Жүреді
    }
turn-thinking = Ойлануда…
turn-sowing = Таратуда…
no-moves = Әзірге жүріс жасалған жоқ.

piece-one =
    { $piece ->
        [ball] құмалақ
        [pebble] тас
        [puck] шайба
       *[seed] дән
    }
piece-many =
    { $piece ->
        [ball] құмалақтар
        [pebble] тастар
        [puck] шайбалар
       *[seed] дәндер
    }
pieces = { $count } { piece-one }

first-move-prompt =
    { $piece ->
        [puck] Кілемшенің өз жартыңыздағы шеңберді таңдаңыз.
       *[other] Саны ерекшеленген отауды таңдаңыз.
    }
tap-again = Жүру үшін тағы бір рет түртіңіз.
choose-direction = Қай бағытта? Көрсеткіні таңдаңыз.
finding-hint = Жақсы жүріс ізделуде…
hint-shown = Белгіленген жүрісті байқап көріңіз.
took =
    { $who ->
        [you] Сіз { pieces } ұттыңыз.
       *[other] { $name } { pieces } ұтты.
    }
made-tuzdyq =
    { $who ->
        [you] Тұздық! Енді онда түскен әр құмалақ сіздікі.
       *[other] Тұздық! Енді онда түскен әр құмалақты { $name } алады.
    }
claimed-heap =
    { $who ->
        [you] Отауды иелендіңіз: онда түскеннің бәрі сіздікі.
       *[other] { $name } отауды иеленді, онда түскеннің бәрін алады.
    }
extra-turn =
    { $who ->
        [you] Соңғы дән қазаныңызға түсті: тағы жүріңіз.
       *[other] Соңғы дән қазанға түсті: { $name } тағы жүреді.
    }
passed =
    { $who ->
        [you] Жүрісіңіз жоқ, сондықтан кезегіңізді өткізесіз.
       *[other] { $name } жүре алмайды, кезегін өткізеді.
    }
must-feed = Қарсы қатар бос, сондықтан жүріс оған жетуі керек.
refused-second-tuzdyq = Үшеу, бірақ тұздық емес: ойыншыда бір ғана тұздық болады.
refused-last-hole = Үшеу, бірақ тұздық емес: соңғы отаудан тұздық алынбайды.
refused-same-number = Үшеу, бірақ тұздық емес: бұл отау екінші тұздықпен аттас.
refused-grand-slam = Үлкен шлем: барлық дәнді алатын жүріс ештеңе ұтпайды.
refused-first-move = Ойынның бірінші жүрісі ештеңе ұтпайды.
second-move =
    { $who ->
        [you] Ұтыс сізге тағы бір жүріс береді.
       *[other] Ұтыстан кейін { $name } тағы жүреді.
    }
takasia =
    { $who ->
        [you] Такасия! Бұл жүрісте құлыпталған отауыңызды алуға болмайды.
       *[other] Такасия! Бұл жүрісте { $name } құлыпталған отауды ала алмайды.
    }
refused-house = Уыс үйде бітті, жүріс те осымен бітеді.
refused-takasia = Уыс құлыпталған отауда бітті, жүріс те осымен бітеді.
safari-prompt = Үйіңізге жеттіңіз. Тоқтайсыз ба, әлде оны әрі таратасыз ба?
safari-stop = Үйде тоқтау
safari-go = Сафари: үйді әрі тарату
pie-prompt = Жауап беріңіз не екінші жақты алыңыз.
swap-sides = Ауысу
sides-swapped = Ойыншылар бәліш ережесімен жақ ауыстырды.
not-your-turn = Қарсыластың жүрісін күтіңіз.
not-your-row =
    { $who ->
        [you] Бұл — қарсыластың жағы. Өз жағыңыздан таңдаңыз.
       *[other] Қазір { $name } жүреді, ал бұл — қарсы жақ.
    }
illegal-game-over = Ойын аяқталды. Жалғастыру үшін жүрісті қайтарыңыз.
illegal-move = Мұндай жүріс жоқ.
illegal-claimed = Бұл отау енді қарсыластікі.
illegal-empty = Мұнда тарататын ештеңе жоқ.
illegal-lone = Жалғыз { piece-one } жүрмейді.
illegal-unplayed-first = Әуелі нүктесі бар, әлі жүрілмеген отаулардан жүру керек.
illegal-starve = Бұлай қарсыласта бір де дән қалмайды.
illegal-burnt = Бұл отау осы раундта күйген.
illegal-endless = Бұл эстафета ешқашан бітпейді, сондықтан оған тыйым салынған.
illegal-must-capture = Ұтыс бар, ал ұту міндетті.
illegal-inner-row-first = Бұл жүріс ішкі қатардан басталуы керек.
illegal-wrong-kichwa = Шетте ұтылған дән сол шеттен таратылады.
illegal-lone-kichwa = Соңғы ішкі отау ішкі қатар бойымен таратылады.
illegal-house-stays = Үйден тек ұтыспен не басқа ішкі отаулар бос болғанда жүреді.
illegal-lone-last = Үй жоқта жалғыз дәнмен тек үлкенірек отау болмағанда жүреді.
illegal-takasia = Бұл отау осы жүріске такасиямен құлыпталған.
link-copied = Сілтеме көшірілді. Бөлісу үшін оны жіберіңіз.
link-in-address-bar = Бөлісу үшін сілтемені мекенжай жолағынан көшіріңіз.
offer-declined = Қарсылас ойынды жалғастырғысы келеді.
propose-repeated = Бұл позиция қайталанды.
propose-majority = Бір қазанда жартысынан көбі жиналды.
propose-no-capture = Енді ештеңе ұту мүмкін емес.

## Questions

leave-question = Ойыннан шығасыз ба?
leave-detail = { $game } ойыныңыз аяқталған жоқ. Ол кітапханада сақталады.
linked-question = Сілтемедегі ойын
linked-detail = Осында ойнасаңыз, өзіңіздің аяқталмаған ойыныңыз кітапханаға көшеді.
linked-decline = Өз ойыныма
linked-accept = Осында ойнау
resign-question = Берілесіз бе?
draw-question = Тепе-теңдік пе?
draw-detail = { $name } ойынды тең аяқтауды ұсынады.
count-question = Тоқтап, санаймыз ба?
count-detail = { $name } тоқтауды ұсынады. Әркім өз қатарындағыны қазанына қосады.
resign-detail = Бұл ойында қарсылас жеңеді.
resign-who = Кім берілсе, сол жеңіледі.
side-resigns = { $name } беріледі
make-offer = Ұсыну
draw-offer-detail = Қарсылас келіссе, ойын жеңімпазсыз аяқталады.
count-offer-detail = Қарсылас келіссе, әркім өз қатарын алады да, ойын аяқталады.
will-be-rated = Нәтиже рейтингіңізге әсер етеді.
too-early-to-rate = Ойын жаңа басталды, сондықтан бұл нәтиже рейтингке әсер етпейді.
unrate-question = Рейтингтік ойынды талдау керек пе?
unrate-detail = Ойынды кейін жалғастыра аласыз, бірақ ол рейтингке кірмейді.
values-withheld = Бұл позиция рейтингтік ойыныңыздан, сондықтан бағалар жасырылған.
linked-unrates = Сілтеме ойыныңызға жүрістер қосады. Осы жерден жалғастырсаңыз, ойын рейтингке кірмейді.
unfiled-question = Кітапханаға жазу мүмкін болмады
unfiled-detail = Ойыныңыз ({ $game }) жоғалып кетер еді, сондықтан жаңа ойын басталмады.
unfiled-keep = Бұрынғысын қалдыру
unfiled-discard = Оны жойып, бастау
unwritten-question = Терілген мәтін жойылсын ба?
unwritten-detail = Ол сақталмаған.
unwritten-keep = Жаза беру
unwritten-discard = Жою

## The end

result-win =
    { $who ->
        [you] Сіз жеңдіңіз!
       *[other] { $name } жеңді
    }
result-draw = Тепе-теңдік
ending-majority =
    { $who ->
        [you] Барлығы { pieces }, жартысынан көбі сізде.
       *[other] Барлығы { pieces }, жартысынан көбін { $name } жинады.
    }
ending-stuck =
    { $who ->
        [you] Жүрісіңіз жоқ, сондықтан әркім өз қатарын алады.
       *[other] { $name } жүре алмайды, сондықтан әркім өз қатарын алады.
    }
ending-stuck-loses =
    { $who ->
        [you] Сізде жүріс жоқ.
       *[other] { $name } жүре алмайды.
    }
ending-one-seed = Әрі ойнауға дән тым аз қалды.
ending-last-four = Соңғы дәндер алдыңғы төрттікпен бірге кетеді.
ending-both-stuck = Екі жақ та жүре алмайды, сондықтан әркім өз қатарын алады.
ending-empty-row =
    { $who ->
        [you] Қатарыңыз бос, сондықтан қалғанын қарсылас алады.
       *[other] { $name } бос қатармен қалды, қалғанын қарсыласы алады.
    }
ending-empty-row-takes =
    { $who ->
        [you] Қатарыңыз бос, сондықтан қарсы қатарда қалғанын сіз аласыз.
       *[other] { $name } өз қатарын босатып, қарсы қатарда қалғанын алады.
    }
ending-inner-row =
    { $who ->
        [you] Ішкі қатарыңыз бос қалды.
       *[other] { $name } ішкі қатарындағы бар шайбадан айырылды.
    }
ending-repetition = Бір позиция үш рет кездесті.
ending-repetition-counted = Бір позиция үш рет кездесті, сондықтан әркім өз қатарын алады.
ending-counted = Ойыншылар тоқтауға келісті, әркім өз қатарын алады.
ending-draw-agreed = Ойыншылар тепе-теңдікке келісті.
ending-resigned =
    { $who ->
        [you] Сіз берілдіңіз.
       *[other] { $name } берілді.
    }
ending-out-of-time =
    { $who ->
        [you] Уақытыңыз бітті.
       *[other] { $name }: уақыт бітті.
    }
ending-out-of-time-drawn = { $name }: уақыт бітті, бірақ жиналған { piece-many } тең жарты, сондықтан жеңіліс жоқ.
ending-recorded = Жазбада осы нәтиже көрсетілген.

## Ratings

ratings = Жетістіктер
no-ratings = Рейтингіңіз бен жеңген разрядтарыңыз осында шығады. Олар компьютермен еркін ойыннан және турнирден жиналады.
ratings-help = Алтын медаль — сіз жеңген разряд. Жүріс қайтарылған, кеңес алынған не өз ережеңізбен ойналған ойын рейтингке кірмейді.
rating-and-record = Рейтинг { $rating } · { $won } жеңіс, { $drawn } тең, { $lost } жеңіліс
rating-changed = Рейтингіңіз: { $rating } ({ $change })
not-rated = Рейтингсіз: жүріс қайтарылды немесе кеңес, талдау не сілтеме қолданылды.
not-rated-early = Рейтингсіз: ойын келісіммен тым ерте аяқталды.
now-unrated = Бұл ойын енді рейтингке кірмейді.
rating-changed-earlier = Рейтингіңіз: { $rating }. Бұл ойын алғаш аяқталғанда есептелді ({ $change }), екінші рет есептелмейді.
challenge = Ойнау: { $rank }

## Clocks, names and house rules

terms = Сағат пен есімдер
clock = Сағат, минутпен
no-clock = Сағатсыз
time-control =
    { $increment ->
        [0] { $minutes } мин
       *[other] { $minutes } мин + { $increment } с
    }
clock-off = Жоқ
clock-blitz = 5 + 2
clock-rapid = 20
clock-long = 60
clock-custom = Басқа
minutes = Әр ойыншыға минут
increment = Әр жүріске қосылатын секунд
clock-help = Сағат бірінші жүрістен кейін қосылады. Жүріс көрсетіліп жатқанда және мәзір ашық кезде ол тоқтап тұрады.
seats = Отыру
side-by-side = Қатар
face-to-face = Бетпе-бет
first-name = Есіміңіз
second-name = Досыңыздың есімі
series = Серия: { $near } { $score } { $far }
round-of-match = { $number }-раунд. Раунд есебі: { $near } { $score } { $far }
set-of-match = Сет: { $number }/{ $all }. { $near } { $score } { $far }
next-round = Келесі раунд
next-set = Келесі сет
match-won =
    { $who ->
        [you] Сіз матчта жеңдіңіз.
       *[other] Матчта { $name } жеңді.
    }
match-drawn = Матч тең аяқталды.
house-rules-of = Өз ережеңіз: { $game }
holes = Әр жақтағы отау саны
seeds = Басында әр отауда
tuzdyq = Тұздық
empty-capture = Бос ұтыс
empty-capture-help = Жалғыз қалған соңғы дән қарсы отау бос болса да ұтылады.
grand-slam = Үлкен шлем
slam-nothing = Ұтпайды
slam-barred = Тыйым
slam-forced = Амалсыз
slam-captures = Ұтады
slam-forfeits = Айып
slam-nothing-help = Қарсыластың бар дәнін ұтатын жүріс ештеңе ұтпайды.
slam-barred-help = Қарсыластың бар дәнін ұтатын жүріске тыйым салынған.
slam-forced-help = Қарсыластың бар дәнін тек басқа жүріс болмағанда ұтуға болады.
slam-captures-help = Қарсыластың бар дәнін ұтып, өз қатарыңызды да алуға болады.
slam-forfeits-help = Қарсыластың бар дәнін ұтуға болады, бірақ қатарыңызда қалғаны оған кетеді.
in-rounds = Матч
rounds-help = Матчта әр раундтан кейін қатарды өз қазаныңыздан толтырасыз. Дән жетпеген отау күйеді, оны аттап өтеді. Біреуін де толтыра алмаған жеңіледі.
sets-help = Бес сет, оларды кезекпен бастайды. Жеңіске 1, тең ойынға ½ беріледі.
pie = Бәліш ережесі
pie-help = Мұнда басымдық бірінші ойыншыда. Сондықтан бірінші кезектен кейін екіншісі жауап берудің орнына оның жағын ала алады. Ойын рейтингке кірмейді.
hidden-counts = Жасырын сандар
hidden-counts-help = Дәстүр бойынша қарсы қатарды санауға болмайды, сондықтан оның сандары жасырылады.
shuffled = Кездейсоқ бастау
shuffled-help = Тастар екі жаққа бірдей етіп кездейсоқ таратылады.
party = Жеребемен ойнау
party-help = Әр жүрістің шеңбері жеребемен анықталады, сіз тек бағытты таңдайсыз.
lot-drawn = Жеребе осы шеңберге түсті. Қай бағытта?
not-drawn = Шеңберіңізді жеребе анықтады. Көрсеткіні таңдаңыз.

## The library

library = Кітапхана
library-empty = Аяқталған ойындарыңыз осында сақталады. Жазбаны терезеге сүйреп әкеліп, оны қарап шығуға және талдатуға да болады.
library-empty-no-drop = Аяқталған ойындарыңыз осында сақталады. Жазбаны ашып, оны қарап шығуға және талдатуға да болады.
open-file = Файл ашу
paste = Қою
type-moves = Жүрістерді теру
type-moves-title = Жүрістер не позиция
set-up = Позиция құру
search = Іздеу
search-title = Есім, ойын, жарыс, күн не нәтиже
clear-search = Бәрін көрсету
games-found =
    { $state ->
        [loading] Әзірге { $count } ойын…
       *[all] { $count } ойын
    }
move-count = { $count } жүріс
page = Бет
page-of = { $page } / { $pages }
pasted-games = Қойылған ойындар
files = Файлдар: { $count }
export = Экспорт
export-auale = Aualé үшін экспорттау
export-all = Осы ойындарды экспорттау
add-all = Осы ойындарды кітапханаға қосу
added = Кітапханаға қосылған ойындар: { $count }
added-some = { added }. Бұрыннан бары: { $known }
copy-moves = Жүрістерді көшіру
copy-position = Позицияны көшіру
copied = Көшірілді
saved-as = Сақталды: { $detail }
keep = Кітапханаға сақтау
kept = Кітапханаға сақталды
delete = Жою
delete-game = Жою: { $game }
discard-question = Бұл ойынды жоясыз ба?
discard-detail = «{ $game }» ойыны біржола жойылады.
accept = Дайын
accept-help = Ctrl+Enter — қабылдау, Esc — бас тарту.

## The analysis board

analyse = Талдау
analysis = Талдау
leave-study = Талдаудан шығу
this-position = Осы позиция
this-game = Осы ойын
the-table = Үстел
to-start = Басы
step-back = Артқа
step-on = Алға
to-end = Соңы
comment = Түсініктеме
main-line = Негізгі нұсқа
promote = Негізгі нұсқа ету
prune = Осы жерден жою
prune-question = Бұл жүрістерді жоясыз ба?
prune-detail = { $move } жүрісі және одан кейінгінің бәрі біржола жойылады.
play-on-here = Осы жерден ойнау
show-values = Бағаларды көрсету
hide-values = Бағаларды жасыру
best-line = Үздігі: { $line } ({ $value })
# Жеңіс and жеңіліс start alike, so a win is ұтыс.
value-win = Ұ{ $plies }
value-loss = Ж{ $plies }
hole-of-side =
    { $side ->
        [south] Бастаушының { $number }-отауы
       *[north] Қостаушының { $number }-отауы
    }
store-south = Бастаушының қазаны
store-north = Қостаушының қазаны

edit-position = Позицияны өзгерту
details = Есімдер мен нәтиже
detail-south = Оңтүстік ойыншысы
detail-north = Солтүстік ойыншысы
detail-event = Жарыс
detail-date = Күні
detail-result = Нәтиже
not-given = Көрсетілмеген
no-result = Жоқ
result-is-played = Бұл ойын жүрістермен аяқталған, сондықтан нәтижесін өзгертуге болмайды.
date-unread = Күнді сандармен, жылын толық жазыңыз: 21.03.2026 немесе 2026-03-21.
date-impossible = Күнтізбеде ондай күн жоқ.
date-ambiguous = Екі санның қайсысы ай екені белгісіз. Алдымен жылын жазыңыз: 2026-03-21.
you-play = Сіздің жағыңыз
editor-help = Отау таңдаңыз. Бірінен алғаныңызды екіншісіне салуға болады.
still-to-place = Әлі салынбағаны: { pieces }.
position-finished = Бұл позицияда ойын аяқталып қойған.
clear = Тазалау
reset = Бастапқы
empty-cup = Босату
five-more = Тағы бес
all-the-rest = Қалғаны
claimed = Иеленген
unplayed = Әлі жүрілмеген
burnt = Күйген
side-to-move = Жүріс кезегі
game = Ойын

## Faults in files, records and positions

did-not-work = Орындалмады
cannot-be-read = Оқу мүмкін емес
correct = Мәтінді түзету
read-as = { $game } ретінде оқу
host-unreadable = Файл ашылмады. { $detail }
host-too-large = Файл көлемі 64 МиБ шегінен асады.
host-not-pasted = Алмасу буферінен мәтін алынбады. Әуелі ойынды көшіріңіз немесе оны «{ type-moves }» терезесіне қойыңыз.
host-not-copied = Браузер көшіруге рұқсат бермеді. «{ export }» түймесін басыңыз.
host-not-exported = Файл жазылмады. { $detail }
host-no-dialog = Бұл жүйеде файл таңдау терезесі жоқ. zenity не xdg-desktop-portal орнатыңыз немесе файлды терезеге сүйреп әкеліңіз.
host-no-dialog-or-drop = Бұл жүйеде файл таңдау терезесі жоқ. zenity не xdg-desktop-portal орнатыңыз немесе файлдың мәтінін көшіріп қойыңыз.
files-of-records = Ойын жазбалары
files-of-backups = Otau сақтық көшірмелері
files-of-any-kind = Барлық файлдар
on-line = { $line }-жол. { $text }
warning-played-on = Ойын «{ $text }» жүрісіне дейін аяқталған, сондықтан ол және кейінгі жүрістер алынбады.
warning-numbering = Жүріс нөмірі { $expected } болуы керек жерде { $found } тұр: кейбір жүрістер түсіп қалған болуы мүмкін.
warning-commented-out = Нүктелі үтірден түсініктеме басталады, сондықтан «{ $text }» жүріс деп саналмайды.
warning-two-results = Ойынға екі түрлі нәтиже жазылған. Жүрістерден кейін бірден тұрғаны алынды.
warning-hole-numbers = Қостаушының отаулары Бастаушының қазанынан кейін, { $number } санынан бастап нөмірленген деп алынды, бірақ бір кем саннан басталуы да мүмкін.
warning-mended = Мұндағы қате жазба { $text } деп оқылды.
mends-offer =
    Мына { $count ->
        [1] түзетумен
       *[other] түзетулердің бірімен
    } бүкіл ойын сәйкес келеді:
mend-replace = «{ $text }» орнына { $move }
mend-insert = { $move } жүрісін қосу
fault-no-game = Мұнда ойын жоқ. Жүрістер былай жазылады: «1. 76 98» немесе «1. C f».
fault-not-text = Бұл — жай мәтін емес, құжат. Оны мәтін не CSV түрінде сақтаңыз немесе жүрістерді көшіріп қойыңыз.
fault-binary = Бұл — ойын жазбасы емес, сурет не мәтін емес басқа файл.
fault-which-game = Бұл позиция бірнеше ойынға сай келеді: { $games }. Қайсысы екенін көрсетіңіз.
fault-tag = Тег былай жазылады: [Атауы "мәні"].
fault-unclosed = «{ $text }» жабылмаған.
fault-misplaced = «{ $text }» бұл жерде тұрмауы керек.
fault-too-deep = Нұсқалар бір-біріне 256 деңгейден терең кірістірілген.
fault-move = «{ $text }» жүрісі сәйкес келмейді.
fault-unreadable = Мұнда жүріс былай жазылады: { $move }.
fault-wrong-side =
    { $side ->
        [south] Қазір Бастаушы жүреді, оның отаулары бас әріппен жазылады.
       *[north] Қазір Қостаушы жүреді, оның отаулары кіші әріппен жазылады.
    }
fault-landing = Ол басқа жерде бітеді, дұрысы — { $move }.
fault-no-tuzdyq = Ол тұздық алмайды, дұрысы — { $move }.
fault-total = Одан кейін қазанда { $count } болады, дұрысы — { $move }.
fault-gain = Ол { $count } ұтады, дұрысы — { $move }.
fault-unknown-game = Otau ішінде «{ $text }» деген ойын жоқ.
fault-house-rule = «{ $text }» ережесі белгісіз, қайталанған немесе бұл ойынға келмейді.
fault-board-size = Тақтаның әр жағында 2–12 отау болады, ешқайсысы бос емес, ал дән саны 250-ден аспайды.
position-shape = Позиция былай жазылады: 4,4,4,4,4,4/4,4,4,4,4,4 0-0 S.
position-count = «{ $text }» — сан емес.
position-side = Жүріс кезегі «{ $text }» емес, S не N болуы керек.
position-row =
    { $side ->
        [south] Бастаушының
       *[north] Қостаушының
    } қатарында { $found } отау бар, ал бұл ойында { $expected } болуы керек.
position-total = Позицияда барлығы { $found }, ал бұл ойында { $expected } болуы керек.
position-too-few = { position-total } Ұтып алынғандары қазанға жазылады.
position-stores-missing = Қазандар көрсетілмеген. Тақтадан тыс { $count } бар: Бастаушыда қанша, Қостаушыда қанша екенін және кім жүретінін жазыңыз: 1,0,0,0,2,0/3,2,3,0,0,0 20-17 N.
position-no-marks = { $hole }: бұл ойында мұндай белгі қолданылмайды.
position-last-hole = { $hole } қатардың соңында тұр, сондықтан тұздық бола алмайды.
position-unplayed = { $hole } әлі жүрілмеген, сондықтан онда бастапқыдан аз бола алмайды.
position-two-tuzdyqs =
    { $side ->
        [south] Бастаушының
       *[north] Қостаушының
    } қатарында бірнеше тұздық бар.
position-same-number = Екі тұздық бірдей { $number }-отауда бола алмайды.
position-house = { $hole } үй бола алмайды: тек дәні бар 12-отау үй болады.
position-takasia = { $hole } такасияда бола алмайды: ол тек жүретін жақтың дәні бар бір ішкі отауында болады.
position-all-burnt = Әр жақта күймеген бір отау болуы керек.
position-second-move = Плюс екінші жүрісті білдіреді, ол тек али гули манеде болады.
position-no-stores = Бұл ойында қазан жоқ, сондықтан есеп 0-0 болуы керек.
position-inner-rows = Кемінде бір ішкі қатар бос болмауы керек.

## Lessons and puzzles

learn = Үйрену
more-lessons = Басқа сабақтар
lesson = Сабақ
lesson-offer = { $game } ойынын алғаш ойнайсыз ба?
lesson-offer-detail = Тақта басында, әр жүрісті жасап көріп үйреніңіз. Бұған бірнеше минут кетеді.
lesson-relative = Бұл сабақ осы ойынның { $game } ойынынан айырмасын көрсетеді.
take-lesson = Сабақты өту
resume-lesson = { $step }-қадамнан жалғастыру
lesson-steps-done = Өтілген қадамдар: { $done } / { $all }
skip-lesson = Бірден ойнау
step-of = Қадам: { $step } / { $steps }
lesson-finished = Сабақ аяқталды. Енді ойнауға дайынсыз.
lesson-skipped = Бұл соңғы қадам еді. Өткізіп жібергендеріңіз «{ learn }» бөлімінде тұр.
lesson-steps = { $count } қадамдық сабақ
done = Дайын
leave = Шығу
try-again = Қайта көру
skip-step = Өткізу
about = Ойын туралы
about-game = { $game } туралы
diagram-before = Дейін
diagram-after = Кейін
puzzles = Есептер
daily-puzzle = Бүгінгі есеп
puzzle-number = { $number }-есеп
puzzle-kind = { $theme } · қиындығы { $difficulty } / 5
puzzles-solved = Шешілгені: { $solved } / { $all }
puzzle-wrong = Бұл мақсатқа жеткізбейді. Одан жақсы жүріс бар.
puzzle-go-on = Әзірге дұрыс. Жалғастырыңыз.
puzzle-solved = Шешілді!
next-puzzle = Келесі есеп
puzzle-rating = Есеп рейтингі: { $rating }
find-puzzles = Есеп табу
mined-puzzles = Табылған есептер
mining-count = Есеп: { $count } · қаралған ойын: { $searched } / { $all }
mining-none = Бұл ойындарда жалғыз айқын шешімі бар позиция жоқ.
mining-full = Тізім толды. Басқа есептерді табу үшін алдымен ойындарды іздеп, санын азайтыңыз.
mining-missed = Байқалмаған: { $move } жүрілген
mining-found = Ойында табылған: { $move }
compose = Есеп құрастыру
compose-detail = Жауапты таңдап, есепті тексеріңіз де, сілтемесін көшіріңіз. Өз жауабыңызды қою үшін оны тақтада жүріп, кері оралыңыз.
compose-answer = Жауабы: { $moves }
compose-proved = Кез келген қорғанысқа қарсы дәлелденген
compose-engine = Қозғалтқыштың таңдауы
compose-line = Осыдан кейінгі жүрістер

## The opening explorer

explorer = Дебюттер қоры
close-explorer = Жабу
explorer-none = Бұл позициядан жалғасқан ойын жоқ.
explorer-results = Жолақтар солдан оңға: Оңтүстіктің жеңістері, тең ойындар, Солтүстіктің жеңістері.
explorer-book = Оң жақта — Otau дебют кітабы бойынша жүрушінің басымдығы.
explorer-said = Оңтүстік жеңгені: { $south }, тең: { $draws }, Солтүстік жеңгені: { $north }
explorer-said-book = Кітаптағы бағасы: { $value }
explorer-among = Ойындар қайдан
explorer-file = Ашық файл
explorer-player = Бір ойыншының ойындары
explorer-side = Қай жақта
explorer-either = Бәрібір
find-game = Ойынды кез келген атауымен табу
only-a-relative = Otau-да ондай ойын жоқ. Мынау — оның жақын туысы, бірақ ережесі басқа.
no-such-game = Мұндай атаулы ойын жоқ.
hole-names = Отаулардың қазақша атаулары
language = Language · Тіл · Язык
language-system = Авто

## Notices

notice-not-saved = Ойын мен баптаулар сақталмай тұр, бірақ ойнай беруге болады. { $detail }
notice-not-recorded = Ойын жазбасы файлға жазылмай тұр, бірақ ойнай беруге болады. { $detail }
notice-not-loaded = Сақталған деректердің бір бөлігі оқылмады. Ол сол күйі қалды, орнына ештеңе сақталмайды. { $detail }
notice-damaged = Сақталған деректердің бір бөлігі бүлінген. Ол мына атаумен қалдырылды: { $detail }
notice-link-incomplete = Сілтеме бүлінген: бір бөлігі жоқ. Оны қайта сұраңыз.
notice-link-game = Сілтеме бүлінген: онда Otau білетін ойын аталмаған.
notice-link-position = Сілтеме бүлінген: ондағы бастапқы позиция мүмкін емес.
notice-link-move = Сілтеме бүлінген: ондағы { $number }-жүрісті жасау мүмкін емес.
notice-analysis-failed = Компьютердің жүріс есептеуі іске қосылмады, сондықтан талдау жоқ.
notice-engine-failed = Компьютердің жүріс есептеуі іске қосылмады, сондықтан ол төмен деңгейде ойнайды.
notice-newer = «{ $detail }» деректерін Otau-дың жаңарақ нұсқасы сақтаған, сондықтан бұл нұсқа оған тимейді және орнына ештеңе жазбайды. Ойынды қайта жүктеңіз немесе жаңартыңыз.
notice-backup-damaged = Көшірменің бір бөлігі бүлінген, ол алынбады.
notice-backup-newer = Көшірменің бір бөлігі Otau-дың жаңарақ нұсқасында жасалған, ол алынбады.
notice-original-kept = Енді бұл файлға ойын жазылады. Бұрынғысы мына атпен сақталды: { $detail }
storage-full = Браузер жады толып қалды.
storage-refused = Браузер бұл сайтқа ештеңе сақтауға рұқсат бермейді.
overtaken = Ойынды басқа терезеде жалғастырдыңыз. Қазіргі позиция осындай.

## Backups

back-up = Бәрінің көшірмесін сақтау
restore = Қалпына келтіру
backup-help = Кітапхана, сабақтағы жетістіктер, рейтингтер мен баптаулар бір файлда болады. Оны кез келген браузерде не компьютерде қалпына келтіруге болады.
restore-question = Осы көшірмеден қалпына келтіру керек пе?
restore-detail = Көшірме күні: { $date }, кітапханасында { $count } ойын бар. Оның ойындары, жетістіктері мен рейтингтік нәтижелері сіздікіне қосылады. Ештеңе жойылмайды.
restored = Қалпына келтірілді. Кітапханадағы жаңа ойындар: { $count }
backup-not-one = Бұл Otau көшірмесі емес. Көшірмелер былай аталады: otau-backup-2026-12-27.json.
backup-damaged = Көшірме үзілген немесе бүлінген, сондықтан ештеңе қалпына келтірілмеді.
backup-newer = Көшірме Otau-дың жаңарақ нұсқасында жасалған. Ойынды жаңартып, қайталап көріңіз.

## Rules

rules-sowing = Тарату
rules-taking = Ұту
rules-winning = Жеңіс
rules-house = Үй
rules-takasia = Такасия
rules-repetition = Otau қосқан ереже: бір позиция үшінші рет кездессе, ойын аяқталады.
sowing-plain = Өз отауларыңыздың біріндегі дәнді түгел алып, сағат тіліне қарсы бір-бірден таратыңыз.
sowing-first-stays = Өз отауларыңыздың біріндегінің бәрін алыңыз. Біріншісін орнына салып, қалғанын сағат тіліне қарсы бір-бірден таратыңыз.
lone-moves-on = Жалғыз болса, ол жай ғана келесі отауға көшеді.
sowing-relay = Соңғы дән қай қатарда болсын басқаларға қосылса, бәрін алып, әрі таратыңыз. Бос отауда жүріс бітеді.
sowing-endless = Ешқашан бітпейтін жүріске тыйым салынған.
sowing-feed = Қарсы қатар бос болса, жүрісіңіз онда дән қалдыруы керек.
winning-stuck = Жүретін ойыншыда рұқсат етілген жүріс қалмаса, әркім өз қатарын алады да, көп жинаған жеңеді.
source-differ = Дереккөздер ұсақ-түйекте әртүрлі.
winning-majority = Бірінші болып { $majority } жинаған жеңеді. Кезегі келген ойыншының тарататын ештеңесі болмаса, әркім өз қатарын алады да, көп жинаған жеңеді.
winning-passing = Жүрісі жоқ ойыншы кезегін өткізеді. Екі жақ та жүре алмаса, әркім өз қатарын алады да, көп жинаған жеңеді.
taking-steppe =
    Соңғы құмалағыңыз қарсы қатардағы отауды жұп қылса, ондағы құмалақтар қазаныңызға, яғни арғы ойыққа түседі.{ $tuzdyq ->
        [on] {" "}Дәл үшеу болса, оларды ұтасыз да, отау тұздығыңызға айналады: онда түскен әр құмалақ сіздікі. Тұздық біреу ғана болады, ол соңғы отаудан және қарсыластың тұздығымен аттас отаудан алынбайды.
       *[off] {""}
    }
taking-twos-and-threes = Соңғы дәніңіз қарсы қатарда 2 не 3 жасаса, оларды ұтасыз. Алдыңғы отауларда да 2 не 3 болса, ұтыс сол қатармен кері қарай жалғаса береді.
taking-facing = Соңғы дән қазаныңызға түссе, тағы жүресіз. Ол өз қатарыңыздағы бос отауға түссе, оны қарсысындағы дәндермен бірге ұтасыз.
source-filled = Дереккөздер толық емес: жалғыз тастың жүрісі мен ойынның аяқталуы тоғызқұмалақтан алынды.

togyzqumalaq-name = Тоғызқұмалақ
togyzqumalaq-own-name = Тоғызқұмалақ
togyzqumalaq-home = Орталық Азия
togyzqumalaq-how = Отауды жұп қылып ұтыңыз, үшеу қылып тұздық алыңыз.
togyzqumalaq-length = 20–40 мин
togyzqumalaq-sowing = { sowing-first-stays } { lone-moves-on }
togyzqumalaq-taking = { taking-steppe }
togyzqumalaq-winning = { winning-majority }
togyzqumalaq-source = Бұл — жарыс ережесі.

bestemshe-name = Бестемше
bestemshe-own-name = Бестемше
bestemshe-home = Қазақстан
bestemshe-how = Тоғызқұмалақтың інісі: бес отау, жұп ұтыс.
bestemshe-length = 5–10 мин
bestemshe-sowing = { togyzqumalaq-sowing }
bestemshe-taking = { taking-steppe }
bestemshe-winning = { winning-majority }
bestemshe-source = Іс жүзінде осы ережемен ойналады. Кейбір сипаттамаларда тұздық сақталған.

kozdatu-name = Коздату
kozdatu-own-name = Коздату
kozdatu-home = Қазақстан
kozdatu-how = Жеті отауда жетіден құмалақ: жұп санды көздеңіз.
kozdatu-length = 10–20 мин
kozdatu-sowing = { togyzqumalaq-sowing }
kozdatu-taking = { taking-steppe }
kozdatu-winning = { winning-majority }
kozdatu-source = Бұл ереже бір ғана дереккөзден алынған.

ayo-name = Айо
ayo-own-name = Ayò
ayo-home = Нигерия
ayo-how = Екеу мен үшеуді тізбектей ұтыңыз, бірақ қарсыласты дәнсіз қалдырмаңыз.
ayo-length = 10–15 мин
ayo-sowing = { sowing-plain } Толық айналымда бастапқы отауға да дән түседі.
ayo-taking = { taking-twos-and-threes } Мүмкін болса, қарсыласқа кемінде бір дән қалдыруға міндеттісіз.
ayo-winning = Кезегі келген ойыншының дәні болмаса не екеуі тоқтауға келіссе, әркім өз қатарын алады да, көп жинаған жеңеді.
ayo-source = Бұл — 1985 жылғы скауттар құралындағы ереже. Йорубаның басқа ойындары да айо деп аталады.

oware-name = Овари
oware-own-name = Oware
oware-home = Гана және Кариб аралдары
oware-how = Абапа жарыс ережесімен екеу мен үшеу. 25 жинаған жеңеді.
oware-length = 10–20 мин
oware-sowing = { sowing-plain } Толық айналымда бастапқы отауды аттап өтесіз. Қарсы қатар бос болса, жүрісіңіз оған жетуі керек.
oware-taking = { taking-twos-and-threes } { $grand-slam }
oware-winning = Бірінші болып { $majority } жинаған жеңеді. Кезегі келген ойыншының ережеге сай жүрісі болмаса, әркім өз қатарын алады да, көп жинаған жеңеді.
oware-source = Бұл — абапа жарыс ережесі.

yamichki-name = Ямички
yamichki-own-name = Ямички
yamichki-home = Болгария
yamichki-how = Шайбаны сақинамен жүргізіп, қарсы ішкі қатарды босатыңыз.
yamichki-length = 2–5 мин
yamichki-sowing = Сегіз шеңберіңіздің бірін және бағытты таңдап, өз сақинаңыздың әр шеңберіне бір шайбадан қалдырыңыз. Соңғысы басқа шайбаларға қосылса, бәрін жинап, әрі жүріңіз. Жүріс бос шеңберде бітеді.
yamichki-taking = Жүріс ішкі шеңберден жалғасса, оның қарсысындағы шеңбердің шайбалары сіздікіне қосылады.
yamichki-winning = Жеңу үшін қарсыластың ішкі қатарын босатыңыз. Жүрісіңіздің соңында өз ішкі қатарыңыз бос қалса, жеңілесіз.
yamichki-source = Бұл ереже бір дереккөзден алынған. Толықтырылғаны: кез келген шеңберді таңдауға болады, жалғыз шайба жүреді, жеңіс жүріс ортасында да есептеледі, ал өз ішкі қатарын босатқан жеңіледі.

adji-boto-name = Аджи-бото
adji-boto-own-name = Adji-boto
adji-boto-home = Суринам
adji-boto-how = Соңғы дәннен кейінгі біреу, үшеу және бесеуді ұтыңыз.
adji-boto-length = 10–20 мин
adji-boto-sowing = { sowing-first-stays } Жалғыз дән жүрмейді. Әуелі нүктемен белгіленген, әлі жүрілмеген отаулардан жүру керек.
adji-boto-taking = Соңғы дәніңізден кейінгі отауда 1, 3 не 5 болса, соны ұтасыз. Келесі отауларда да 1, 3 не 5 болса, ұтыс екі қатарда да алға жалғаса береді. Ойынның бірінші жүрісі ештеңе ұтпайды.
adji-boto-winning = { winning-passing }
adji-boto-source = Ойынның аяқталуы дереккөздерде әртүрлі: бірінде жүрісі жоқ ойыншы жеңіледі.

tihbat-name = Тихбат
tihbat-own-name = Tihbat
tihbat-home = Марокко
tihbat-how = Әр жақта екі-ақ отау. Екі қатардан да 2, 4, 6 не 8 ұтыңыз.
tihbat-length = 2–5 мин
tihbat-sowing = { togyzqumalaq-sowing }
tihbat-taking = Соңғы тасыңыз кез келген қатарда 2, 4, 6 не 8 жасаса, оларды ұтасыз.
tihbat-winning = { winning-majority }
tihbat-source = { source-filled }

um-dyar-name = Ум-дьяр
um-dyar-own-name = Um dyar
um-dyar-home = Батыс Сахара, Мавритания
um-dyar-how = Екі қатардағы шағын жұп үйінділер сіздікі.
um-dyar-length = 10–20 мин
um-dyar-sowing = { togyzqumalaq-sowing }
um-dyar-taking = Соңғы тасыңыз кез келген қатарда жұп сан жасаса және ол { $seeds } санынан аспаса, сол тастарды ұтасыз.
um-dyar-winning = { winning-majority }
um-dyar-source = { source-filled }

zacoc-name = Закок
zacoc-own-name = Hefari
zacoc-home = Марокко
zacoc-how = Әр жақта үш отау, кез келген жұп үйінді ұтылады.
zacoc-length = 3–5 мин
zacoc-sowing = { togyzqumalaq-sowing }
zacoc-taking = Соңғы тасыңыз кез келген қатарда жұп сан жасаса, сол тастарды ұтасыз.
zacoc-winning = { winning-majority }
zacoc-source = Бұл — қалпына келтірілген ойын. Тақтасы жазылып қалмағандықтан, ол ең жақын туысы модиардан алынды. Жалғыз тастың жүрісі мен ойынның аяқталуы тоғызқұмалақтағыдай.

pic-name = Пич
pic-own-name = Piç
pic-home = Түркия
pic-how = Қарсыластың үйіндісін үшеу қылсаңыз, ол сізге қызмет етеді.
pic-length = 5–10 мин
pic-sowing = { sowing-first-stays } Жалғыз тас жүрмейді.
pic-taking = Соңғы тасыңыз қарсы қатарда дәл үшеу жасаса, оларды ұтып, отауды иеленесіз: онда түскен әр тас сіздікі. Қанша отау иеленсеңіз де болады.
pic-winning = { winning-passing }
pic-source = Бұл — екі адамға арналған түрі; дәстүр бойынша бес адамға дейін ойнайды. Бір дереккөз жалғыз таспен жүруге рұқсат етеді.

kalah-name = Калах
kalah-own-name = Kalah
kalah-home = Бүкіл әлем
kalah-how = Дүкендегі «Манкала». Қазанда бітірсеңіз, тағы жүресіз.
kalah-length = 5–10 мин
kalah-sowing = { sowing-plain } Өз қазаныңызға да салыңыз, ал қарсыластікін аттап өтіңіз.
kalah-taking =
    { taking-facing }{ $empty-capture ->
        [on] {" "}Қарсы отау бос болса да, ол ұтылады.
       *[off] {" "}Қарсы отау бос болса, ол орнында қалады.
    }
kalah-winning = Қатарлардың бірі босағанда, әркім өз қатарын алады да, көп жинаған жеңеді.
kalah-source = Бұл — дүкендегі жиынтықтардың әдеттегі ережесі.

mangala-name = Мангала
mangala-own-name = Mangala
mangala-home = Түркия
mangala-how = Қосымша жүріс, жұп ұтыс және қатарды бұрын босату жарысы.
mangala-length = 5–10 мин
mangala-sowing = { togyzqumalaq-sowing } Өз қазаныңызға да салыңыз, ал қарсыластікін аттап өтіңіз.
mangala-taking = { taking-facing } Ол қарсы қатарда жұп сан жасаса, сол дәндерді ұтасыз.
mangala-winning = Қатары бірінші босаған ойыншы қарсы қатарда қалғанын алады. Көп жинаған жеңеді.
mangala-source = Бұл — қазіргі түрік ережесі. Турнир матчы бес сеттен тұрады.

avalanche-name = Лавина
avalanche-own-name = Avalanche
avalanche-home = Бүкіл әлем телефондары
avalanche-how = Эстафета соңынан эстафета. Қазанда бітірсеңіз, тағы жүресіз.
avalanche-length = 3–5 мин
avalanche-sowing = { kalah-sowing } { sowing-relay }
avalanche-taking = Ұтып алу жоқ. Соңғы дән қазаныңызға түссе, тағы жүресіз.
avalanche-winning = { kalah-winning }
avalanche-source = Басқа бағдарламалар бұл ойынды осылай ойнайды.

congkak-name = Чонгкак
congkak-own-name = Congkak
congkak-home = Малайзия, Индонезия, Филиппин
congkak-how = Қайықты айналған ұзақ эстафета және өз қатарыңыздан ұтыс.
congkak-length = 10–15 мин
congkak-sowing = Өз отауыңыздың бар дәнін алып, сағат тілімен бір-бірден таратыңыз. Сол жақтағы өз қазаныңызға салыңыз, қарсыластікін аттап өтіңіз. { sowing-relay }
congkak-taking = { kalah-taking }
congkak-winning = Дәні жоқ ойыншы жүрісін өткізеді. Екі қатар да босағанда, көп жинаған жеңеді.
congkak-source = Мұнда кезекпен жүреді. Дәстүр бойынша екі ойыншы бір мезгілде бастайды.

ayoayo-name = Айоайо
ayoayo-own-name = Ayoayo
ayoayo-home = Нигерия
ayoayo-how = Тақтаны эстафетамен айналып, қарсы отауды ұтыңыз.
ayoayo-length = 5–10 мин
ayoayo-sowing = { sowing-plain } Уыс алынған отауды аттап өтеді. { sowing-relay } { sowing-feed } { sowing-endless }
ayoayo-taking = Жүріс өз отауыңызда бітіп, қарсысында дән болса, екеуін де аласыз.
ayoayo-winning = { winning-stuck }
ayoayo-source = { source-differ }

nam-nam-name = Нам-нам
nam-nam-own-name = Nam-nam
nam-nam-home = Гана
nam-nam-how = Дәндер тақтаны кезеді, әр төрттік ұтылады.
nam-nam-length = 5–10 мин
nam-nam-sowing = { sowing-plain } { sowing-relay } { sowing-feed } { sowing-endless }
nam-nam-taking = Дән отауды дәл төртке толтырған бойда олар алынады. Жол-жөнекей төрттік отау иесіне кетеді. Соңғы дәніңіз жасағаны сіздікі, жүріс сонымен бітеді.
nam-nam-winning = Ұтыстан кейін төрт не одан аз дән қалса, ұтқан ойыншы оларды да алады. { winning-stuck }
nam-nam-source = Дереккөздер ойынның аяқталуын әртүрлі сипаттайды.

ali-guli-mane-name = Али гули мане
ali-guli-mane-own-name = Ali Guli Mane
ali-guli-mane-home = Карнатака, Үндістан
ali-guli-mane-how = Келесі отаудан әрі таратып, бос отаудың арғысын ұтыңыз.
ali-guli-mane-length = 10–15 мин
ali-guli-mane-sowing = { sowing-plain } Содан соң келесі отауға қараңыз. Онда дән болса, алып, әрі таратыңыз. Бос болса, жүріс бітеді. { sowing-endless }
ali-guli-mane-taking = Бос отаудың арғысында қай қатарда болсын дән болса, оны және қарсысындағы отауды алыңыз. Ұтыс бір кезекте бір рет қосымша жүріс береді.
ali-guli-mane-winning = Жүрісі жоқ ойыншы кезегін өткізеді. Бір дән қалғанда не дән таусылғанда, әркім өз қатарын алады да, көп жинаған жеңеді.
ali-guli-mane-source = { source-differ }

kujifunza-name = Куджифунза
kujifunza-own-name = Bao la Kujifunza
kujifunza-home = Шығыс Африка
kujifunza-how = Үйренушілер баосы. Дәнді ұтып, өзіңіздікіндей таратыңыз.
kujifunza-length = 5–15 мин
kujifunza-sowing = Екі не одан көп дәні бар отауды алып, өз екі қатарыңызбен кез келген бағытта таратыңыз. Соңғы дән басқаларға қосылса, оларды алып, әрі жүріңіз. Бос отауда жүріс бітеді. Ішкі қатарда жүретін отау болса, ұтыссыз жүріс содан басталады; онда дән тек шеткі отауда болса, ол ішке қарай таратылады. { sowing-endless }
kujifunza-taking = Он бестен аспайтын бірінші уыс ішкі қатардағы дәні бар отауыңызда бітсе, қарсысындағыларды ұтасыз; кейінгі уыстар да солай ұтады. Ұту міндетті. Ұтылған дән ішкі қатардың шетінен, кичвадан таратылады: шеткі екі отауда ұтсаңыз, жақынынан, әйтпесе бағытты сақтайтынынан.
kujifunza-winning = Ішкі қатары босаған не рұқсат етілген жүрісі қалмаған ойыншы жеңіледі.
kujifunza-source = Бұл — бар дәні тақтада жатқан, үйі де, такасиясы да жоқ бао.

bao-name = Бао
bao-own-name = Bao la Kiswahili
bao-home = Занзибар, Танзания
bao-how = Бәрінен терең: қордағы дән, үй және сафари.
bao-length = 15–40 мин
bao-sowing = Қорда дән барда жүріс оның біреуін дәні бар ішкі отауға салады. Ұтыс болмаса, сол отау кез келген бағытта таратылады. Үй жоғалған соң жалғыз дән тек үлкенірек ішкі отау болмағанда таңдалады. Қор таусылғанда былай ойнайды. { kujifunza-sowing }
bao-taking = Дәні бар ішкі отауыңыздың қарсысында дән болса, қордағы дән сондай отауға салынып, бірден ұтады. Шеттен алыста кичваны өзіңіз таңдайсыз. Қор таусылғанда былай ұтады. { kujifunza-taking }
bao-winning = { kujifunza-winning }
bao-source = Бұл — турнир ережесі.
bao-house = Шаршы отау алғаш босағанша сіздің үйіңіз болады; онда алты не одан көп дән болса, ол күшінде. Қорда дән барда үйде ұтыссыз біткен уыс жүрісті аяқтайды; бірақ ұтысты жүрісте үйді әрі таратуға болады, бұл — сафари. Үйден ұтыссыз тек басқа ішкі отаулар бос болғанда жүреді: ол кезде жаңа дән салынып, екеуі ғана таратылады.
bao-takasia = Екі қор да таусылғанда, ұтыссыз жүрістен кейін сіз дәл бір отауға қауіп төндіріп, ал қарсыласта ұтыс болмауы мүмкін. Сонда ол отау оның жүрісіне құлыпталады: одан жүріс басталмайды, онда біткен уыс тоқтайды. Күшіндегі үй, дәні бар жалғыз ішкі отау және екі не одан көп дәні бар жалғыз ішкі отау құлыпталмайды.
