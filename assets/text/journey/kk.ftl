### The journey, its opponents and the coach. The text is model-written, and not yet checked by native speakers.

## Titles and buttons

journey = Сапар
free-play = Еркін ойын
daily-game = Күн ойыны
begin-at = Бастау: { $title }
go-on-at = Жалғастыру: { $title }
travel-to = Жолға: { $title }
up-next = Келесі: { $title }
game-next = Келесі ойын: { $title }
go-on = Әрі қарай
play-again = Тағы ойнау
start-again = Басынан
take-up = Бетбұрыс сәтіне оралу
taken-up = Ойын осы жерде бұрылды. Басқаша жүріп көріңіз: тәлімгер қасыңызда, бұл көмек болып саналады.
won-already = Сізде жартысынан көп!
claim-win = Жеңісті алу
head-start = Алдын ала: { $count }
how-to-play = Қалай ойнайды
all-encounters = Өтілді: { $count } / { $all }
journey-help = Айо, ямички, бао, чонгкак немесе тоғызқұмалақтан бастауға да болады.
journey-finished = Жолды түгел жүріп өттіңіз. Қалған жұлдыздар үшін барлық үстел ашық.
opens-after = Алдымен: { $title }
stars-of = Жұлдыз: { $count } / { $all }
stop-finished = Бұл аялдама өтілді
kind-lesson = Сабақ
kind-puzzle = Есеп
kind-game = Толық ойын
credited = Разрядыңыз бойынша өтілді
you-move-second = Сіз екінші жүресіз.

## The stops

stop-kitchen-name = Асүй
stop-kitchen-where = Үйдегі үстел
stop-kitchen-story = Ескі ағаш қорап табылды, шыны моншақтары түгел екен. Ішіндегісі — калах, көп адам оны жай ғана манкала дейді. Оның туыстары бүкіл әлемде бар, сіз солармен танысасыз.
stop-kitchen-gift = Әже жолға тақта мен шыны моншақтарды сыйлады. Енді асүйді түнде де көре аласыз.
stop-kitchen-pieces = Шыны
stop-kitchen-board = Шамшат
stop-kitchen-hour = Таңертең
stop-kitchen-other-hour = Түн
stop-courtyard-name = Аула
stop-courtyard-where = Нигерияның оңтүстік-батысы
stop-courtyard-story = Жұмыс біткен соң тақтаны ағаш көлеңкесіне шығарады. Йорубалар бұл ойынды айо, әр отауды үй деп атайды. Мұнда қазанға дән салынбайды: әр дәнді ұтып алу керек.
stop-courtyard-gift = Оюшы сізге тақта жасап, сұр дәнге толтырды. Енді ауланы түнде де көре аласыз.
stop-courtyard-pieces = Дән
stop-courtyard-board = Оюлы
stop-courtyard-hour = Күндіз
stop-courtyard-other-hour = Түн
stop-camp-name = Қос
stop-camp-where = Сахараның батысы
stop-camp-story = Мұнда отауды құмнан қазып, тасты жерден теріп алады. Тихбат Мароккода, ал ум-дьяр одан оңтүстікте 1955 жылы жазылып алынған. Екеуінде де жұп санды бақылаңыз.
stop-camp-gift = Бір дорба шөл тасын алып, тақтаны кез келген жерден қазуды үйрендіңіз. Енді қосты таң сәріде де көре аласыз.
stop-camp-pieces = Тас
stop-camp-board = Құм
stop-camp-hour = Ымырт
stop-camp-other-hour = Таң
stop-hall-name = Спортзал
stop-hall-where = Болгария
stop-hall-story = Слатинода он алты шұңқырлы саз тақта табылып, біздің заманымызға дейінгі бесінші мыңжылдыққа жатқызылды. Ережесі сақталмаған. Ямички оған жаңа ереже берді: бұл — мүгедектігі бар адамдарға арналған еден спорты.
stop-hall-gift = Жаттықтырушы сізге кілт берді. Енді залда түнде де ойнай аласыз.
stop-hall-hour = Күндіз
stop-hall-other-hour = Түн
stop-coffee-house-name = Кофехана
stop-coffee-house-where = Анадолы
stop-coffee-house-story = Шай үздіксіз келеді, ешкім асықпайды. Мангала үйдегі ойынға ұқсайды, бірақ тосын жайлары бар. Ал Метин Анд 1979 жылы жазып алған пичте отаулардың өзі үшін таласады.
stop-coffee-house-gift = Әшекейлі тақта мен ақық тастар енді сіздікі. Кофехананы түнде де көре аласыз.
stop-coffee-house-pieces = Ақық
stop-coffee-house-board = Әшекейлі
stop-coffee-house-hour = Күндіз
stop-coffee-house-other-hour = Түн
stop-porch-name = Айван
stop-porch-where = Занзибар
stop-porch-story = «Бао» — «тақта» деген сөз, мұнда оны түсіндірудің қажеті жоқ. Онда төрт қатар бар, бірде-бір дән одан шықпайды: ұтқаныңызды өз дәніңіздей таратасыз. Бәрі үйрену ойыны куджифунзадан бастайды.
stop-porch-gift = Сәкіден сізге әрдайым орын бар. Енді айванда түнде де ойнай аласыз.
stop-porch-hour = Күндіз
stop-porch-other-hour = Түн
stop-veranda-name = Веранда
stop-veranda-where = Үндістанның муссонды жағалауы
stop-veranda-story = Ең жаңбырлы айда ешкім алысқа бармайды, үйде тамаринд дәнімен али гули мане ойналады. Ал қайыққа ұқсас тақта — чонгкак. Оны тәте Малайзиядан әкелген.
stop-veranda-gift = Тәте сізге тик қайық пен каури қабыршақтарын сыйлайды. Енді веранданы түнде де көре аласыз.
stop-veranda-pieces = Каури
stop-veranda-board = Қайық
stop-veranda-hour = Күндіз
stop-veranda-other-hour = Түн
stop-yurt-name = Киіз үй
stop-yurt-where = Қазақ даласы
stop-yurt-story = Тоғызқұмалақ — Қазақстанның ұлттық ойыны: разряды, сағаты бар, чемпионаты 1974 жылдан бері өтеді. Сіз оның шағын түрі бестемшеден бастайсыз. Соңында турнир күтіп тұр.
stop-yurt-gift = Атақпен бірге жаңғақ тақта мен ақ құмалақтарды аласыз. Енді киіз үйді таң сәріде де көре аласыз.
stop-yurt-pieces = Құмалақ
stop-yurt-board = Жаңғақ
stop-yurt-hour = Кеш
stop-yurt-other-hour = Таң

## Lessons and puzzles, by the encounter’s id

kitchen-sow = Алғашқы жүрістер
kitchen-relay = Телефондағы ойын
courtyard-sow = Екі мен үш
courtyard-chain = Тізбек
courtyard-feed = Қарсыласты қоректендіру
courtyard-defend = Өз қатарыңды қорғау
courtyard-guard = Ұтатын ештеңе жоқ
courtyard-oware = Ганадан келген ойын
courtyard-sweep = Екі жүріс алға
courtyard-relay = Айнала бер
courtyard-fours = Әр төрттік
camp-sow = Құмдағы төрт отау
camp-um-dyar = Ұзынырақ қатар
hall-sow = Екі бағытта
hall-win = Ішкі қатар
hall-chain = Бір жүріспен жеңіс
hall-guard = Ойында қалу
hall-survive = Жалғыз жүріс
hall-force = Шығар жол жоқ
coffee-house-mangala = Үйдегідей дерлік
coffee-house-pic = Отауды иелену
porch-sow = Өз екі қатарыңыз
porch-capture = Ұтып, қайта тарату
porch-enter = Қордағы дәндер
porch-house = Үй
porch-takasia = Қор таусылғанда
porch-safari = Тоқтау ма, жүру ме?
porch-hamna = Жеңіске бір дән
veranda-sow = Бос отаудың ар жағы
veranda-boat = Қайық
yurt-bestemshe = Бес-бестен
yurt-sow = Үлкен тақта
yurt-tuzdyq = Тұздық
yurt-claim = Тұздықты табыңыз
yurt-end = Қорғаныс пен ойын соңы
yurt-trap = Қақпандар
yurt-three = Үш жүрісте тұздық

## Challenges and goals

challenge-finish = Ойынды аяқтаңыз
challenge-finish-task = Бұл ойын аяқталмай қалған. Сіз { $count } ұпайға артта тұрсыз, бірақ жеңуге болады.
challenge-hold = Басымдықты сақтаңыз
challenge-hold-task = Сіз { $count } ұпайға алдасыз. Жеңісті жіберіп алмаңыз.
challenge-comeback = Қуып жетіңіз
challenge-comeback-task = Сіз { $count } ұпайға артта тұрсыз, бірақ жеңіске жол бар.
challenge-hidden = Көзбен санаңыз
challenge-hidden-task = Қарсы қатардағы сандар жасырылған. Бұл жағдайда жеңуге болады.
challenge-blind = Алдын ала көрсетусіз
challenge-blind-task = Жүрістің соңы көрсетілмейді. Өзіңіз санаңыз: бұл жағдайда жеңуге болады.
aim-win = Жеңу
aim-unaided = Кеңессіз, қайтарусыз, «Сенімдісіз бе?» сұрағынсыз жеңу
aim-margin = Кемі { $count } ұпай басымдықпен жеңу
aim-capture = Бір жүрісте кемі { $count } ұтып, жеңу
aim-run = Қатарынан { $count } жүріс жасап, жеңу
aim-claim = Отау иеленіп, жеңу
aim-quick = { $count } жүрістен асырмай жеңу
aim-laps = Бір жүрісте кемі { $count } рет таратып, жеңу
aim-wary = Бір жүрісте { $count } данадан артық бермей жеңу
aim-met = Жұлдыз алынды: { $text }
aim-unmet = Жұлдыз алынбаған: { $text }
advice-challenge = Кеңес: мұнда алғашқы жүрістер шешеді. «Кеңес» батырмасы жол көрсетеді.
advice-grabber = Кеңес: аз ұтысты әдейі беріп, жауабына үлкенін дайындаңыз.
advice-hoarder = Кеңес: үлкен отау қайда жететінін санап, қорғаусыз қалғанын алыңыз.
advice-hunter = Кеңес: әр жүріс алдында қауіпті тексеріңіз. Шабуылдан соң осал жер қалады.
advice-starver = Кеңес: қатарыңыз босап қалмас үшін қысқа жүрістерді сақтаңыз.
advice-runner = Кеңес: бұл тізбектерді болжау оңай. Қайда бітетінін тауып, сол жерде күтіңіз.
advice-guard = Кеңес: бір қауіп әрдайым қайтарылады. Бірден екеуін жасаңыз.

## The opponents

cousin-name = Бөле
cousin-about = Көзіне түскеннің бәрін ұтады, арғы жағын ойламайды.
cousin-hello = Ұтуға болса, ұтамын.
cousin-beaten = Бұлай болмайды. Сіз ойланып ойнадыңыз ғой!
neighbour-name = Көрші
neighbour-about = Қосымша жүрісті жақсы көреді, сол үшін бәріне барады.
neighbour-hello = Бір минутқа ғана кірдім. Жарайды, бір ойын.
neighbour-beaten = Сонша қосымша жүріс босқа кетті.
grandmother-name = Әже
grandmother-about = Ұтып алатындай ештеңені қараусыз қалдырмайды.
grandmother-hello = Отыр, қарағым. Әдейі жеңілмеймін.
grandmother-beaten = Міне. Енді басқалар қалай ойнайтынын көріп қайт.
apprentice-name = Шәкірт
apprentice-about = Қолы жылдам, екі мен үшті көрсе, жібермейді.
apprentice-hello = Тезірек, жұмысқа шақырып қалады.
apprentice-beaten = Өз ұтысымды көрдім, сіздікін көрмедім.
trader-name = Саудагер
trader-about = Қатарыңызға ереже рұқсат еткеннен артық бермейді.
trader-hello = Менің жағымнан тегін ештеңе кетпейді.
trader-beaten = Саудаласуды біледі екенсіз.
carver-name = Оюшы
carver-about = Бір отауды толтырып жинайды, одан жүруге асықпайды.
carver-hello = Жақсы іс асықпай бітеді.
carver-beaten = Жақсы үй еді, тым ұзақ ұстадым.
elder-name = Ақсақал
elder-about = Әр жүрісінде дерлік қауіп төндіреді.
elder-hello = Бұл ағаш талай ойынды көрген. Бастайық.
elder-beaten = Бұл ағаштың түбінде сізге әрқашан орын бар.
tea-maker-name = Шайшы
tea-maker-about = Бір отауды шәйнектей асықпай толтырады.
tea-maker-hello = Үш кесе шай, бір ойын. Отырыңыз.
tea-maker-beaten = Су қайнамай жатып жеңдіңіз.
cameleer-name = Түйеші
cameleer-about = Тастарды өз жағында ұстап, қатарыңызды құрғатады.
cameleer-hello = Мұнда кім шыдаса, сол жеңеді.
cameleer-beaten = Қорыңыз мен ойлағаннан мол екен.
guide-name = Жолбасшы
guide-about = Әр ұтысты алдын ала көріп, жалтарып кетеді.
guide-hello = Мұндағы әр соқпақтың қайда бітетінін білемін.
guide-beaten = Енді жолды өзіңіз табасыз. Солтүстікке жүріңіз.
pupil-name = Оқушы
pupil-about = Айналғанын көру үшін ең ұзын жүрісті таңдайды.
pupil-hello = Қараңыз, қаншаға жеткізер екенмін!
pupil-beaten = Есесіне менің жүрістерім ұзын.
captain-name = Капитан
captain-about = Үнемі шабуылдап, барынша көп ұтады.
captain-hello = Тежегіш қойылды, таяқ дайын. Кеттік.
captain-beaten = Командамызға керек адам екенсіз.
trainer-name = Бапкер
trainer-about = Алдымен қорғанып, қателігіңізді күтеді.
trainer-hello = Алдымен ішкі қатар. Әрқашан.
trainer-beaten = Жақсы. Түзететін ештеңе жоқ.
waiter-name = Даяшы
waiter-about = Жылдам жүреді, қосымша жүрістен бас тартпайды.
waiter-hello = Екі тапсырыстың арасында ойнаймын. Дайынсыз ба?
waiter-beaten = Ендеше шай менен.
barber-name = Шаштараз
barber-about = Бірінші жүрістен отауыңызды аңдиды.
barber-hello = Қозғалмаңыз. Көпке созылмайды.
barber-beaten = Бұл жолы мені қырдыңыз.
regular-name = Тұрақты қонақ
regular-about = Мұнда жылдар бойы отырады, тас беруді ұнатпайды.
regular-hello = Бұл менің орындығым. Анасына отырыңыз.
regular-beaten = Ертең осы уақытта. Не оңтүстікке барыңыз: онда төрт қатар.
coffee-seller-name = Кофеші
coffee-seller-about = Қайда бітсе де, ұзақ жүрісті ұнатады.
coffee-seller-hello = Кесе кішкентай, жүріс ұзақ.
coffee-seller-beaten = Бәрін айналып, құр қол қайттым.
boat-builder-name = Кемеші
boat-builder-about = Ең мол олжаны алады, ауа райына қарамайды.
boat-builder-hello = Бұл тақтаны мен ойдым. Үйді сақтаңыз.
boat-builder-beaten = Жүк ауыр болып, қайық батты.
fundi-name = Бао шебері
fundi-about = Ұтысыңызды сізден бұрын санап, ең азын қалдырады.
fundi-hello = Жұрт қарап тұр. Санаңыз да, жүріңіз.
fundi-beaten = Жақсы ойын. Жел Үндістанға соғып тұр.
niece-name = Жиен
niece-about = Қолы жеткен ең толы отауды қағып алады.
niece-hello = Бүгін сабақ жоқ. Жол өзенге айналды!
niece-beaten = Тағы! Жаңбыр әлі басылған жоқ.
weaver-name = Тоқымашы
weaver-about = Тартып кететін бір жіп те қалдырмайды.
weaver-hello = Бұл төсенішті мен тоқыдым. Онда да тесік жоқ.
weaver-beaten = Жалғыз бос жіпті таптыңыз.
aunt-name = Тәте
aunt-about = Бес жасынан ойнайды, сізге кезек бермеуге тырысады.
aunt-hello = Бірінші сіз жүріңіз. Ұзаққа созыңыз.
aunt-beaten = Жаңбыр басылды. Солтүстікке, далаға барыңыз.
rider-name = Шабандоз
rider-about = Ең үлкен ұтысқа тура шабады.
rider-hello = Тақта шағын, бәйге қысқа.
rider-beaten = Тым ерте шауып кетіппін.
herder-name = Шопан
herder-about = Бір отауға бір отар жинайды.
herder-hello = Күні бойы қой санаймын. Құмалақ оңай.
herder-beaten = Отарға қасқыр шапты.
falconer-name = Бүркітші
falconer-about = Тұздықты аңдиды, ол үшін шығынға да барады.
falconer-hello = Отауда екеу қалдырсаңыз, көзімнен қашпайды.
falconer-beaten = Бүгін түлкі құтылып кетті.
felt-maker-name = Киізші
felt-maker-about = Жүрісіңіз таусылғанша баяу қысады.
felt-maker-hello = Киіз сабырмен, салмақпен басылады.
felt-maker-beaten = Дайынсыз. Турнирге жазылыңыз.
student-name = Студент
teacher-name = Мұғалім
vet-name = Мал дәрігері
candidate-name = Финалшы
master-name = Чемпион

## What any of them may say

quoted = «{ $text }»
says-again-beaten =
    { $take ->
        [0] Тағы сіз бе? Мен жаттығып келдім.
        [1] Өткенде сіз жеңдіңіз. Бүгін олай болмайды.
       *[2] Өткен ойынымыз ойымнан кетпейді.
    }
says-again-drawn = Өткенде тең түстік. Енді анықтайық.
says-again-winner =
    { $take ->
        [0] Қайта келдіңіз бе? Жақсы.
        [1] Өткен ойын менікі. Сабақ алдыңыз ба?
       *[2] Бұл жолы асықпаңыз.
    }
says-first-tuzdyq = Сапардағы алғашқы тұздығыңыз!
says-your-claim = Бұл отау маған ойын бойы қымбатқа түседі.
says-own-claim = Енді сіздің жағыңызға қоныстандым.
says-your-capture =
    { $take ->
        [0] Қап. Соларға сеніп отыр едім.
        [1] Мұны қашаннан ойлап жүрсіз?
       *[2] Жақсы байқадыңыз.
    }
says-solved =
    { $take ->
        [0] Жеңуге болады екен. Жарайсыз.
        [1] Бұл жолды көрмеппін.
       *[2] Таза жұмыс.
    }
says-your-run =
    { $take ->
        [0] Бүгін маған кезек тие ме?
        [1] Тағы ма? Тағы да ма?
       *[2] Мен күте тұрайын.
    }
says-comeback = Жеңдім деп ойлап едім.
says-draws = Тең түстік.
says-trapped =
    { $style ->
        [grabber] Ұтысты көрдім де, арғысын көрмедім.
        [hoarder] Үлкен отауыма алаңдап кеттім.
        [hunter] Аңдыған мен емес, сіз екенсіз.
        [starver] Мен сақтадым, сіз алдыңыз.
        [runner] Жүгіріп барып, өзім түстім.
       *[guard] Бір есікті жаптым, сіз екіншісінен кірдіңіз.
    }
says-own-capture =
    { $style ->
        [grabber] Менікі, мынау да менікі.
        [hoarder] Күткенге тұрды.
        [hunter] Бұларды көптен аңдып жүр едім.
        [starver] Сізге азырақ қалады.
        [runner] Жолай ала кетейін.
       *[guard] Бұларды қараусыз қалдырдыңыз.
    }
says-wins =
    { $style ->
        [grabber] Көрдіңіз бе? Бәрін ала беру керек.
        [hoarder] Асықпаған жетеді. Тағы ойнаймыз ба?
        [hunter] Олжалы күн болды. Тағы келіңіз.
        [starver] Тама-тама көл болады. Тағы ма?
        [runner] Бітті ме? Тағы ойнайық!
       *[guard] Менен гөрі сіз көбірек бердіңіз.
    }
table-talk = Қарсыластар сөйлейді

## The coach

coach-setting = Тәлімгер: қауіп пен өрескел қатені ескертеді
call-coach = Тәлімгерді шақыру
dismiss-coach = Тәлімгерсіз ойнау
coach-question = Тәлімгерді шақырасыз ба?
coach-detail = Тәлімгер қауіпті көрсетіп, өрескел қате алдында сұрайды. Бұл ойын рейтингке кірмейді.
threat-capture = { $name } { $count } ұтпақ ({ $hole }).
threat-claim = { $name } { a-claim } қаупін төндіріп тұр.
threat-win = Қарсылас жеңіп кетпек ({ $hole }).
are-you-sure = Сенімдісіз бе? { $text }
doubt-win = Бұдан кейін { $name } жеңеді.
doubt-claim = Бұл { a-claim } мүмкіндігін береді.
doubt-capture = { $count } беріп қоюыңыз мүмкін ({ $hole }).
doubt-hasty = Әзірге { a-claim } ерте.
doubt-runs-out = Жүрісіңіз таусылады.
missed-win = Белгіленген жүріс жеңіске жеткізеді.
missed-claim = Белгіленген жүрістің мақсаты — { a-claim }.
missed-capture = Белгіленген жүріспен { $count } ұтуға болады.
missed-extra-turn = Белгіленген жүріс қазанда бітіп, тағы кезек береді.
point-only = Басқа жүріс жоқ.
point-again = Тағы жүресіз.
point-safe = Одан кейін ұтатын ештеңе қалмайды.
point-later = Пайдасы кейін көрінеді.
point-takes-capture = Ол { $count } ұтады.
point-takes-claim = Мақсаты — { a-claim }.
point-takes-win = Ол жеңіс әкеледі.
point-prevents-capture = Ол { $count } ұтуға жол бермейді.
point-prevents-claim = Ол { a-claim } қаупін жояды.
point-prevents-win = Ол жеңілістен құтқарады.
point-threatens-capture = Ол { $count } ұтуды дайындайды.
point-threatens-claim = Келесі мақсат — { a-claim }.
point-threatens-win = Ол жеңіс қаупін төндіреді.

## After a game

best-move = Үздік жүріс
you-chose = Жүріс: { $text }.
better-was = Сәл жақсырағы: { $text }.
costliest-move = Осал жүріс
course-caption = Ойын барысы.
accuracy = Дәлдік: { $percent }%.

## The tournament

round-number = { $number }-тур
round-task = Турнир ойыны: рейтингке кіреді, кеңес пен қайтару жоқ. Нәтижесі қандай болса да, әрі өтесіз.
crosstable = Турнир кестесі
crosstable-help = Жеңіс — 1 ұпай, тең ойын — ½. Атақ ұпайға байланысты. Кез келген турды қайта ойнауға болады: үздік нәтиже есептеледі.
title-won = Атағыңыз: { $rank }. Турнирдегі орныңыз: { $number }.
said-crosstable-row = { $name }, ұпай: { $score }. { $text }

## Free play, the daily game and the record

match-me = Маған сай
match-me-help = Компьютер әр ойындағы рейтингіңізге бейімделеді, сонда ойындардың жартысына жуығын жеңесіз.
opponents = Қарсыластар
opponents-met = Таныс қарсыластар
no-opponents = Сапарда кіммен ойнасаңыз, солар осында шығады. Олармен кез келген ойынды ойнауға болады.
meetings = Жеңіс: { $won }, тең: { $drawn }, жеңіліс: { $lost }.
opponent-unrated = Бұл ойындар рейтингке кірмейді.
keepsakes = Сыйлықтар
no-keepsakes = Сапардағы бір аялдаманы өтсеңіз, оның тақтасы, тастары және тәуліктің басқа мезгілі осында шығады.
keepsakes-help = Тас пен тақта өздері сай келетін әр ойында қолданылады, тақтамен бірге оның мекені де келеді. Сапарда өз тақталары қалады.
keepsake-pieces = Тастар
keepsake-board = Тақта
keepsake-usual = Әдеттегі
daily-help = Бүгін бәрінде осы бастапқы жағдай, компьютер ({ $rank }) бәріне бірдей жауап береді. Алғашқы әрекет есептеледі.
copy-result = Нәтижені көшіру
journey-so-far = Аялдама: { $stops } / { $all }. Жұлдыз: { $stars } / { $most }.
journey-games = Қарсыластармен ойындар. { $text }
dailies-so-far = Күн ойынындағы жеңіс: { $won } / { $played }.
trend-rating = Рейтинг: басында { $first }, қазір { $last }, ең жоғары { $best }
trend-accuracy = Дәлдік: басында { $first }%, қазір { $last }%, ең жоғары { $best }%
accuracy-help = Дәлдік — толық ойындарда жүрістеріңіздің ең жақсысына жақындығы: шығынсыз жүріс 100, өрескел қате 0.
daily-line =
    Otau, күн ойыны { $date } · { $game } · { $result ->
        [won] жеңіс
        [drawn] тең
       *[lost] жеңіліс
    } { $score } · жүріс: { $count }{ $help ->
        [yes] { " " }· көмекпен
       *[no] { "" }
    }
