### Otau in Russian: the access settings, the keys, teams, and all that is said to a screen reader. The text is
### model-written, and not yet checked by native speakers.
###
### $who, $name, $count and $piece are as in the main file. $name, $place and $move stand where they need no case and
### no gender.

## The access settings

access = Доступность
access-seeing = Зрение
access-pressing = Управление
access-hearing = Чтение с экрана и речь
board-view = Доска
view-table = 3D-стол
view-flat = Плоская, контрастная
motion-system = Авто
switches = Сканирование
switches-one = Одна кнопка
switches-two = Две кнопки
scan-pace = Время на каждый шаг
click-is-switch = Любой щелчок или касание — кнопка
switch-help = Кнопкой служит клавиша «{ $key }». Если кнопок две, она двигает рамку, а Enter нажимает.
trial-question = Так вам удобно?
trial-detail = Чтобы оставить, нажмите «{ trial-keep }» новым способом. Если не выходит, просто подождите: вернётся прежний.
trial-undo = Вернуть
trial-keep = Оставить
trial-left = Прежний способ вернётся через { $count } с.
dwell = Нажимать задержкой указателя
dwell-time = Время задержки
seconds = { $whole },{ $tenths } с
confirm-moves = Подтверждать каждый ход
debounce = Пропускать быстрое повторное нажатие
scroll-buttons = Кнопки прокрутки
narration = Описывать ходы
narration-brief = Кратко
narration-full = Подробно
speech = Озвучивать в браузере
tilt = Угол обзора
zoom = Масштаб

yes = Да
no = Нет
switch-question = Играть одной кнопкой?
switch-detail = Светлая рамка движется сама. Нажмите свою кнопку, когда рамка будет на «Да».
dwell-question = Нажимать задержкой указателя?
dwell-detail = Для управления головой или взглядом. Держите указатель на «Да», пока кольцо не замкнётся.

scroll-up = Листать вверх
scroll-down = Листать вниз
confirm-move = Сделать ход
confirm-prompt = Сделать этот ход? Выберите галочку или крестик.
other-pad = Сейчас ход с другого геймпада.

## Spelling from letters on screen

alphabet = абвгдеёжзийклмнопрстуфхцчшщъыьэюя
capital = Аа
space = Пробел
erase = Стереть

## Keys

keys = Клавиши и геймпад
keys-help = Выберите строку, чтобы сменить клавишу. Tab всегда ведёт дальше, Enter нажимает, а Esc возвращает назад или открывает меню. Ctrl+V открывает скопированную партию.
bind-detail = Нажмите новую клавишу. Сейчас это «{ $key }».
reset-keys = Сбросить клавиши
gamepad = Геймпад
gamepad-help =
    Крестовина или левый стик двигают рамку, а бамперы перебирают всё по порядку. Курки листают.
    Нижняя кнопка нажимает, а правая или Start возвращает назад или открывает меню.
    Левая кнопка отменяет ход, верхняя даёт совет, а Select озвучивает экран через программу чтения с экрана.
    Если геймпадов два, каждый закрепляется за игроком, за которого сделал первый ход.
cap-space = Пробел
cap-arrowleft = Влево
cap-arrowright = Вправо
cap-arrowup = Вверх
cap-arrowdown = Вниз
key-switch = Нажать, или кнопка сканирования
key-second-switch = Вторая кнопка сканирования
key-left = Влево или на ход назад
key-right = Вправо или на ход вперёд
key-up = Вверх
key-down = Вниз
key-page-up = { scroll-up }
key-page-down = { scroll-down }
key-undo = { undo }
key-redo = { redo }
key-hint = { hint }
key-moves = { moves }
key-rules = { rules }
key-keys = Этот список
key-flip = { flip }
key-first = В начало
key-last = В конец
key-comment = { comment }
key-read-cup = Прочитать лунку
key-read-own-row = Прочитать свой ряд
key-read-other-row = Прочитать чужой ряд
key-read-score = Прочитать счёт
key-read-move = Прочитать последний ход
key-read-screen = Прочитать экран
key-speech = Включить или выключить речь
key-hole = Ход из лунки { $number }

## Teams

teams = Двое на двое
teams-help = Напарники ходят за свою сторону по очереди.
seat-person = Человек
player-name = Имя игрока
player-number = Игрок { $number }
computer-number = Компьютер { $number }
with-partner = напарник: { $name }
partners = { $first } и { $second }
partners-win = Побеждают { partners }

## Places and moves, as parts of sentences, in the nominative. $count is the hole's number.

hole-word =
    { $piece ->
        [puck] круг
       *[other] лунка
    }
# «Ваш» goes before a masculine noun, and «игрока …» after any noun.
whose =
    { $who ->
        [you] ваш
       *[other] игрока { $name }
    }
owned-hole =
    { $who ->
        [you]
            { $piece ->
                [puck] ваш
               *[other] ваша
            } { hole-word } { $count }
       *[other] { hole-word } { $count } у { whose }
    }
with-safari = { $text }, с сафари
owned-store =
    { $who ->
        [you]
            { whose } { $piece ->
                [ball] казан
               *[other] амбар
            }
       *[other]
            { $piece ->
                [ball] казан
               *[other] амбар
            } { whose }
    }
a-move =
    { hole-word } { $count }{ $way ->
        [clockwise] {" "}по часовой стрелке
        [anticlockwise] {" "}против часовой стрелки
       *[none] {""}
    }

## The board, read out. A row's name is followed by a colon and its counts.

owned-row =
    { $who ->
        [you] Ваш ряд
       *[other] Ряд игрока { $name }
    }
owned-outer-row =
    { $who ->
        [you] Ваш внешний ряд, с первого по четвёртый
       *[other] Внешний ряд игрока { $name }, с первого по четвёртый
    }
owned-inner-row = Внутренний ряд, с пятого по восьмой
owned-long-outer-row =
    { $who ->
        [you] Ваш внешний ряд, с первой по восьмую
       *[other] Внешний ряд игрока { $name }, с первой по восьмую
    }
owned-long-inner-row = Внутренний ряд, с девятой по шестнадцатую
said-in-hand = В запасе: { $count }
is-burnt = сгорела
is-house = { $text } в доме
is-takasia = { $text } под такасией
is-empty = пусто
is-hidden = скрыто
is-tuzdyq =
    { $who ->
        [you] { whose } туздык
       *[other] туздык { whose }
    }
is-claimed =
    { $who ->
        [you] захвачена вами
       *[other] захвачена игроком { $name }
    }
is-unplayed = { $text } (ещё не сыграна)
is-chosen = Выбрано
is-unavailable = Недоступно
has-variations = Есть варианты
said-group = Группа: { $text }
said-score = Счёт: { $text }
said-clocks = Часы: { $text }
said-value = Оценка: { $text }
said-picked = Выбрано: { $text }
said-hint = Совет: { $text }
said-marked = Отмечено: { $text }
said-turn =
    { $who ->
        [you] Ваш ход
       *[other] Ходит { $name }
    }

## A move, narrated. $move is `a-move`, and $place is `owned-hole` or `owned-store`.

said-played =
    { $who ->
        [you] Вы играете: { $move }
       *[other] { $name } играет: { $move }
    }
said-sown = { said-played }, в руке { pieces }
said-lap = Затем { $place }, в руке { pieces }
said-more-laps =
    { $count ->
        [one] Затем ещё { $count } посев
        [few] Затем ещё { $count } посева
       *[many] Затем ещё { $count } посевов
    }
# A count of 0 is one that is not told.
said-landing =
    { $count ->
        [0] Конец хода: { $place }
       *[other] Конец хода: { $place }, там стало { $count }
    }
said-tolls =
    { $piece ->
        [ball] Из туздыка
       *[other] Из захваченных лунок
    } { $place } получает { pieces }
said-capture = Взятие: { $place }. { took }
said-claimed = Это { $place }

## What a move would do

would-land =
    { $count ->
        [0] Конец хода: { $place }
       *[other] Конец хода: { $place }, там станет { $count }
    }
would-take = Взятие: { pieces }
would-go-on = Оттуда эстафета идёт дальше
would-claim = Захват лунки
would-move-again = Даёт ещё один ход
