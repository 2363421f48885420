### Playing a friend through a server.

## Getting to a table

online = Онлайн
opponent-online = Онлайн
online-help = Сыграйте с другом за другим экраном. Один приглашает, а другой открывает ссылку или вводит код.
online-clock-help = Часы идут после первого хода. Они ждут, пока показывают ход, но не останавливаются в меню и без связи.
invite-friend = Пригласить друга
enter-code = Ввести код или ссылку
your-games = Ваши партии
resume-online = Онлайн: { $title }
server-address = Сервер
server-help = Сервер может запустить любой, командой «otau serve». Он узнаёт только указанное имя, ваш адрес в сети и ходы.
server-unread = Это не адрес сервера. Адрес выглядит так: club.example.org или 192.168.1.5:8080.
invitation-unread = В коде девять цифр. А ссылка нужна целиком, со всем, что стоит после #.
standing-waiting = Ждём второго игрока
standing-your-move = Ваш ход
standing-their-move = Ход друга
standing-over = Окончена
standing-gone = На сервере её больше нет
connecting = Соединяемся…
unnamed-host = Друг
invites-you-first = { $name } приглашает вас сыграть. Первый ход ваш.
invites-you-second = { $name } приглашает вас сыграть. Вы ходите вторым.
with-house-rules = Свои правила
sit-down = Сесть за стол
watch = Смотреть
try-once-more = Ещё раз
forget-game = Отказаться от места

## What can go wrong

trouble-no-server = Онлайн-партии идут через сервер. Введите его адрес или откройте ссылку друга.
trouble-unreachable = Сервер не отвечает. Проверьте связь и его адрес.
trouble-not-a-server = По этому адресу нет сервера для онлайн-партий. Введите адрес сервера или откройте ссылку друга.
trouble-busy = Сервер переполнен или получил отсюда слишком много запросов. Попробуйте через минуту.
trouble-gone = На сервере нет такой партии. Возможно, её срок истёк или ссылка обрезана.
trouble-bad-code = Партии с таким кодом нет. Код действует полчаса и только на сервере вашего друга.
trouble-bad-link = Ссылка повреждена. Попросите друга прислать её снова.
trouble-taken = Это приглашение уже использовано или отозвано.
trouble-other-version = С версией Otau на сервере эта играть не может. Обновите ту, что старее.

## The invitation

invitation = Приглашение
copy-invitation = Скопировать ссылку
qr-code = QR-код этой ссылки
code-help = Друг может и открыть { $server }, выбрать «Онлайн» и ввести этот код.
new-code = Получить код
withdraw = Отозвать
only-this-machine = Эта ссылка работает только на этом компьютере. Для другого нужен адрес сервера в сети.
awaiting-guest = Ждём вашего друга.
sat-down = { $name } за столом.

## At the table

name-friend = Друг
connected = На связи
not-connected = Не на связи
is-away = { $name } не на связи.
reconnecting = Нет связи с сервером. Пробуем снова…
take-back = Переходить
copy-watch-link = Ссылка для зрителей
no-help-online = Подсказки и анализ будут после онлайн-партии.
draw-online-detail = Друг получит предложение. Часы тем временем идут.
count-online-detail = Если друг согласится, каждый заберёт свой ряд, и партия кончится так:
offers-draw = { $name } предлагает ничью.
offers-count = { $name } предлагает закончить и сосчитать.
offers-take-back = { $name } просит вернуть ход.
offers-rematch = { $name } хочет сыграть ещё.
awaiting-answer = { $name } пока не отвечает.
friend-declined = { $name } отвечает отказом.
answer = Ответить
decline = Нет, спасибо

## Courtesies

say = Сказать
said-by = { $name }: «{ $text }»
say-hello = Здравствуйте!
say-good-luck = Удачи!
say-good-move = Хороший ход!
say-back-soon = Скоро вернусь.
say-thanks = Спасибо!
say-good-game = Хорошая партия!
