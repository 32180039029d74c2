page:
  scenes.story: О чём сцена
  scenes.untitled: Сцена
  goal: Цель
  goal.lead: Сторона, у которой не осталось бойцов, проигрывает всегда. Цели, боевой дух и прикрытие — домашние правила.
  goal.explain: Что значат цели
  goal.nobody: Никто
  goal.capture: Взять живым
  goal.capture.means: Ловцы побеждают, если пленник выбыл живым или закончил свой ход в руках двоих. Если его убьют — ничья.
  goal.protect: Под защитой
  goal.protect.add: Добавить…
  goal.protect.means: Сторона проигрывает, как только выбывает её подопечный.
  goal.escape: Пытается сбежать
  goal.escape.turns: Ходов бега
  goal.escape.means: Бежать можно стоя и без контакта с врагами. С последним ходом бега сторона побеждает.
  goal.hold_out: Надо продержаться
  goal.hold_out.rounds: Раундов
  goal.hold_out.means: Эта сторона побеждает, если дотянет до конца последнего из этих раундов.
  goal.cover: Прикрытие
  goal.cover.add: За спину союзнику…
  goal.cover.pair: "{who} (впереди — {by})"
  goal.cover.means: До бойца не добраться, пока хоть один прикрывающий стоит на ногах и не схвачен.
  nerve: Боевой дух
  nerve.steady: Бьётся до конца
  nerve.led: Дрогнет без вожаков
  nerve.share: Дрогнет при {share}% здоровья
  nerve.brief: Дрогнет при {share}%
  nerve.none: Дрогнет сразу
  nerve.leader: Вожак
  nerve.means: Дрогнувший бежит, а если схвачен — сдаётся. Когда выбыли все вожаки, бой бросают все, кто не бьётся до конца.
  start: В начале боя
  start.health: Здоровье в начале
  start.wounded: Здоровье {health} из {full}
  start.prone: Лежит
  start.apart: Все начинают на расстоянии.
  start.add: Добавить контакт или захват
  start.who: Кто
  start.how: Как
  start.other: Противник
  start.how.contact: "в контакте:"
  start.how.body: "держит за корпус:"
  start.how.throat: "держит за горло:"
  start.rest: "В начальной позиции сцены сказано также: {words}."
  start.dropped: Остальное убрано из начальной позиции.
  initiative: Инициатива
  initiative.none: Без инициативы
  initiative.by: "По кубикам ({skill})"
  initiative.means: В начале боя все бросают кубики. Раньше ходит тот, у кого больше успехов, а при равенстве — у кого выше навык.
  initiative.rolled: Этот порядок — на ближайший бой. В следующем кубики бросят заново.
  initiative.fixed: Эта сцена начинается посреди боя, поэтому идёт в указанном порядке и сохраняется без инициативы. Разыграть порядок на кубиках можно сейчас.
  initiative.ordered: Порядок задан.
  wounds.brought: Отряд перенесён из того боя.
  wounds.once: Они учтены в прогнозе и в ближайшем бою, а со сценой не сохраняются.
  wounds.drop: Начать без ран
  wounds.dropped: Раны убраны.
  initiative.type: Бросить кубики или ввести успехи
  initiative.type.means: Введите успехи каждого бойца. За тех, у кого пусто, бросит программа.
  initiative.skill: Навык
  initiative.app: авто
  initiative.set: Задать порядок
  initiative.done: "Успехи: {listed}."
  even.beside: "Кроме копий в бою будут и другие ({names})."
  forecast.winner: Победа
  forecast.ending: Чем кончится
  forecast.chance: Шанс
  forecast.fled: Сбежит
  forecast.yielded: Сдастся
  sheet.techniques: Изученные приёмы
  sheet.conditions: Начальные состояния
  compiling: "Первый запуск: идёт компиляция ({what}). Это нужно только один раз."
  compiling.rules: правила
  compiling.moves: соперники
  compiling.solver: точный расчёт
  compiling.forecast: прогноз
  compiling.coach: тренер
  api.scene: Сцены
  api.scene.lead: Кроме `sides`, `order` и `rules`, у сцены могут быть эти ключи. Бойцов в них называют по именам, второй guard — это `guard 2`.
  api.names.ending: Исходы, кроме действия, которым окончен бой
  api.names.need: Условия приёма (перед любым можно поставить «not»)
  api.names.term: Слагаемые в наборе кубиков
  api.names.effect: Эффекты
  api.names.until: Когда проходит состояние
refusal:
  too_many_copies: "Копий на этой стороне может быть не больше {most}."
api:
  notation:
    yielded: B сдался.
    knocked_out: B без сознания.
    called_off: Решением ведущего бой закончен вничью в раунде 12.
    dropped: У B пустые руки, его оружие лежит на земле.
    seized: A держит оружие, которое было у B.
    condition: У A состояние «stunned» из правил. У бойца есть только те состояния, что указаны в тексте.
    runs: A должен сбежать и уже пробежал один ход.
    acted: Ходит A, а B в этом раунде уже ходил.
    charged: Тот, чей сейчас ход, сблизился в этот ход с B.
  scene:
    protect: Сторона проигрывает, как только выбывает один из них.
    capture: Его враги побеждают, взяв его живым.
    escape: Ему доступно действие «run», и с третьим таким ходом его сторона побеждает.
    hold_out: Первая сторона побеждает в конце пятого раунда.
    morale: Он бежит или сдаётся, когда осталось не больше половины здоровья.
    leaders: Когда сторона теряет их всех, её бойцы из «morale» бросают бой.
    behind: Первый стоит за спиной этих союзников.
    position: С чего начинается бой, если в запросе нет позиции.
    initiative: Навык, по которому разыгрывают порядок ходов, вместо «order». В «position» рядом с ним не указывают раунд и ход.
