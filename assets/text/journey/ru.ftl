### The journey, its opponents and the coach. The text is model-written, and not yet checked by native speakers.

## Titles and buttons

journey = Путешествие
free-play = Своя игра
daily-game = Партия дня
begin-at = Начать: { $title }
go-on-at = Продолжить: { $title }
travel-to = В путь: { $title }
up-next = Дальше: { $title }
game-next = Дальше партия: { $title }
go-on = Дальше
play-again = Сыграть ещё
start-again = Заново
take-up = Вернуться к перелому
taken-up = Здесь партия переломилась. Попробуйте другой ход: с вами наставник, и это считается помощью.
won-already = У вас больше половины!
claim-win = Победа
head-start = Фора: { $count }
how-to-play = Как играть
all-encounters = Пройдено: { $count } из { $all }
journey-help = Можно начать и с айо, ямичек, бао, чонгкака или тогызкумалака.
journey-finished = Весь путь пройден. Все столы открыты: за ними остались звёзды.
opens-after = Сначала: { $title }
stars-of = Звёзды: { $count } из { $all }
stop-finished = Здесь всё пройдено
kind-lesson = Урок
kind-puzzle = Задача
kind-game = Целая партия
credited = Зачтено по разряду
you-move-second = Вы ходите вторым.

## The stops

stop-kitchen-name = Кухня
stop-kitchen-where = Стол у себя дома
stop-kitchen-story = Нашлась старая деревянная коробка, и все стеклянные шарики на месте. В ней калах: эту игру многие зовут просто манкалой. У неё есть родня по всему свету, и вам предстоит с ней познакомиться.
stop-kitchen-gift = Бабушка отдаёт вам в дорогу доску и стеклянные шарики. А кухню теперь можно увидеть ночью.
stop-kitchen-pieces = Стекло
stop-kitchen-board = Бук
stop-kitchen-hour = Утро
stop-kitchen-other-hour = Ночь
stop-courtyard-name = Двор
stop-courtyard-where = Юго-запад Нигерии
stop-courtyard-story = После работы доску выносят в тень дерева. Йоруба зовут эту игру айо, а каждую лунку — домом. В амбары здесь не сеют: каждое зерно надо взять.
stop-courtyard-gift = Резчик сделал вам доску и насыпал в неё серых семян. А двор теперь можно увидеть ночью.
stop-courtyard-pieces = Семена
stop-courtyard-board = Резная
stop-courtyard-hour = День
stop-courtyard-other-hour = Ночь
stop-camp-name = Лагерь
stop-camp-where = Запад Сахары
stop-camp-story = Здесь лунки роют в песке, а камешки подбирают с земли. Тихбат записали в Марокко, а ум-дьяр — южнее, в 1955 году. В обеих играх следите за чётными числами.
stop-camp-gift = Вы уходите с мешочком камешков и умеете вырыть доску где угодно. А лагерь теперь можно увидеть на рассвете.
stop-camp-pieces = Галька
stop-camp-board = Песок
stop-camp-hour = Закат
stop-camp-other-hour = Рассвет
stop-hall-name = Спортзал
stop-hall-where = Болгария
stop-hall-story = В Слатино нашли глиняную доску с шестнадцатью лунками и отнесли её к пятому тысячелетию до нашей эры. Её правила утрачены. Ямички дают ей новые: это напольный спорт для людей с инвалидностью.
stop-hall-gift = Тренер даёт вам ключ. Теперь в зале можно играть и ночью.
stop-hall-hour = День
stop-hall-other-hour = Ночь
stop-coffee-house-name = Кофейня
stop-coffee-house-where = Анатолия
stop-coffee-house-story = Чай всё подливают, и никто не торопится. Мангала похожа на вашу домашнюю игру, но с сюрпризами. А в пиче, который Метин Анд записал в 1979 году, борются за сами лунки.
stop-coffee-house-gift = Доска с инкрустацией и агаты теперь ваши. А кофейню можно увидеть ночью.
stop-coffee-house-pieces = Агаты
stop-coffee-house-board = Наборная
stop-coffee-house-hour = День
stop-coffee-house-other-hour = Ночь
stop-porch-name = Терраса
stop-porch-where = Занзибар
stop-porch-story = «Бао» значит «доска», и здесь не нужно объяснять, какая. На ней четыре ряда, и ни одно зерно её не покидает: взятое вы сеете как своё. Все начинают с куджифунзы, учебной игры.
stop-porch-gift = Место на скамье теперь всегда за вами. А на террасе можно играть и ночью.
stop-porch-hour = День
stop-porch-other-hour = Ночь
stop-veranda-name = Веранда
stop-veranda-where = Муссонный берег Индии
stop-veranda-story = В самый дождливый месяц далеко не уйдёшь, и в доме достают али гули мане с семенами тамаринда. А доска в виде лодки — это чонгкак. Тётушка привезла её из Малайзии.
stop-veranda-gift = Тётушка дарит вам тиковую лодку и ракушки каури. А веранду теперь можно увидеть ночью.
stop-veranda-pieces = Каури
stop-veranda-board = Лодка
stop-veranda-hour = День
stop-veranda-other-hour = Ночь
stop-yurt-name = Юрта
stop-yurt-where = Казахская степь
stop-yurt-story = Тогызкумалак — национальная игра Казахстана: с разрядами, часами и чемпионатом, который проводят с 1974 года. Начнёте вы с малой игры, бестемше. А в конце вас ждёт турнир.
stop-yurt-gift = Вместе со званием вы получаете ореховую доску и белые камешки. А юрту теперь можно увидеть на рассвете.
stop-yurt-pieces = Шарики
stop-yurt-board = Орех
stop-yurt-hour = Вечер
stop-yurt-other-hour = Рассвет

## Lessons and puzzles, by the encounter’s id

kitchen-sow = Первые ходы
kitchen-relay = Игра из телефона
courtyard-sow = Двойки и тройки
courtyard-chain = Цепочка
courtyard-feed = Накормить соперника
courtyard-defend = Защита своего ряда
courtyard-guard = Нечего брать
courtyard-oware = Игра из Ганы
courtyard-sweep = На два хода вперёд
courtyard-relay = Круг за кругом
courtyard-fours = Каждая четвёрка
camp-sow = Четыре лунки в песке
camp-um-dyar = Ряд подлиннее
hall-sow = В любую сторону
hall-win = Внутренний ряд
hall-chain = Победа одним ходом
hall-guard = Остаться в игре
hall-survive = Единственный ход
hall-force = Выхода нет
coffee-house-mangala = Почти как дома
coffee-house-pic = Захват лунки
porch-sow = Два своих ряда
porch-capture = Взять и посеять
porch-enter = Зёрна в запасе
porch-house = Дом
porch-takasia = Когда запас кончился
porch-safari = Стоять или идти?
porch-hamna = Одно зерно до победы
veranda-sow = За пустой лункой
veranda-boat = Лодка
yurt-bestemshe = Пять по пять
yurt-sow = Большая доска
yurt-tuzdyq = Туздык
yurt-claim = Найдите туздык
yurt-end = Защита и конец игры
yurt-trap = Ловушки
yurt-three = Туздык в три хода

## Challenges and goals

challenge-finish = Доиграйте партию
challenge-finish-task = Эту партию не доиграли. Вы отстаёте на { $count }, но выиграть можно.
challenge-hold = Удержите перевес
challenge-hold-task = Вы впереди на { $count }. Не упустите победу.
challenge-comeback = Отыграйтесь
challenge-comeback-task = Вы отстаёте на { $count }, но путь к победе есть.
challenge-hidden = На глаз
challenge-hidden-task = Числа в чужом ряду скрыты. Эту позицию можно выиграть.
challenge-blind = Без показа хода
challenge-blind-task = Конец хода не будет показан. Считайте сами: эту позицию можно выиграть.
aim-win = Победить
aim-unaided = Победить без советов, отмен и вопроса «Уверены?»
aim-margin = Победить с перевесом от { $count }
aim-capture = Победить, взяв за один ход от { $count }
aim-run = Победить, сделав ходов подряд: { $count }
aim-claim = Победить, захватив лунку
aim-quick = Победить не позже { $count }-го хода
aim-laps = Победить, сделав ход с числом посевов от { $count }
aim-wary = Победить, не отдав за раз больше { $count }
aim-met = Звезда получена: { $text }
aim-unmet = Звезда не получена: { $text }
advice-challenge = Совет: здесь всё решают первые ходы. Кнопка «Совет» покажет путь.
advice-grabber = Совет: подставьте малое взятие и приготовьте в ответ большое.
advice-hoarder = Совет: считайте, куда придёт большая лунка, и берите то, что осталось без защиты.
advice-hunter = Совет: перед каждым ходом ищите угрозу. Атаки оставляют за собой бреши.
advice-starver = Совет: берегите короткие ходы в своём ряду, чтобы он не опустел.
advice-runner = Совет: эти серии легко предвидеть. Найдите, где они кончаются, и ждите там.
advice-guard = Совет: одну угрозу всегда отразят. Создайте сразу две.

## The opponents

cousin-name = Кузен
cousin-about = Берёт всё, что видит, и не думает, что будет дальше.
cousin-hello = Что можно взять, то я беру.
cousin-beaten = Так нечестно. Вы же думаете!
neighbour-name = Сосед
neighbour-about = Обожает лишний ход и ради него свернёт с пути.
neighbour-hello = Я на минутку. Ну, одну партию.
neighbour-beaten = Столько лишних ходов, и всё зря.
grandmother-name = Бабушка
grandmother-about = Ничего не оставляет без присмотра.
grandmother-hello = Садитесь. Поддаваться не буду.
grandmother-beaten = Ну вот. Теперь посмотрите, как играют другие.
apprentice-name = Ученик
apprentice-about = Быстрые руки: не пропустит ни двойки, ни тройки.
apprentice-hello = Скорее, пока не позвали работать.
apprentice-beaten = Своё взятие я вижу, а ваше — нет.
trader-name = Торговка
trader-about = Даёт вашему ряду так мало, как только можно.
trader-hello = Даром с моей стороны ничего не уходит.
trader-beaten = А вы умеете торговаться.
carver-name = Резчик
carver-about = Копит одну большую лунку и не спешит из неё ходить.
carver-hello = Хорошая работа не терпит спешки.
carver-beaten = Хорош дом, да передержан.
elder-name = Старейшина
elder-about = Почти каждым ходом создаёт угрозу.
elder-hello = Это дерево видело много партий. Начнём.
elder-beaten = Под этим деревом для вас всегда есть место.
tea-maker-name = Чайханщик
tea-maker-about = Даёт одной лунке наполниться, не спеша, как чайнику.
tea-maker-hello = Три стакана, одна партия. Садитесь.
tea-maker-beaten = Вы выигрываете раньше, чем закипит вода.
cameleer-name = Погонщик
cameleer-about = Держит камешки у себя и иссушает ваш ряд.
cameleer-hello = Здесь побеждает тот, кто дольше терпит.
cameleer-beaten = А запасов у вас больше, чем кажется.
guide-name = Проводник
guide-about = Заранее видит каждое взятие и уходит от него.
guide-hello = Я знаю, где кончается каждая тропа.
guide-beaten = Дальше вы найдёте дорогу сами. Вам на север.
pupil-name = Школьница
pupil-about = Выбирает самый длинный ход, чтобы посмотреть, как он идёт.
pupil-hello = Смотрите, как далеко у меня пойдёт!
pupil-beaten = Зато мои ходы длиннее.
captain-name = Капитан
captain-about = Всегда атакует и берёт как можно больше.
captain-hello = Тормоза поставлены, клюшка готова. Поехали.
captain-beaten = Вы бы пригодились нашей команде.
trainer-name = Тренер
trainer-about = Сначала защищается и ждёт вашей ошибки.
trainer-hello = Сначала внутренний ряд. Всегда.
trainer-beaten = Хорошо. Поправить нечего.
waiter-name = Официант
waiter-about = Ходит быстро и не отказывается от лишнего хода.
waiter-hello = Я играю между двумя подносами. Готовы?
waiter-beaten = Что ж, чай за мой счёт.
barber-name = Цирюльник
barber-about = С первого хода охотится за вашими лунками.
barber-hello = Не шевелитесь. Это недолго.
barber-beaten = Вот и меня обрили.
regular-name = Старожил
regular-about = Сидит здесь годами и не любит отдавать камешки.
regular-hello = Это мой стул. Садитесь на другой.
regular-beaten = Завтра в то же время. Или на юг: там четыре ряда.
coffee-seller-name = Кофевар
coffee-seller-about = Любит долгий ход, где бы тот ни кончился.
coffee-seller-hello = Чашка маленькая, а ход длинный.
coffee-seller-beaten = Всё обошёл, а вернулся ни с чем.
boat-builder-name = Корабел
boat-builder-about = Берёт самый большой улов и не смотрит на погоду.
boat-builder-hello = Эту доску вырезал я. Берегите дом.
boat-builder-beaten = Перегрузил лодку, вот и утонула.
fundi-name = Мастер бао
fundi-about = Считает ваши взятия раньше вас и оставляет самое малое.
fundi-hello = Люди смотрят. Сосчитайте, потом ходите.
fundi-beaten = Отличная игра. Ветер как раз на Индию.
niece-name = Племянница
niece-about = Хватает самую полную лунку, до какой дотянется.
niece-hello = Уроков нет. Вместо дороги река!
niece-beaten = Ещё раз! Дождь же не кончился.
weaver-name = Ткачиха
weaver-about = Не оставляет ни ниточки, за которую можно потянуть.
weaver-hello = Эту циновку плела я. В ней тоже нет прорех.
weaver-beaten = Вы нашли единственную слабую нить.
aunt-name = Тётушка
aunt-about = Играет с пяти лет и почти не даёт вам походить.
aunt-hello = Ходите первым. Да подольше.
aunt-beaten = Дождь прошёл. Вам на север, в степь.
rider-name = Наездница
rider-about = Скачет прямо к самому большому взятию.
rider-hello = Малая доска — короткая скачка.
rider-beaten = Слишком резвый старт.
herder-name = Чабан
herder-about = Собирает в одной лунке целую отару.
herder-hello = Я весь день считаю овец. Камешки проще.
herder-beaten = В отару пробрался волк.
falconer-name = Беркутчи
falconer-about = Охотится за туздыком и готов за него платить.
falconer-hello = Оставите два в лунке — я замечу.
falconer-beaten = Сегодня лиса ушла.
felt-maker-name = Мастерица
felt-maker-about = Давит медленно, пока у вас не кончатся ходы.
felt-maker-hello = Войлок делают терпением и нажимом.
felt-maker-beaten = Вы готовы. Записывайтесь на турнир.
student-name = Студентка
teacher-name = Учитель
vet-name = Ветеринар
candidate-name = Финалист
master-name = Чемпионка

## What any of them may say

quoted = «{ $text }»
says-again-beaten =
    { $take ->
        [0] Снова вы. А у меня была тренировка.
        [1] В прошлый раз победили вы. Не сегодня.
       *[2] Наша прошлая партия не идёт из головы.
    }
says-again-drawn = В прошлый раз была ничья. Выясним.
says-again-winner =
    { $take ->
        [0] Вернулись? Вот и хорошо.
        [1] Прошлая партия за мной. Есть выводы?
       *[2] На этот раз не спешите.
    }
says-first-tuzdyq = Первый туздык в вашем путешествии!
says-your-claim = Эта лунка будет стоить мне всю партию.
says-own-claim = Теперь я живу на вашей стороне.
says-your-capture =
    { $take ->
        [0] Ох. А у меня были на них планы.
        [1] И давно вы это задумали?
       *[2] Зорко. Мне бы так.
    }
says-solved =
    { $take ->
        [0] Значит, выигрыш был. Отлично.
        [1] А мне этот путь не открылся.
       *[2] Чистая работа.
    }
says-your-run =
    { $take ->
        [0] А мне сегодня дадут походить?
        [1] Опять? И опять?
       *[2] Я тут пока подожду.
    }
says-comeback = А ведь победа казалась моей.
says-draws = Поровну.
says-trapped =
    { $style ->
        [grabber] Вижу взятие — и больше ничего.
        [hoarder] Это всё моя большая лунка.
        [hunter] Выходит, охотились на меня.
        [starver] Я берегу, а вы забираете.
        [runner] Вот и конец моему забегу.
       *[guard] Одна дверь заперта, а вы в другую.
    }
says-own-capture =
    { $style ->
        [grabber] Моё, моё и это моё.
        [hoarder] Стоило подождать.
        [hunter] Они давно у меня на примете.
        [starver] Вам достанется меньше.
        [runner] Прихвачу по дороге.
       *[guard] Они лежали без присмотра.
    }
says-wins =
    { $style ->
        [grabber] Видите? Надо просто всё брать.
        [hoarder] Тише едешь — дальше будешь. Ещё?
        [hunter] Славная охота. Приходите ещё.
        [starver] Понемногу, по зёрнышку. Ещё?
        [runner] Уже всё? Давайте снова!
       *[guard] Вы отдали больше, чем я.
    }
table-talk = Реплики соперников

## The coach

coach-setting = Наставник: показывает угрозы и грубые ошибки
call-coach = Позвать наставника
dismiss-coach = Играть без наставника
coach-question = Позвать наставника?
coach-detail = Наставник показывает угрозы и переспрашивает перед грубой ошибкой. Эта партия не пойдёт в рейтинг.
threat-capture = { $name } грозит взять { $count } ({ $hole }).
threat-claim = { $name } готовит { a-claim }.
threat-win = Соперник грозит выиграть ({ $hole }).
are-you-sure = Уверены? { $text }
doubt-win = После этого { $name } выигрывает.
doubt-claim = Это допускает { a-claim }.
doubt-capture = Можно потерять { $count } ({ $hole }).
doubt-hasty = Для этого рано: { a-claim } подождёт.
doubt-runs-out = У вас кончатся ходы.
missed-win = Подсвеченный ход выигрывает.
missed-claim = Подсвеченный ход даёт { a-claim }.
missed-capture = Подсвеченный ход позволит взять { $count }.
missed-extra-turn = Подсвеченный ход кончится в амбаре и даст ещё один.
point-only = Другого хода нет.
point-again = Вы пойдёте ещё раз.
point-safe = После него взять нечего.
point-later = Он окупится позже.
point-takes-capture = Он берёт { $count }.
point-takes-claim = Он даёт { a-claim }.
point-takes-win = Он выигрывает.
point-prevents-capture = Он не даёт взять { $count }.
point-prevents-claim = Он предотвращает { a-claim }.
point-prevents-win = Он спасает от поражения.
point-threatens-capture = Он готовит взятие: { $count }.
point-threatens-claim = Он готовит { a-claim }.
point-threatens-win = Он грозит выигрышем.

## After a game

best-move = Лучший ход
you-chose = Сыграно: { $text }.
better-was = Чуть лучше было: { $text }.
costliest-move = Худший ход
course-caption = Как шла партия.
accuracy = Точность: { $percent }%.

## The tournament

round-number = Тур { $number }
round-task = Турнирная партия: с рейтингом, без советов и отмены ходов. При любом исходе вы идёте дальше.
crosstable = Таблица турнира
crosstable-help = Победа — 1 очко, ничья — ½. Звание зависит от очков. Любой тур можно переиграть: в зачёт идёт лучший результат.
title-won = Ваше звание: { $rank }. Место в турнире: { $number }.
said-crosstable-row = { $name }, очки: { $score }. { $text }

## Free play, the daily game and the record

match-me = Под меня
match-me-help = Компьютер подстраивается под ваш рейтинг в каждой игре, и вы выигрываете примерно половину партий.
opponents = Соперники
opponents-met = Знакомые соперники
no-opponents = Здесь появятся те, с кем вы сыграете в путешествии. С ними можно играть в любую игру.
meetings = Побед: { $won }, ничьих: { $drawn }, поражений: { $lost }.
opponent-unrated = Эти партии не идут в рейтинг.
keepsakes = Подарки
no-keepsakes = Пройдите остановку в путешествии, и здесь появятся её доска, её камешки и другое время суток.
keepsakes-help = Камешки и доски появляются во всех играх, которым подходят, а с доской приходит и её место. В путешествии доски остаются свои.
keepsake-pieces = Чем играть
keepsake-board = Доска
keepsake-usual = Как обычно
daily-help = Сегодня у всех эта расстановка и одни и те же ответы компьютера ({ $rank }). В зачёт идёт первая попытка.
copy-result = Скопировать итог
journey-so-far = Остановки: { $stops } из { $all }. Звёзды: { $stars } из { $most }.
journey-games = Партии с соперниками. { $text }
dailies-so-far = Победы в партиях дня: { $won } из { $played }.
trend-rating = Рейтинг: с { $first } до { $last }, лучший — { $best }
trend-accuracy = Точность: с { $first }% до { $last }%, лучшая — { $best }%
accuracy-help = Точность — насколько ваши ходы в целых партиях близки к лучшим: 100 за ход без потерь и 0 за зевок.
daily-line =
    Otau, партия дня { $date } · { $game } · { $result ->
        [won] победа
        [drawn] ничья
       *[lost] поражение
    } { $score } · ходов: { $count }{ $help ->
        [yes] { " " }· с помощью
       *[no] { "" }
    }
