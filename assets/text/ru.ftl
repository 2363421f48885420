### Otau in Russian. The text is model-written, and not yet checked by native speakers.
###
### en.ftl says which arguments a message gets. $name, $game, $rank, $hole and $move stand where they need no case and
### no gender. `pieces` and `piece-one` are nominative, and `piece-many` is genitive plural.

app-name = Otau
tagline = Двадцать игр с посевом — от степи до саванны

## Buttons

play = Играть
continue = Продолжить
last-game = Последняя партия
new-game = Новая партия
settings = Настройки
quit = Выйти
back = Назад
resume = Продолжить
undo = Отменить
redo = Вернуть
hint = Совет
moves = Ходы
rules = Правила
menu = Меню
offer-draw = Предложить ничью
stop-and-count = К подсчёту
resign = Сдаться
flip = Повернуть доску
copy-link = Копировать ссылку
to-title = Главное меню
rematch = Реванш
another-game = Другая игра
see-board = Доска
see-result = Итог
cancel = Отмена
agree = Согласиться
play-on = Играть дальше
dismiss = Закрыть
less = Меньше
more = Больше
anticlockwise = Сеять против часовой стрелки
clockwise = Сеять по часовой стрелке

## The picker

choose-game = Выберите игру
start-here = Впервые играете? Начните с этих
last-played = Недавние игры
family-steppe = Чётный счёт: игры степи
family-counts = Малые числа: Африка и Суринам
family-stores = Посев в амбар
family-four-rows = Четыре ряда
family-relays = Эстафеты вокруг доски
family-small = Сахара и Анатолия
opponent = Соперник
opponent-computer = Компьютер
opponent-friend = Друг
level = Уровень
level-with-rank = { $level } · { $rank }
level-1 = Новичок
level-2 = 4-й разряд
level-3 = 3-й разряд
level-4 = 2-й разряд
level-5 = 1-й разряд
level-6 = Кандидат в мастера
level-7 = Мастер
level-8 = Международный мастер
side = Ваш ход
side-first = Первый
side-second = Второй

## Settings

on = Вкл.
off = Выкл.
speed = Скорость посева
speed-slow = Низкая
speed-normal = Обычная
speed-fast = Высокая
preview = Показывать конец хода
previews-relays = В эстафете показывать
preview-first-lap = Первую горсть
preview-whole-move = Весь ход
effects-volume = Звуки
ambience-volume = Звуковой фон
music-volume = Музыка
volume =
    { $percent ->
        [0] Выкл.
       *[other] { $percent }%
    }
text-size = Размер текста
quality = Качество графики
quality-auto = Авто
quality-low = Низкое
quality-high = Высокое
two-taps = Ход на сенсорном экране
taps-two = Два касания
taps-one = Одно касание
reduced-motion = Меньше анимации

## At the table

name-you = Вы
name-computer = Компьютер
name-south = Юг
name-north = Север
cup-label = { $name }, лунка { $number }
turn-to-move =
    { $who ->
        [you] Ваш ход
       *[other] Ходит
    }
turn-thinking = Думает…
turn-sowing = Посев…
no-moves = Ходов пока не было.

piece-one =
    { $piece ->
        [ball] камешек
        [pebble] камешек
        [puck] шайба
       *[seed] зерно
    }
piece-many =
    { $piece ->
        [ball] камешков
        [pebble] камешков
        [puck] шайб
       *[seed] зёрен
    }
pieces =
    { $count } { $count ->
        [one] { piece-one }
        [few]
            { $piece ->
                [ball] камешка
                [pebble] камешка
                [puck] шайбы
               *[seed] зерна
            }
       *[many] { piece-many }
    }

first-move-prompt =
    { $piece ->
        [puck] Выберите круг на своей половине мата.
       *[other] Выберите лунку с выделенным числом.
    }
tap-again = Коснитесь ещё раз, чтобы сделать ход.
choose-direction = В какую сторону? Выберите стрелку.
finding-hint = Ищем хороший ход…
hint-shown = Попробуйте подсвеченный ход.
took =
    { $who ->
        [you] Вы берёте
       *[other] { $name } берёт
    } { $piece ->
        [puck]
            { $count ->
                [one] { $count } шайбу
               *[other] { pieces }
            }
       *[other] { pieces }
    }.
made-tuzdyq =
    { $who ->
        [you] Туздык! Каждый камешек, попавший туда, теперь ваш.
       *[other] Туздык! Всё, что туда попадёт, теперь получает { $name }.
    }
claimed-heap =
    { $who ->
        [you] Вы захватили лунку: всё, что в неё попадёт, ваше.
       *[other] { $name } захватывает лунку и всё, что в неё попадёт.
    }
extra-turn =
    { $who ->
        [you] Последнее зерно попало в ваш амбар: ходите ещё раз.
       *[other] Последнее зерно попало в амбар: { $name } ходит ещё раз.
    }
passed =
    { $who ->
        [you] Вам нечем ходить, и вы пропускаете ход.
       *[other] Ходить нечем, и { $name } пропускает ход.
    }
must-feed = Чужой ряд пуст, поэтому ход должен дойти до него.
refused-second-tuzdyq = Три, но не туздык: он у игрока может быть только один.
refused-last-hole = Три, но не туздык: последняя лунка им не бывает.
refused-same-number = Три, но не туздык: такой номер уже у другого туздыка.
refused-grand-slam = Большой шлем: ход, который взял бы все зёрна, не берёт ничего.
refused-first-move = Первый ход партии ничего не берёт.
second-move =
    { $who ->
        [you] Взятие даёт вам ещё один ход.
       *[other] После взятия { $name } ходит ещё раз.
    }
takasia =
    { $who ->
        [you] Такасия! В этот ход вашу запертую лунку поднимать нельзя.
       *[other] Такасия! В этот ход { $name } не может поднять запертую лунку.
    }
refused-house = Горсть кончилась в доме, и ход на этом окончен.
refused-takasia = Горсть кончилась в запертой лунке, и ход на этом окончен.
safari-prompt = Вы дошли до дома. Остановиться или сеять его дальше?
safari-stop = Остановиться в доме
safari-go = Сафари: сеять дом дальше
pie-prompt = Ответьте или возьмите другую сторону.
swap-sides = Поменяться
sides-swapped = Игроки поменялись сторонами по правилу пирога.
not-your-turn = Дождитесь хода соперника.
not-your-row =
    { $who ->
        [you] Это чужая сторона. Выберите ход на своей.
       *[other] Сейчас ходит { $name }, а это другая сторона.
    }
illegal-game-over = Партия окончена. Отмените ход, чтобы играть дальше.
illegal-move = Такого хода нет.
illegal-claimed = Эта лунка теперь принадлежит сопернику.
illegal-empty = Здесь нечего сеять.
illegal-lone =
    { $piece ->
        [ball] Одиночный
        [pebble] Одиночный
        [puck] Одиночная
       *[seed] Одиночное
    } { piece-one } не ходит.
illegal-unplayed-first = Сначала ходят из лунок с точкой: они ещё не сыграны.
illegal-starve = Так соперник остался бы без зёрен.
illegal-burnt = Эта лунка сгорела на весь раунд.
illegal-endless = Эта эстафета никогда не кончится, поэтому она запрещена.
illegal-must-capture = Есть взятие, а брать обязательно.
illegal-inner-row-first = Этот ход нужно начать из внутреннего ряда.
illegal-wrong-kichwa = Зёрна, взятые у края, сеют с этого же края.
illegal-lone-kichwa = Последнюю внутреннюю лунку сеют вдоль внутреннего ряда.
illegal-house-stays = Из дома ходят только со взятием или когда другие внутренние лунки пусты.
illegal-lone-last = Без дома одиночным зерном ходят, лишь когда нет лунки побольше.
illegal-takasia = Эта лунка заперта такасией на этот ход.
link-copied = Ссылка скопирована. Отправьте её, чтобы поделиться.
link-in-address-bar = Чтобы поделиться, скопируйте ссылку из адресной строки.
offer-declined = Соперник предпочитает играть дальше.
propose-repeated = Эта позиция повторилась.
propose-majority = У одного из игроков уже больше половины.
propose-no-capture = Взятий больше быть не может.

## Questions

leave-question = Выйти из партии?
leave-detail = Ваша партия ({ $game }) не окончена. Она сохранится в библиотеке.
linked-question = Партия по ссылке
linked-detail = Если играть дальше здесь, ваша неоконченная партия перейдёт в библиотеку.
linked-decline = К моей партии
linked-accept = Играть здесь
resign-question = Сдаться?
draw-question = Ничья?
draw-detail = { $name } предлагает закончить партию вничью.
count-question = Перейти к подсчёту?
count-detail = { $name } предлагает закончить. Каждый прибавит свой ряд к своему счёту.
resign-detail = Эту партию выиграет соперник.
resign-who = Кто сдаётся, тот проигрывает партию.
side-resigns = Сдаётся { $name }
make-offer = Предложить
draw-offer-detail = Если соперник согласится, партия закончится без победителя.
count-offer-detail = Если соперник согласится, каждый заберёт свой ряд, и партия закончится.
will-be-rated = Результат повлияет на ваш рейтинг.
too-early-to-rate = Партия только началась, поэтому такой результат не повлияет на рейтинг.
unrate-question = Разобрать рейтинговую партию?
unrate-detail = Вы сможете её доиграть, но в рейтинг она уже не пойдёт.
values-withheld = Это позиция из вашей рейтинговой партии, поэтому оценки скрыты.
linked-unrates = Ссылка добавляет ходы к вашей партии. Если играть дальше отсюда, в рейтинг она не пойдёт.
unfiled-question = Запись в библиотеку не удалась
unfiled-detail = Ваша партия ({ $game }) пропала бы, поэтому новая не начата.
unfiled-keep = Оставить прежнюю
unfiled-discard = Удалить её и начать
unwritten-question = Удалить набранный текст?
unwritten-detail = Он не сохранён.
unwritten-keep = Писать дальше
unwritten-discard = Удалить

## The end

result-win =
    { $who ->
        [you] Вы победили!
       *[other] Побеждает { $name }
    }
result-draw = Ничья
ending-majority =
    { $who ->
        [you] Всего в игре { pieces }, и у вас больше половины.
       *[other] Всего в игре { pieces }, и { $name } набирает больше половины.
    }
ending-stuck =
    { $who ->
        [you] Вам нечем ходить, поэтому каждый забирает свой ряд.
       *[other] { $name } не может ходить, поэтому каждый забирает свой ряд.
    }
ending-stuck-loses =
    { $who ->
        [you] У вас нет хода.
       *[other] У игрока { $name } нет хода.
    }
ending-one-seed = Зёрен осталось слишком мало, чтобы играть дальше.
ending-last-four = Последние зёрна уходят вместе с предыдущей четвёркой.
ending-both-stuck = Ходить нечем обоим, поэтому каждый забирает свой ряд.
ending-empty-row =
    { $who ->
        [you] Ваш ряд пуст, поэтому остальное забирает соперник.
       *[other] { $name } остаётся с пустым рядом, и остальное забирает соперник.
    }
ending-empty-row-takes =
    { $who ->
        [you] Ваш ряд пуст, и вы забираете всё, что осталось в чужом.
       *[other] { $name } освобождает свой ряд и забирает всё, что осталось в чужом.
    }
ending-inner-row =
    { $who ->
        [you] Ваш внутренний ряд пуст.
       *[other] { $name } остаётся с пустым внутренним рядом.
    }
ending-repetition = Одна и та же позиция возникла трижды.
ending-repetition-counted = Позиция возникла трижды, поэтому каждый забирает свой ряд.
ending-counted = Игроки решили закончить, и каждый забирает свой ряд.
ending-draw-agreed = Игроки согласились на ничью.
ending-resigned =
    { $who ->
        [you] Вы сдались.
       *[other] { $name } сдаётся.
    }
ending-out-of-time =
    { $who ->
        [you] У вас вышло время.
       *[other] { $name }: время вышло.
    }
ending-out-of-time-drawn = { $name }: время вышло, но с половиной { piece-many } проиграть уже нельзя.
ending-recorded = Такой результат указан в записи.

## Ratings

ratings = Ваши успехи
no-ratings = Здесь появятся ваш рейтинг и побеждённые разряды. Их дают своя игра с компьютером и турнир.
ratings-help = Золотая медаль — за победу над соперником этого разряда. Партия с отменой хода, советом или своими правилами в рейтинг не идёт.
rating-and-record = Рейтинг { $rating } · побед: { $won }, ничьих: { $drawn }, поражений: { $lost }
rating-changed = Ваш рейтинг: { $rating } ({ $change })
not-rated = Без рейтинга: был возврат хода, совет, анализ или ссылка.
not-rated-early = Без рейтинга: партия закончена по согласию слишком рано.
now-unrated = Эта партия больше не рейтинговая.
rating-changed-earlier = Ваш рейтинг: { $rating }. Партия учтена при первом окончании ({ $change }) и второй раз не считается.
challenge = Сыграть: { $rank }

## Clocks, names and house rules

terms = Часы и имена
clock = Часы, в минутах
no-clock = Без часов
time-control =
    { $increment ->
        [0] { $minutes } мин
       *[other] { $minutes } мин + { $increment } с
    }
clock-off = Нет
clock-blitz = 5 + 2
clock-rapid = 20
clock-long = 60
clock-custom = Другое
minutes = Минут каждому
increment = Добавка за ход, секунд
clock-help = Часы идут после первого хода. Они стоят, пока показывается ход или открыто меню.
seats = Игроки сидят
side-by-side = Рядом
face-to-face = Напротив
first-name = Ваше имя
second-name = Имя друга
series = Серия: { $near } { $score } { $far }
round-of-match = Раунд { $number }. По раундам: { $near } { $score } { $far }
set-of-match = Сет { $number } из { $all }: { $near } { $score } { $far }
next-round = Следующий раунд
next-set = Следующий сет
match-won =
    { $who ->
        [you] Вы выиграли матч.
       *[other] Матч выигрывает { $name }.
    }
match-drawn = Матч закончился вничью.
house-rules-of = Свои правила: { $game }
holes = Лунок у каждого
seeds = В каждой лунке вначале
tuzdyq = Туздык
empty-capture = Пустое взятие
empty-capture-help = Одиночное последнее зерно берётся, даже если напротив пусто.
grand-slam = Большой шлем
slam-nothing = Не берёт
slam-barred = Нельзя
slam-forced = Если нет иного
slam-captures = Берёт
slam-forfeits = Штраф
slam-nothing-help = Ход, который взял бы все зёрна соперника, не берёт ничего.
slam-barred-help = Ход, который взял бы все зёрна соперника, запрещён.
slam-forced-help = Взять все зёрна соперника можно, только если это делает любой ход.
slam-captures-help = Можно взять все зёрна соперника и после этого забрать свой ряд.
slam-forfeits-help = Можно взять все зёрна соперника, но тогда ему достаётся остаток вашего ряда.
in-rounds = Матч
rounds-help = В матче после каждого раунда ряд наполняют из своего амбара. Лунка, на которую не хватило, сгорает, и её пропускают. Кто не наполнил ни одной, проиграл.
sets-help = Пять сетов, которые начинают по очереди. Победа даёт 1, ничья — ½.
pie = Правило пирога
pie-help = Здесь преимущество у первого игрока. Поэтому после его первой очереди второй может не отвечать, а взять его сторону. Партия идёт без рейтинга.
hidden-counts = Скрытые числа
hidden-counts-help = По традиции чужой ряд пересчитывать нельзя, поэтому его числа скрыты.
shuffled = Случайное начало
shuffled-help = Фишки раскладываются случайно, одинаково для обеих сторон.
party = Игра по жребию
party-help = Круг для каждого хода определяет жребий, а вы выбираете только направление.
lot-drawn = Жребий пал на этот круг. В какую сторону?
not-drawn = Ваш круг определил жребий. Выберите стрелку.

## The library

library = Библиотека
library-empty = Здесь хранятся сыгранные партии. Можно также перетащить в окно запись, чтобы просмотреть и разобрать её.
library-empty-no-drop = Здесь хранятся сыгранные партии. Можно также открыть запись, чтобы просмотреть и разобрать её.
open-file = Открыть файл
paste = Вставить
type-moves = Ввести ходы
type-moves-title = Ходы или позиция
set-up = Задать позицию
search = Поиск
search-title = Имя, игра, турнир, дата или результат
clear-search = Показать все
games-found =
    { $state ->
        [loading] Пока{" "}
       *[all] {""}
    }{ $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }{ $state ->
        [loading] …
       *[all] {""}
    }
move-count =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
page = Страница
page-of = { $page } из { $pages }
pasted-games = Вставленные партии
files = Файлов: { $count }
export = Экспорт
export-auale = Экспорт для Aualé
export-all = Экспорт этих партий
add-all = Добавить эти партии в библиотеку
added = Добавлено партий в библиотеку: { $count }
added-some = { added }. Уже были: { $known }
copy-moves = Копировать ходы
copy-position = Копировать позицию
copied = Скопировано
saved-as = Сохранено: { $detail }
keep = Сохранить в библиотеке
kept = Сохранено в библиотеке
delete = Удалить
delete-game = Удалить: { $game }
discard-question = Удалить эту партию?
discard-detail = Партия «{ $game }» будет удалена навсегда.
accept = Готово
accept-help = Ctrl+Enter — принять, Esc — отменить.

## The analysis board

analyse = Анализ
analysis = Анализ
leave-study = Выйти из анализа
this-position = Эта позиция
this-game = Эта партия
the-table = Стол
to-start = Начало
step-back = Назад
step-on = Вперёд
to-end = Конец
comment = Комментарий
main-line = Главный вариант
promote = Сделать вариант главным
prune = Удалить отсюда
prune-question = Удалить эти ходы?
prune-detail = Ход { $move } и все следующие будут удалены навсегда.
play-on-here = Играть отсюда
show-values = Показать оценки
hide-values = Скрыть оценки
best-line = Лучшее: { $line } ({ $value })
value-win = В{ $plies }
value-loss = П{ $plies }
hole-of-side =
    { $side ->
        [south] Лунка { $number } Юга
       *[north] Лунка { $number } Севера
    }
store-south = Счёт Юга
store-north = Счёт Севера

edit-position = Изменить позицию
details = Имена и результат
detail-south = Игрок за Юг
detail-north = Игрок за Север
detail-event = Турнир
detail-date = Дата
detail-result = Результат
not-given = Не указано
no-result = Нет
result-is-played = Партия закончилась на доске, поэтому её результат изменить нельзя.
date-unread = Запишите дату числами, с полным годом: 21.03.2026 или 2026-03-21.
date-impossible = Такого дня в календаре нет.
date-ambiguous = Неясно, какое из чисел — месяц. Начните с года: 2026-03-21.
you-play = Вы играете за
editor-help = Выберите лунку. Взятое из одной можно положить в другую.
still-to-place = Ещё не разложено: { pieces }.
position-finished = В этой позиции партия уже окончена.
clear = Очистить
reset = Сбросить
empty-cup = Пусто
five-more = Ещё пять
all-the-rest = Остаток
claimed = Захвачена
unplayed = Ещё не сыграна
burnt = Сгорела
side-to-move = Ходит
game = Игра

## Faults in files, records and positions

did-not-work = Не получилось
cannot-be-read = Не удаётся прочитать
correct = Исправить текст
read-as = Прочитать как «{ $game }»
host-unreadable = Не удаётся открыть файл. { $detail }
host-too-large = Файл больше 64 МиБ.
host-not-pasted = Не удалось взять текст из буфера обмена. Сначала скопируйте партию или вставьте её в окне «{ type-moves }».
host-not-copied = Браузер не разрешил копирование. Нажмите «{ export }».
host-not-exported = Не удаётся записать файл. { $detail }
host-no-dialog = В этой системе нет окна выбора файлов. Установите zenity или xdg-desktop-portal либо перетащите файл в окно.
host-no-dialog-or-drop = В этой системе нет окна выбора файлов. Установите zenity или xdg-desktop-portal либо скопируйте текст файла и вставьте его.
files-of-records = Записи партий
files-of-backups = Резервные копии Otau
files-of-any-kind = Все файлы
on-line = Строка { $line }. { $text }
warning-played-on = Партия окончилась до хода «{ $text }», поэтому он и следующие ходы пропущены.
warning-numbering = Вместо номера хода { $expected } стоит { $found }: возможно, часть ходов пропущена.
warning-commented-out = С точки с запятой начинается комментарий, поэтому «{ $text }» не считается ходами.
warning-two-results = У партии указаны два разных результата. Взят тот, что стоит сразу после ходов.
warning-hole-numbers = Принято, что лунки Севера нумеруются с { $number }, после амбара Юга, но счёт мог идти и с числа на единицу меньше.
warning-mended = Описка здесь прочитана как { $text }.
mends-offer =
    Вся партия сходится при { $count ->
        [1] таком исправлении
       *[other] одном из этих исправлений
    }:
mend-replace = { $move } вместо «{ $text }»
mend-insert = Вставить { $move }
fault-no-game = Здесь нет партии. Ходы выглядят так: «1. 76 98» или «1. C f».
fault-not-text = Это документ, а не простой текст. Сохраните его как текст или CSV либо скопируйте и вставьте ходы.
fault-binary = Это не запись партии, а картинка или другой нетекстовый файл.
fault-which-game = Эта позиция подходит нескольким играм: { $games }. Укажите нужную.
fault-tag = Тег записывается так: [Имя "значение"].
fault-unclosed = Для «{ $text }» нет закрывающего знака.
fault-misplaced = «{ $text }» здесь не на месте.
fault-too-deep = У вариантов больше 256 уровней вложенности.
fault-move = Ход «{ $text }» не подходит.
fault-unreadable = Ход здесь выглядит так: { $move }.
fault-wrong-side =
    { $side ->
        [south] Сейчас ход Юга, а его лунки пишутся заглавными буквами.
       *[north] Сейчас ход Севера, а его лунки пишутся строчными буквами.
    }
fault-landing = Он кончается в другом месте и записывается как { $move }.
fault-no-tuzdyq = Он не даёт туздыка и записывается как { $move }.
fault-total = После него счёт игрока — { $count }, поэтому он записывается как { $move }.
fault-gain = Он берёт { $count } и записывается как { $move }.
fault-unknown-game = В Otau нет игры «{ $text }».
fault-house-rule = Правило «{ $text }» неизвестно, повторяется или не подходит к этой игре.
fault-board-size = На доске должно быть от 2 до 12 непустых лунок с каждой стороны и не больше 250 зёрен.
position-shape = Позиция записывается так: 4,4,4,4,4,4/4,4,4,4,4,4 0-0 S.
position-count = «{ $text }» — не количество.
position-side = Очередь хода обозначают S или N, а не «{ $text }».
position-row =
    В ряду { $side ->
        [south] Юга
       *[north] Севера
    } { $found } { $found ->
        [one] лунка
        [few] лунки
       *[many] лунок
    }, а в этой игре их { $expected }.
position-total = Всего в позиции { $found }, а в этой игре должно быть { $expected }.
position-too-few = { position-total } Всё выигранное нужно указать в амбарах.
position-stores-missing = Не указан счёт. Вне доски осталось { $count }: напишите, сколько у Юга, сколько у Севера и чей ход: 1,0,0,0,2,0/3,2,3,0,0,0 20-17 N.
position-no-marks = { $hole }: такой пометки в этой игре нет.
position-last-hole = { $hole }: последняя лунка ряда не может быть туздыком.
position-unplayed = { $hole }: в несыгранной лунке не может быть меньше, чем вначале.
position-two-tuzdyqs =
    В ряду { $side ->
        [south] Юга
       *[north] Севера
    } больше одного туздыка.
position-same-number = Оба туздыка не могут иметь номер { $number }.
position-house = { $hole } не может быть домом: им бывает только непустая лунка 12.
position-takasia = { $hole } не может быть под такасией: так бывает лишь с одной непустой внутренней лункой того, чей ход.
position-all-burnt = У каждой стороны должна быть несгоревшая лунка.
position-second-move = Плюс означает второй ход, а он бывает только в али гули мане.
position-no-stores = В этой игре нет амбаров, поэтому счёт должен быть 0-0.
position-inner-rows = Хотя бы один внутренний ряд должен быть непустым.

## Lessons and puzzles

learn = Обучение
more-lessons = Другие уроки
lesson = Урок
lesson-offer = { $game }: играете впервые?
lesson-offer-detail = Научитесь прямо за доской, ход за ходом. Это займёт несколько минут.
lesson-relative = Этот урок показывает отличия от игры «{ $game }».
take-lesson = Пройти урок
resume-lesson = Продолжить с шага { $step }
lesson-steps-done = Пройдено шагов: { $done } из { $all }
skip-lesson = Сразу играть
step-of = Шаг { $step } из { $steps }
lesson-finished = Урок окончен. Можно играть.
lesson-skipped = Это был последний шаг. Пропущенные ждут в разделе «{ learn }».
lesson-steps =
    { $count ->
        [one] Урок из { $count } шага
       *[other] Урок из { $count } шагов
    }
done = Готово
leave = Выйти
try-again = Ещё раз
skip-step = Пропустить
about = Об этой игре
about-game = Об игре «{ $game }»
diagram-before = До
diagram-after = После
puzzles = Задачи
daily-puzzle = Задача дня
puzzle-number = Задача { $number }
puzzle-kind = { $theme } · сложность { $difficulty } из 5
puzzles-solved = Решено: { $solved } из { $all }
puzzle-wrong = Так цели не достичь. Есть ход лучше.
puzzle-go-on = Пока верно. Продолжайте.
puzzle-solved = Решено!
next-puzzle = Ещё задача
puzzle-rating = Рейтинг в задачах: { $rating }
find-puzzles = Найти задачи
mined-puzzles = Найденные задачи
mining-count = Задач: { $count } · просмотрено партий: { $searched } из { $all }
mining-none = В этих партиях нет позиций с единственным ясным решением.
mining-full = Список заполнен. Чтобы найти другие задачи, сначала сузьте поиск партий.
mining-missed = Упущено: сыграно { $move }
mining-found = Найдено в партии: { $move }
compose = Составить задачу
compose-detail = Выберите ответ, проверьте задачу и скопируйте ссылку. Чтобы задать свой ответ, сыграйте его на доске и вернитесь назад.
compose-answer = Ответ: { $moves }
compose-proved = Доказано при любой защите
compose-engine = Выбор движка
compose-line = Ходы, которые идут дальше

## The opening explorer

explorer = База дебютов
close-explorer = Закрыть
explorer-none = Ни одна партия не продолжалась из этой позиции.
explorer-results = Полосы слева направо: победы Юга, ничьи, победы Севера.
explorer-book = Справа — перевес ходящего по дебютной книге Otau.
explorer-said = Побед Юга: { $south }, ничьих: { $draws }, побед Севера: { $north }
explorer-said-book = Оценка по книге: { $value }
explorer-among = Откуда партии
explorer-file = Открытый файл
explorer-player = Партии одного игрока
explorer-side = За какую сторону
explorer-either = Любая
find-game = Найти игру по любому названию
only-a-relative = Такой игры в Otau нет. Эта — её близкая родственница, но правила другие.
no-such-game = Игры с таким названием нет.
hole-names = Казахские названия лунок
language = Language · Тіл · Язык
language-system = Авто

## Notices

notice-not-saved = Не удаётся сохранить партию и настройки, но играть можно. { $detail }
notice-not-recorded = Не удаётся записать партию в файл, но играть можно. { $detail }
notice-not-loaded = Часть сохранённых данных не читается. Они оставлены как есть, и поверх них ничего не сохраняется. { $detail }
notice-damaged = Часть сохранённых данных повреждена. Они оставлены под именем { $detail }
notice-link-incomplete = Ссылка повреждена: не хватает её части. Попросите прислать её снова.
notice-link-game = Ссылка повреждена: такой игры в Otau нет.
notice-link-position = Ссылка повреждена: её начальная позиция невозможна.
notice-link-move = Ссылка повреждена: ход № { $number } в ней невозможен.
notice-analysis-failed = Не удалось запустить расчёт ходов, поэтому анализа нет.
notice-engine-failed = Не удалось запустить расчёт ходов, поэтому компьютер играет слабо.
notice-newer = Данные «{ $detail }» сохранены более новой версией Otau, поэтому эта их не трогает и ничего не пишет на их место. Перезагрузите или обновите игру.
notice-backup-damaged = Часть копии повреждена и пропущена.
notice-backup-newer = Часть копии сделана в более новой версии Otau и пропущена.
notice-original-kept = В этот файл теперь идёт запись партии. Прежний сохранён как { $detail }
storage-full = Хранилище браузера заполнено.
storage-refused = Браузер не разрешает этому сайту ничего хранить.
overtaken = Вы продолжили игру в другом окне. Вот нынешняя позиция.

## Backups

back-up = Сохранить копию всего
restore = Восстановить
backup-help = В одном файле библиотека, успехи в уроках, рейтинги и настройки. Его можно восстановить в любом браузере и на любом компьютере.
restore-question = Восстановить из этой копии?
restore-detail = Копия от { $date }, партий в библиотеке: { $count }. Её партии, успехи и рейтинговые результаты добавятся к вашим. Ничего не удаляется.
restored = Восстановлено. Новых партий в библиотеке: { $count }
backup-not-one = Это не копия из Otau. Копии называются так: otau-backup-2026-12-27.json.
backup-damaged = Копия оборвана или повреждена, поэтому ничего не восстановлено.
backup-newer = Копия сделана в более новой версии Otau. Обновите игру и повторите.

## Rules

rules-sowing = Посев
rules-taking = Взятие
rules-winning = Победа
rules-house = Дом
rules-takasia = Такасия
rules-repetition = Собственное правило Otau: когда позиция возникает в третий раз, партия кончается.
sowing-plain = Возьмите все зёрна из своей лунки и разложите по одному против часовой стрелки.
sowing-first-stays = Возьмите всё из своей лунки. Одну штуку верните на место, а остальные разложите по одной против часовой стрелки.
lone-moves-on = Единственная просто переходит в следующую лунку.
sowing-relay = Если последнее зерно легло к другим, в любом ряду, возьмите их все и сейте дальше. Пустая лунка заканчивает ход.
sowing-endless = Ход, который никогда не кончится, запрещён.
sowing-feed = Если чужой ряд пуст, ваш ход должен оставить в нём зерно.
winning-stuck = Когда у игрока нет допустимого хода, каждый забирает свой ряд, и побеждает набравший больше.
source-differ = В подробностях источники расходятся.
winning-majority = Побеждает тот, кто первым наберёт { $majority }. Если игроку в его ход нечего сеять, каждый забирает свой ряд, и побеждает набравший больше.
winning-passing = Игрок, которому нечем ходить, пропускает ход. Когда ходить нечем обоим, каждый забирает свой ряд, и побеждает набравший больше.
taking-steppe =
    Если последний камешек даёт в чужой лунке чётное число, все камешки из неё идут в ваш казан — дальний жёлоб.{ $tuzdyq ->
        [on] {" "}Если получается ровно три, вы берёте их, а лунка становится вашим туздыком: каждый попавший в неё камешек ваш. Туздык у игрока только один; он не может быть в последней лунке или иметь тот же номер, что у соперника.
       *[off] {""}
    }
taking-twos-and-threes = Если последнее зерно даёт в чужой лунке 2 или 3, возьмите их и продолжайте брать назад по этому ряду, пока в лунках по 2 или 3.
taking-facing = Последнее зерно в вашем амбаре даёт ещё один ход. Если оно попало в вашу пустую лунку, вы берёте его и зёрна напротив.
source-filled = В источниках есть пробелы: ход одиночным камешком и конец партии взяты из тогызкумалака.

togyzqumalaq-name = Тогызкумалак
togyzqumalaq-own-name = Тоғызқұмалақ
togyzqumalaq-home = Центральная Азия
togyzqumalaq-how = Чётное число — берёте камешки, три — лунку навсегда.
togyzqumalaq-length = 20–40 мин
togyzqumalaq-sowing = { sowing-first-stays } { lone-moves-on }
togyzqumalaq-taking = { taking-steppe }
togyzqumalaq-winning = { winning-majority }
togyzqumalaq-source = Это турнирные правила.

bestemshe-name = Бестемше
bestemshe-own-name = Бестемше
bestemshe-home = Казахстан
bestemshe-how = Младший брат тогызкумалака: пять лунок, чётные взятия.
bestemshe-length = 5–10 мин
bestemshe-sowing = { togyzqumalaq-sowing }
bestemshe-taking = { taking-steppe }
bestemshe-winning = { winning-majority }
bestemshe-source = По этим правилам играют на практике. В некоторых описаниях туздык сохраняется.

kozdatu-name = Коздату
kozdatu-own-name = Коздату
kozdatu-home = Казахстан
kozdatu-how = Семь лунок по семь камешков и охота за чётными числами.
kozdatu-length = 10–20 мин
kozdatu-sowing = { togyzqumalaq-sowing }
kozdatu-taking = { taking-steppe }
kozdatu-winning = { winning-majority }
kozdatu-source = Эти правила известны по единственному источнику.

ayo-name = Айо
ayo-own-name = Ayò
ayo-home = Нигерия
ayo-how = Берите двойки и тройки цепочками, но не морите соперника голодом.
ayo-length = 10–15 мин
ayo-sowing = { sowing-plain } На полном круге засевается и исходная лунка.
ayo-taking = { taking-twos-and-threes } Если это возможно, вы обязаны оставить сопернику хотя бы одно зерно.
ayo-winning = Когда у игрока в его ход нет зёрен или оба решают закончить, каждый забирает свой ряд, и побеждает набравший больше.
ayo-source = Это правила из скаутского пособия 1985 года. Словом «айо» называют и другие игры йоруба.

oware-name = Овари
oware-own-name = Oware
oware-home = Гана и Карибы
oware-how = Двойки и тройки по турнирным правилам абапа. Игра до 25.
oware-length = 10–20 мин
oware-sowing = { sowing-plain } На полном круге исходная лунка пропускается. Если чужой ряд пуст, ваш ход должен дойти до него.
oware-taking = { taking-twos-and-threes } { $grand-slam }
oware-winning = Побеждает тот, кто первым наберёт { $majority }. Если у игрока нет разрешённого хода, каждый забирает свой ряд, и побеждает набравший больше.
oware-source = Это турнирные правила абапа.

yamichki-name = Ямички
yamichki-own-name = Ямички
yamichki-home = Болгария
yamichki-how = Ведите шайбы по кольцу и очистите чужой внутренний ряд.
yamichki-length = 2–5 мин
yamichki-sowing = Выберите один из восьми своих кругов и направление и оставляйте по одной шайбе в каждом круге своего кольца. Если последняя попала к другим шайбам, соберите их все и продолжайте. Ход кончается в пустом круге.
yamichki-taking = Когда вы продолжаете ход из внутреннего круга, шайбы из круга напротив присоединяются к вашим.
yamichki-winning = Чтобы победить, очистите чужой внутренний ряд. Если в конце вашего хода пуст ваш собственный, вы проиграли.
yamichki-source = Эти правила известны по одному источнику. Дополнено: выбрать можно любой круг, одиночные шайбы ходят, победа засчитывается и посреди хода, а опустошивший свой внутренний ряд проигрывает.

adji-boto-name = Аджи-бото
adji-boto-own-name = Adji-boto
adji-boto-home = Суринам
adji-boto-how = Берите единицы, тройки и пятёрки сразу за последним зерном.
adji-boto-length = 10–20 мин
adji-boto-sowing = { sowing-first-stays } Одиночное зерно не ходит. Сначала нужно ходить из ещё не сыгранных лунок, отмеченных точкой.
adji-boto-taking = Если в лунке за вашим последним зерном 1, 3 или 5, возьмите их и продолжайте брать вперёд по любому ряду, пока в лунках по 1, 3 или 5. Первый ход партии ничего не берёт.
adji-boto-winning = { winning-passing }
adji-boto-source = О конце партии источники расходятся: по одному из них игрок, которому нечем ходить, проигрывает.

tihbat-name = Тихбат
tihbat-own-name = Tihbat
tihbat-home = Марокко
tihbat-how = Всего по две лунки. Берите 2, 4, 6 или 8 в любом ряду.
tihbat-length = 2–5 мин
tihbat-sowing = { togyzqumalaq-sowing }
tihbat-taking = Если последний камешек даёт 2, 4, 6 или 8 в лунке любого ряда, возьмите их.
tihbat-winning = { winning-majority }
tihbat-source = { source-filled }

um-dyar-name = Ум-дьяр
um-dyar-own-name = Um dyar
um-dyar-home = Западная Сахара, Мавритания
um-dyar-how = Небольшие чётные кучки — ваши, в любом ряду.
um-dyar-length = 10–20 мин
um-dyar-sowing = { togyzqumalaq-sowing }
um-dyar-taking = Если последний камешек даёт в лунке любого ряда чётное число не больше { $seeds }, возьмите из неё всё.
um-dyar-winning = { winning-majority }
um-dyar-source = { source-filled }

zacoc-name = Закок
zacoc-own-name = Hefari
zacoc-home = Марокко
zacoc-how = По три лунки, и взять можно любую чётную кучку.
zacoc-length = 3–5 мин
zacoc-sowing = { togyzqumalaq-sowing }
zacoc-taking = Если последний камешек даёт в лунке любого ряда чётное число, возьмите из неё всё.
zacoc-winning = { winning-majority }
zacoc-source = Это реконструкция. Описания доски не сохранилось, поэтому она взята у модиара, ближайшей родственной игры. Ход одиночным камешком и конец партии взяты из тогызкумалака.

pic-name = Пич
pic-own-name = Piç
pic-home = Турция
pic-how = Сделайте три в чужой кучке, и она станет работать на вас.
pic-length = 5–10 мин
pic-sowing = { sowing-first-stays } Одиночный камешек не ходит.
pic-taking = Если последний камешек даёт в чужой лунке ровно три, вы берёте их и захватываете лунку: каждый попавший в неё камешек ваш. Захватить можно сколько угодно лунок.
pic-winning = { winning-passing }
pic-source = Это вариант для двоих; по традиции игроков может быть до пяти. Один источник разрешает ходить одиночным камешком.

kalah-name = Калах
kalah-own-name = Kalah
kalah-home = Весь мир
kalah-how = Та самая «Манкала». Закончите в амбаре — и ходите снова.
kalah-length = 5–10 мин
kalah-sowing = { sowing-plain } Свой амбар засевайте, а чужой пропускайте.
kalah-taking =
    { taking-facing }{ $empty-capture ->
        [on] {" "}Оно берётся, даже если напротив пусто.
       *[off] {" "}Если напротив пусто, оно остаётся на месте.
    }
kalah-winning = Когда один из рядов пуст, каждый забирает свой ряд, и побеждает набравший больше.
kalah-source = Это обычные правила магазинных наборов.

mangala-name = Мангала
mangala-own-name = Mangala
mangala-home = Турция
mangala-how = Повторные ходы, чётные взятия и гонка за пустой ряд.
mangala-length = 5–10 мин
mangala-sowing = { togyzqumalaq-sowing } Свой амбар засевайте, а чужой пропускайте.
mangala-taking = { taking-facing } Если оно даёт в чужой лунке чётное число, возьмите из неё всё.
mangala-winning = Тот, чей ряд опустеет первым, забирает всё, что осталось в чужом. Побеждает набравший больше.
mangala-source = Это современные турецкие правила. Турнирный матч состоит из пяти сетов.

avalanche-name = Лавина
avalanche-own-name = Avalanche
avalanche-home = Телефоны всего мира
avalanche-how = Эстафета за эстафетой. Закончите в амбаре — и ходите снова.
avalanche-length = 3–5 мин
avalanche-sowing = { kalah-sowing } { sowing-relay }
avalanche-taking = Взятий нет. Последнее зерно в вашем амбаре даёт ещё один ход.
avalanche-winning = { kalah-winning }
avalanche-source = Так в эту игру играют другие программы.

congkak-name = Чонгкак
congkak-own-name = Congkak
congkak-home = Малайзия, Индонезия, Филиппины
congkak-how = Долгие эстафеты каури вокруг лодки и взятия из своего ряда.
congkak-length = 10–15 мин
congkak-sowing = Возьмите все зёрна из своей лунки и разложите по одному по часовой стрелке. Свой амбар, слева, засевайте, а чужой пропускайте. { sowing-relay }
congkak-taking = { kalah-taking }
congkak-winning = Игрок без зёрен пропускает ход. Когда оба ряда пусты, побеждает набравший больше.
congkak-source = Здесь ходят по очереди. По традиции оба игрока начинают одновременно.

ayoayo-name = Айоайо
ayoayo-own-name = Ayoayo
ayoayo-home = Нигерия
ayoayo-how = Обойдите доску эстафетой и возьмите лунку напротив своей.
ayoayo-length = 5–10 мин
ayoayo-sowing = { sowing-plain } Лунку, из которой взята горсть, пропускают. { sowing-relay } { sowing-feed } { sowing-endless }
ayoayo-taking = Если ход кончился в вашей лунке, а напротив есть зёрна, возьмите обе лунки.
ayoayo-winning = { winning-stuck }
ayoayo-source = { source-differ }

nam-nam-name = Нам-нам
nam-nam-own-name = Nam-nam
nam-nam-home = Гана
nam-nam-how = Зёрна бродят по доске, и каждую четвёрку забирают.
nam-nam-length = 5–10 мин
nam-nam-sowing = { sowing-plain } { sowing-relay } { sowing-feed } { sowing-endless }
nam-nam-taking = Как только зерно дополняет лунку ровно до четырёх, их забирают. Четвёрка по пути достаётся хозяину лунки. Четвёрка от последнего зерна ваша, и ход на ней кончается.
nam-nam-winning = Если после взятия осталось не больше четырёх зёрен, взявший получает и их. { winning-stuck }
nam-nam-source = Источники по-разному описывают окончание.

ali-guli-mane-name = Али гули мане
ali-guli-mane-own-name = Ali Guli Mane
ali-guli-mane-home = Карнатака, Индия
ali-guli-mane-how = Сейте дальше из следующей лунки и берите то, что за пустой.
ali-guli-mane-length = 10–15 мин
ali-guli-mane-sowing = { sowing-plain } Затем посмотрите на следующую лунку. Если в ней есть зёрна, возьмите их и сейте дальше. Если она пуста, ход окончен. { sowing-endless }
ali-guli-mane-taking = Если в лунке за пустой есть зёрна, в любом ряду, возьмите её и лунку напротив. Взятие даёт ещё один ход, но лишь раз за очередь.
ali-guli-mane-winning = Игрок без хода пропускает его. Когда остаётся не больше одного зерна, каждый забирает свой ряд, и побеждает набравший больше.
ali-guli-mane-source = { source-differ }

kujifunza-name = Куджифунза
kujifunza-own-name = Bao la Kujifunza
kujifunza-home = Восточная Африка
kujifunza-how = Бао для начинающих. Берите зёрна и сейте их как свои.
kujifunza-length = 5–15 мин
kujifunza-sowing = Возьмите лунку с двумя зёрнами или больше и сейте в любую сторону по своим двум рядам. Если последнее зерно легло к другим, возьмите их и идите дальше. Пустая лунка заканчивает ход. Ход без взятия начинают из внутреннего ряда, если там есть чем ходить; а если зёрна там только в крайней лунке, её сеют внутрь. { sowing-endless }
kujifunza-taking = Если первая горсть, не больше пятнадцати зёрен, кончается в вашей непустой внутренней лунке, вы берёте зёрна напротив; так же берут и следующие горсти. Брать обязательно. Взятые зёрна сеют с края внутреннего ряда, с кичвы: с ближней, если взяли в двух крайних лунках, а иначе с той, что сохраняет направление.
kujifunza-winning = Проигрывает тот, у кого пуст внутренний ряд или нет допустимого хода.
kujifunza-source = Это бао, в котором все зёрна уже на доске, без дома и без такасии.

bao-name = Бао
bao-own-name = Bao la Kiswahili
bao-home = Занзибар, Танзания
bao-how = Самая глубокая из всех: зёрна в запасе, дом и сафари.
bao-length = 15–40 мин
bao-sowing = Пока есть запас, ход кладёт одно зерно в непустую внутреннюю лунку. Если взятия нет, эту лунку сеют в любую сторону. Когда дома уже нет, одиночное зерно выбирают, лишь если нет внутренней лунки побольше. Без запаса играют так. { kujifunza-sowing }
bao-taking = Если напротив вашей непустой внутренней лунки есть зёрна, зерно из запаса кладут в такую лунку, и оно сразу берёт. Вдали от краёв кичву выбираете вы. Без запаса берут так. { kujifunza-taking }
bao-winning = { kujifunza-winning }
bao-source = Это турнирные правила.
bao-house = Квадратная лунка — ваш дом, пока она ни разу не опустела; он действует, когда в нём шесть зёрен или больше. Пока есть запас, горсть, кончившаяся в доме без взятия, заканчивает ход; но в ходе со взятием дом можно сеять дальше — это сафари. Без взятия из него не ходят, разве что другие внутренние лунки пусты: тогда новое зерно кладут в дом, а сеют только два.
bao-takasia = Когда оба запаса пусты, после хода без взятия вы можете угрожать ровно одной лунке, а у соперника может не быть взятий. Тогда эта лунка заперта на его ход: из неё не ходят, а горсть, кончившаяся в ней, останавливается. Не запирают действующий дом, единственную непустую внутреннюю лунку и единственную с двумя зёрнами или больше.
