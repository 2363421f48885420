### Otau in Kazakh: the access settings, the keys, teams, and all that is said to a screen reader. The text is
### model-written, and not yet checked by native speakers.
###
### $who, $name, $count and $piece are as in the main file. An ending depends on the word before it, so no argument
### takes one.

## The access settings

access = Қолжетімділік
access-seeing = Көру
access-pressing = Басқару
access-hearing = Экраннан оқу және дыбыстау
board-view = Тақта
view-table = 3D үстел
view-flat = Жазық, контрасты
motion-system = Авто
switches = Сканерлеу
switches-one = Бір қосқыш
switches-two = Екі қосқыш
scan-pace = Әр қадамның уақыты
click-is-switch = Кез келген шерту не түрту — қосқыш
switch-help = Қосқыш — «{ $key }» пернесі. Қосқыш екеу болса, ол жақтауды жылжытады, ал Enter басады.
trial-question = Бұл сізге ыңғайлы ма?
trial-detail = Қалдыру үшін «{ trial-keep }» батырмасын жаңа тәсілмен басыңыз. Болмаса, күте тұрыңыз: бұрынғы тәсіл қайта қосылады.
trial-undo = Кері қайтару
trial-keep = Қалдыру
trial-left = { $count } с кейін кері қайтарылады.
dwell = Меңзерді кідіртіп басу
dwell-time = Кідіру уақыты
seconds = { $whole },{ $tenths } с
confirm-moves = Әр жүрісті растау
debounce = Тез қайта басуды елемеу
scroll-buttons = Айналдыру түймелері
narration = Жүрістерді сипаттау
narration-brief = Қысқаша
narration-full = Толық
speech = Браузермен дыбыстау
tilt = Көру бұрышы
zoom = Масштаб

yes = Иә
no = Жоқ
switch-question = Бір қосқышпен ойнайсыз ба?
switch-detail = Ашық түсті жақтау өзі жылжиды. Ол «Иә» түймесіне келгенде, қосқышты басыңыз.
dwell-question = Меңзерді кідіртіп басасыз ба?
dwell-detail = Бас қимылымен не көзбен басқаруға арналған. Сақина тұйықталғанша, меңзерді «Иә» түймесінде ұстаңыз.

scroll-up = Жоғары айналдыру
scroll-down = Төмен айналдыру
confirm-move = Осылай жүру
confirm-prompt = Осылай жүресіз бе? Құсбелгіні не айқышты таңдаңыз.
other-pad = Қазір басқа геймпадтың кезегі.

## Spelling from letters on screen

alphabet = аәбвгғдеёжзийкқлмнңоөпрстуұүфхһцчшщъыіьэюя
capital = Аа
space = Бос орын
erase = Өшіру

## Keys

keys = Пернелер мен геймпад
keys-help = Пернесін өзгерту үшін жолды таңдаңыз. Tab әрқашан келесіге өткізеді, Enter басады, ал Esc артқа қайтарады не мәзірді ашады. Ctrl+V көшірілген ойынды ашады.
bind-detail = Жаңа пернені басыңыз. Қазіргісі — «{ $key }».
reset-keys = Әдепкі пернелер
gamepad = Геймпад
gamepad-help =
    Бағыт түймелері не сол жақ стик жақтауды жылжытады, ал бамперлер бәрін ретімен аралайды. Шүріппелер бетті айналдырады.
    Төменгі түйме басады, ал оң жақтағысы не Start артқа қайтарады не мәзірді ашады.
    Сол жақ түйме жүрісті қайтарады, жоғарғысы кеңес береді, ал Select экранды оқу бағдарламасына оқытады.
    Геймпад екеу болса, әрқайсысы алғаш кім үшін жүрсе, сол ойыншыға бекітіледі.
cap-space = Бос орын
cap-arrowleft = Солға
cap-arrowright = Оңға
cap-arrowup = Жоғары
cap-arrowdown = Төмен
key-switch = Басу не қосқыш
key-second-switch = Екінші қосқыш
key-left = Солға не бір жүріс артқа
key-right = Оңға не бір жүріс алға
key-up = Жоғары
key-down = Төмен
key-page-up = { scroll-up }
key-page-down = { scroll-down }
key-undo = { undo }
key-redo = { redo }
key-hint = { hint }
key-moves = { moves }
key-rules = { rules }
key-keys = Осы тізім
key-flip = { flip }
key-first = Басына өту
key-last = Соңына өту
key-comment = { comment }
key-read-cup = Отауды оқу
key-read-own-row = Өз қатарыңызды оқу
key-read-other-row = Қарсы қатарды оқу
key-read-score = Есепті оқу
key-read-move = Соңғы жүрісті оқу
key-read-screen = Экранды оқу
key-speech = Дыбыстауды қосу не өшіру
key-hole = { $number }-отаудан жүру

## Teams

teams = Жұптасып ойнау
teams-help = Серіктер өз жағы үшін кезектесіп жүреді.
seat-person = Адам
player-name = Ойыншының есімі
player-number = { $number }-ойыншы
computer-number = { $number }-компьютер
with-partner = серігі: { $name }
partners = { $first } және { $second }
partners-win = { partners } жеңді

## Places and moves, as parts of sentences. $count is the hole's number.

hole-word =
    { $piece ->
        [puck] шеңбер
       *[other] отау
    }
whose =
    { $who ->
        [you] сіздің
       *[other] { $name }
    }
owned-hole =
    { whose } { $who ->
        [you]
            { $piece ->
                [puck] { $count }-шеңберіңіз
               *[other] { $count }-отауыңыз
            }
       *[other] жағындағы { $count }-{ hole-word }
    }
# Every game's store is a қазан, but a message takes the same arguments in each language.
with-safari = { $text }, сафаримен
owned-store =
    { whose } { $piece ->
       *[other] қазан
    }{ $who ->
        [you] ыңыз
       *[other] ы
    }
a-move =
    { $count }-{ hole-word }{ $way ->
        [clockwise] , сағат тілімен
        [anticlockwise] , сағат тіліне қарсы
       *[none] {""}
    }

## The board, read out. A row's name is followed by a colon and its counts.

owned-row =
    { $who ->
        [you] Сіздің қатарыңыз
       *[other] { $name } қатары
    }
owned-outer-row =
    { $who ->
        [you] Сыртқы қатарыңыз, бірден төртке дейін
       *[other] { $name } жағындағы сыртқы қатар, бірден төртке дейін
    }
owned-inner-row = Ішкі қатар, бестен сегізге дейін
owned-long-outer-row =
    { $who ->
        [you] Сыртқы қатарыңыз, бірден сегізге дейін
       *[other] { $name } жағындағы сыртқы қатар, бірден сегізге дейін
    }
owned-long-inner-row = Ішкі қатар, тоғыздан он алтыға дейін
said-in-hand = Қорда: { $count }
is-burnt = күйген
is-house = үйде { $text }
is-takasia = такасияда { $text }
is-empty = бос
is-hidden = жасырын
is-tuzdyq =
    { whose } { $who ->
        [you] тұздығыңыз
       *[other] тұздығы
    }
is-claimed =
    { $who ->
        [you] сіз иеленген
       *[other] { $name } иеленген
    }
is-unplayed = { $text } (әлі жүрілмеген)
is-chosen = Таңдалған
is-unavailable = Қолжетімсіз
has-variations = Нұсқалары бар
said-group = Топ: { $text }
said-score = Есеп: { $text }
said-clocks = Сағат: { $text }
said-value = Баға: { $text }
said-picked = Таңдалды: { $text }
said-hint = Кеңес: { $text }
said-marked = Белгіленген: { $text }
said-turn =
    { $who ->
        [you] Сіз жүресіз
       *[other] { $name } жүреді
    }

## A move, narrated. $move is `a-move`, and $place is `owned-hole` or `owned-store`.

said-played =
    { $who ->
        [you] Сіз жүрдіңіз: { $move }
       *[other] { $name } жүрді: { $move }
    }
said-sown = { said-played }, қолда { pieces }
said-lap = Одан кейін { $place }, қолда { pieces }
said-more-laps = Одан кейін тағы { $count } рет таратылды
# A count of 0 is one that is not told.
said-landing =
    { $count ->
        [0] Соңғысы түскен жер: { $place }
       *[other] Соңғысы түскен жер: { $place }, онда { $count } болды
    }
said-tolls =
    { $piece ->
        [ball] Тұздықтан
       *[other] Иеленген отаулардан
    } { $place } { pieces } алды
said-capture = Ұтыс: { $place }. { took }
said-claimed = Бұл — { $place }

## What a move would do

would-land =
    { $count ->
        [0] Соңғысы түсетін жер: { $place }
       *[other] Соңғысы түсетін жер: { $place }, онда { $count } болады
    }
would-take = { pieces } ұтады
would-go-on = Эстафета сол жерден жалғасады
would-claim = Отауды иеленеді
would-move-again = Тағы бір жүріс береді
