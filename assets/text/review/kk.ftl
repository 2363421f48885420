### The review of a game. The text is model-written, and not yet checked by native speakers.

## A review

review = Шолу
reviewing = Шолу жасалуда: { $done } / { $all }
annotate = Шолуды ойынға жазу
graph = Жеңіс мүмкіндігінің графигі
inaccuracy = Дәлсіздік
mistake = Қате
blunder = Өрескел қате
losing-move = Шешуші қате
for-the-same-reason = { $text }, себебі бұрынғыдай
inaccuracy-count = Дәлсіздіктер
mistake-count = Қателер
blunder-count = Өрескел қателер
last-slip = Алдыңғы қате
next-slip = Келесі қате
play-better = Үздік жүріс
retry = Қайта ойнау
retry-task = { $move } жүрісінен жақсырағын табыңыз.
retry-good = Жақсы жүріс
retry-good-detail = Ол бұрынғы мүмкіндікті сақтайды.
retry-bad-detail = Бұдан жақсы жүріс бар.
show-answer = Жауабы
accuracies = Дәлдік: { $text }.
story = Ойын барысы
no-turning-points = Екі жақ та ойынды өзгертетін қате жібермеді.
all-marked-moves = Белгіленген жүрістер
only-move = Жалғыз дұрыс жүріс
only-move-detail =
    { $who ->
        [you] Сіздің мүмкіндігіңіз
       *[other] { $name } мүмкіндігі
    } { $before }% еді, кез келген басқа жүрістен кейін ең көбі { $after }% болар еді.
merit-wins = Ол { $count } ұтады.
merit-tempo = Ол қарқынды сақтайды.
chances-fell =
    { $who ->
        [you] Сіздің мүмкіндігіңіз
       *[other] { $name } мүмкіндігі
    } { $before }% еді, { $after }% болды. { $move } жүрісі жақсырақ еді.
better-move-takes = Оның үстіне ол { $count } ұтады.
save-page = Шолуды бет ретінде сақтау
files-of-pages = Веб-беттер
page-key = График { $name } мүмкіндігін көрсетеді, оның қатары төменде. Диаграммада жасалған жүріс үзік сызықпен, жақсырағы тұтас сызықпен қоршалған, ал шешуші отау боялған.

## Learning from mistakes

drill =
    { $who ->
        [you] Қатемен жұмыс
       *[other] Қатемен жұмыс: { $name }
    }
drill-count = Қате: { $number } / { $all }
drill-next = Келесі қатеге
drill-kept = Бұл позиция басқа күнге, «{ learn }» бөліміне сақталды.
revise = Сіздің қателеріңіз
revise-detail = Қайта көруге: { $count }

## Reasons

a-claim =
    { $claim ->
        [tuzdyq] { $number }-отаудан тұздық алу
       *[heap] { $number }-отауды иелену
    }
reason-allowed-win =
    { $count ->
        [0] Бұл жүріс бірден жеңіліске әкелді.
        [1] Бұл жүріс қарсыласқа бір жүріспен жеңуге жол берді.
       *[other] Бұл қарсыласқа { $count } жарты жүрісте сөзсіз жеңуге жол берді.
    }
reason-missed-win =
    { $count ->
        [1] Бір жүріспен жеңуге болатын еді.
       *[other] { $count } жарты жүрісте сөзсіз жеңуге болатын еді.
    }
reason-allowed-claim = Бұл қарсыласқа { a-claim } мүмкіндігін берді.
reason-missed-claim = { a-claim } мүмкіндігі жіберіп алынды.
reason-hasty-claim = { a-claim } әлі ерте еді.
reason-allowed-capture = Бұл жүріс { $count } ұтуға жол берді ({ $hole }).
reason-missed-capture = { $count } ұтуға болатын еді ({ $hole }).
reason-ignored-capture = { $count } ұту қаупі ескерілмеді ({ $hole }).
reason-ignored-claim = Қарсыластың { a-claim } қаупі ескерілмеді.
reason-late-capture = { $count } бірден ұту керек еді ({ $hole }).
reason-late-claim = { a-claim } кейінге қалдырылды, ал оны бірден жасау керек еді.
reason-exposed = { $count } шабуыл астында қалды ({ $hole }).
reason-missed-extra-turn = Қосымша жүріс алуға болатын еді.
reason-line = Нұсқа: { $line }.
reason-poor-claim =
    { $claim ->
        [tuzdyq] { $count }-отаудағы тұздық тиімсіз: оны { $number }-отаудан алуға болатын еді.
       *[heap] { $count }-отауды иелену тиімсіз: { $number }-отауды иеленуге болатын еді.
    }
reason-allowed-better-claim = Бұл қарсыласқа { a-claim } мүмкіндігін берді, ал тек { $count }-отауды беруге болатын еді.
reason-left-open = Бұл жүріс отауды шабуылға ашық қалдырды, одан { $count } ұтылады ({ $hole }).
reason-missed-attack = { $count } ұтатын шабуыл жіберіп алынды ({ $hole }).
reason-broke-hoard =
    { $game ->
        [oware] Кру ({ $count }) тым ерте таратылды.
       *[other] Бай отау ({ $count }) тым ерте таратылды.
    }
reason-toll-paid = Келесі жүрістерде { a-claim } арқылы қарсылас { $count } артық алады.
reason-toll-missed = Келесі жүрістерде { a-claim } арқылы { $count } кем түседі.
reason-spent-reserve = Қарқын жоғалды: өз қатарынан шықпайтын қордағы жүрістер саны { $better } емес, { $count } болып қалды.
reason-gave-reserve =
    Қарқын жоғалды: { $who ->
        [you] сіз
       *[other] { $name }
    } үшін қордағы жүрістер саны { $better } емес, { $count } болды.
reason-gave-seeds = Қарсы қатарға қажетінен { $count } артық өтті, ал ойын соңында олар қарсыласқа есептеледі.
reason-runs-out =
    Бұдан кейін { $who ->
        [you] сіздің жүрісіңіз
       *[other] { $name } жүрісі
    } таусылады.
reason-missed-starving =
    { $who ->
        [you] Сіздің қатарыңызды
       *[other] { $name } қатарын
    } жүріссіз қалдыруға болатын еді.
