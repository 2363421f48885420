### The review of a game. The text is model-written, and not yet checked by native speakers.

## A review

review = Разбор
reviewing = Идёт разбор: { $done } из { $all }
annotate = Вписать разбор в партию
graph = График шансов на победу
inaccuracy = Неточность
mistake = Ошибка
blunder = Зевок
losing-move = Решающая ошибка
for-the-same-reason = { $text }, по той же причине
inaccuracy-count = Неточности
mistake-count = Ошибки
blunder-count = Зевки
last-slip = Пред. ошибка
next-slip = След. ошибка
play-better = Лучший ход
retry = Переиграть
retry-task = Найдите ход лучше, чем { $move }.
retry-good = Хороший ход
retry-good-detail = Он сохраняет прежние шансы.
retry-bad-detail = Есть ход получше.
show-answer = Ответ
accuracies = Точность: { $text }.
story = Сюжет партии
no-turning-points = Ни одна из сторон не допустила ошибки, которая изменила бы ход партии.
all-marked-moves = Все отмеченные ходы
only-move = Единственный ход
only-move-detail =
    Любой другой снизил бы { $who ->
        [you] ваши шансы
       *[other] шансы игрока { $name }
    } с { $before }% до { $after }% или ниже.
merit-wins = Он приносит { $count }.
merit-tempo = Он сохраняет темп.
chances-fell =
    { $who ->
        [you] Ваши шансы
       *[other] Шансы игрока { $name }
    } упали с { $before }% до { $after }%, лучше был ход { $move }.
better-move-takes = К тому же он забирает { $count }.
save-page = Сохранить разбор как страницу
files-of-pages = Веб-страницы
page-key = График показывает шансы игрока { $name }, его ряд внизу. На диаграмме сделанный ход обведён пунктиром, лучший — сплошной линией, а важная лунка закрашена.

## Learning from mistakes

drill =
    { $who ->
        [you] Работа над ошибками
       *[other] Работа над ошибками: { $name }
    }
drill-count = Ошибка { $number } из { $all }
drill-next = Следующая ошибка
drill-kept = Эта позиция отложена на другой день, в раздел «{ learn }».
revise = Ваши ошибки
revise-detail = Попробовать снова: { $count }

## Reasons

a-claim =
    { $claim ->
        [tuzdyq] туздык в лунке { $number }
       *[heap] захват лунки { $number }
    }
reason-allowed-win =
    { $count ->
        [0] Этот ход сразу проиграл.
        [1] Этот ход допустил выигрывающий ответ.
        [one] Допущен форсированный выигрыш за { $count } полуход.
        [few] Допущен форсированный выигрыш за { $count } полухода.
       *[many] Допущен форсированный выигрыш за { $count } полуходов.
    }
reason-missed-win =
    { $count ->
        [1] Упущен выигрыш в один ход.
        [one] Упущен форсированный выигрыш за { $count } полуход.
        [few] Упущен форсированный выигрыш за { $count } полухода.
       *[many] Упущен форсированный выигрыш за { $count } полуходов.
    }
reason-allowed-claim = Этот ход допустил { a-claim }.
reason-missed-claim = Упущен { a-claim }.
reason-hasty-claim = Этот { a-claim } был преждевременным.
reason-allowed-capture = Этот ход позволил взять { $count } ({ $hole }).
reason-missed-capture = Можно было взять { $count } ({ $hole }).
reason-ignored-capture = Не замечена угроза взять { $count } ({ $hole }).
reason-ignored-claim = Не замечена угроза: { a-claim }.
reason-late-capture = Брать { $count } надо было сразу ({ $hole }).
reason-late-claim = Отложен { a-claim }, а медлить было нельзя.
reason-exposed = Под боем остаётся { $count } ({ $hole }).
reason-missed-extra-turn = Упущен дополнительный ход.
reason-line = Вариант: { $line }.
reason-poor-claim =
    { $claim ->
        [tuzdyq] Туздык в лунке { $count } неудачен: можно было взять его в лунке { $number }.
       *[heap] Захват лунки { $count } неудачен: можно было захватить лунку { $number }.
    }
reason-allowed-better-claim = Этот ход допустил { a-claim }, хотя можно было уступить только лунку { $count }.
reason-left-open = Под ударом остаётся { $hole }, и там теряется { $count }.
reason-missed-attack = Упущена атака, которая приносит { $count } ({ $hole }).
reason-broke-hoard =
    { $game ->
        [oware] Кру из { $count } разобран слишком рано.
       *[other] Богатая лунка ({ $count }) разыграна слишком рано.
    }
reason-toll-paid = За следующие ходы { a-claim } заберёт на { $count } больше.
reason-toll-missed = За следующие ходы { a-claim } принесёт на { $count } меньше, чем мог бы.
reason-spent-reserve = Потерян темп: запасных ходов, не выходящих за свой ряд, остаётся { $count }, а могло быть { $better }.
reason-gave-reserve =
    Потерян темп: запасных ходов у { $who ->
        [you] вас
       *[other] игрока { $name }
    } становится { $count }, а могло быть только { $better }.
reason-gave-seeds = В чужой ряд ушло на { $count } больше, чем нужно, а в окончании они достаются сопернику.
reason-runs-out =
    После этого у { $who ->
        [you] вас
       *[other] игрока { $name }
    } кончаются ходы.
reason-missed-starving =
    Можно было оставить { $who ->
        [you] вас
       *[other] игрока { $name }
    } без ходов.
