# Russian. The keys and fields are those of en.yaml; `counted` has the forms for 1, 2 and 5.
# A name may be of any gender and cannot be declined, so it is only ever the subject of a verb in
# the present tense, or stands after a colon. Actions are quoted, and stay in the nominative too.

decimal_mark: ","
and: "{most} и {last}"
or: "{most} или {last}"
quoted: "«{text}»"
dice: "{dice}К"
estimate: приблизительно
exact: точно
unarmed: без оружия

counted:
  die: [кубик, кубика, кубиков]
  success: [успех, успеха, успехов]
  token: [жетон, жетона, жетонов]
  round: [раунд, раунда, раундов]
  roll: [бросок, броска, бросков]
  fight: [бой, боя, боёв]
  win: [победа, победы, побед]
  decision: [решение, решения, решений]
  position: [позиция, позиции, позиций]
  best: [лучшее, лучших, лучших]
  good: [хорошее, хороших, хороших]
  doubtful: [сомнительное, сомнительных, сомнительных]
  mistake: [ошибка, ошибки, ошибок]
  blunder: [грубая ошибка, грубые ошибки, грубых ошибок]

action:
  approach: сближение
  strike: удар
  grab: захват
  grab_throat: захват за горло
  throw: бросок
  choke: душить
  overpower: перебороть
  wriggle: вывернуться
  break_grip: сбросить захват
  retreat: отход
  stand: встать
  wait: выждать
  intercept: перехват
  let_in: подпустить
  dodge: уворот
  block: блок
  resist_athletics: сопротивление атлетикой
  resist_acrobatics: сопротивление акробатикой

skill: {melee: ближний бой, dodge: уворот, athletics: атлетика, acrobatics: акробатика}
weapon: {baton: дубинка, knife: нож, sabre: сабля}
clothing: {clothed: в одежде, bare: голый торс, oiled: в масле}
level: {novice: новичок, trained: обученный, veteran: ветеран, master: мастер, perfect: безупречный}
style: {striker: ударник, wrestler: борец, strangler: душитель, cautious: осторожный}
bot:
  random: случайные ходы
  brawler: драчун
  grappler: борец
  strangler: душитель
  fencer: фехтовальщик
  tactician: тактик
  learned: обученная сеть
  ppo: сеть PPO
grade: {best: лучший ход, good: хороший ход, doubtful: сомнительно, mistake: ошибка, blunder: грубая ошибка}
sheet: {name: имя, health: здоровье, clothing: одежда, weapon: оружие}
fighter:
  abel: Абель
  baker: Бейкер
  boxer: Боксёр
  bouncer: Вышибала
  cossack: Казак
  cutthroat: Головорез
  deserter: Дезертир
  docker: Грузчик
  drunk: Пьяница
  guard: Стражник
  judoka: Дзюдоист
  master: Мастер
  teacher: Учитель
  thug: Громила
  wrestler: Борец

term:
  close: вплотную
  clothing: не за что ухватить
  throat: горло
  throat_clothing: трудно ухватить
  shift: из захвата
  held: в захвате
  prone: лёжа
  modifier: обстановка
  successes: успехи
  tokens: жетоны
  bare_hands: голые руки
  minimum: минимум кубиков

lacks:
  contact: нужен контакт
  apart: контакт уже есть
  reach: нужен контакт или оружие
  engaged: рядом никого нет
  standing: нельзя лёжа
  prone: боец уже на ногах
  target_standing: цель лежит
  not_held: нельзя в чужом захвате
  held_by_target: цель не держит бойца
  not_holding: нельзя, пока держишь другого
  no_grip_on_target: цель уже в захвате
  grip: нужен захват
  throat_grip: нужен захват за горло
  throat_free: за это горло уже держат
  not_approached: нельзя после сближения в том же ходу
  melee_escape: отключено в этих правилах
  allow_wait: только если больше делать нечего
  dice: не осталось кубиков

condition:
  beaten: вне боя
  choked: без сознания
  fled: бегство
  prone: лежит
  apart: на дистанции
  contact: "в контакте: {name}"
  holds_body: "держит (цель: {name})"
  holds_throat: "держит за горло (цель: {name})"
  held_body: "в захвате (держит {name})"
  held_throat: "горло в захвате (держит {name})"
  modifier: "обстановка {dice}К"

outcome:
  draw: "Ничья: позади {rounds:round}."
  one: "{names} побеждает в раунде {round}."
  many: "{names} побеждают в раунде {round}."

pending:
  meet: "{name} идёт на сближение."
  defend: "{name}: {action}, {n:success}."

story:
  aimed: "{line} Цель — {target}."
  ruling: ["Обстановка меняется.", "Дело принимает новый оборот."]
  try:
    approach:
      - "{actor} идёт на сближение, {target} всё ближе."
      - "{actor} пригибается и бросается вперёд."
      - "{actor} делает финт и рвёт дистанцию."
      - "{actor} подбирается туда, где ждёт {target}."
    strike:
      - "{actor} бьёт с размаху."
      - "{actor} коротко бьёт в челюсть."
      - "{actor} пускает в ход локоть."
      - "{actor} метит по рёбрам."
    strike_armed:
      - "{actor} заносит оружие для удара."
      - "{actor} пускает оружие в ход."
    strike_with:
      baton:
        - "{actor} хлёстко бьёт дубинкой."
        - "{actor} метит дубинкой по руке."
        - "{actor} тычет дубинкой под рёбра."
      knife:
        - "{actor} делает выпад ножом."
        - "{actor} вскидывает руку — сверкает нож."
        - "{actor} полосует ножом снизу."
      sabre:
        - "{actor} рубит — сабля свистит в воздухе."
        - "{actor} рубит с плеча."
        - "{actor} доворачивает кисть и сечёт наискось."
    grab:
      - "{actor} пытается вцепиться в противника."
      - "{actor} идёт в захват."
      - "{actor} ищет, за что ухватиться."
    grab_throat:
      - "{actor} тянется к горлу."
      - "{actor} выбрасывает руку к шее противника."
      - "{actor} заводит руку под подбородок."
    throw:
      - "{actor} подворачивается на бросок."
      - "{actor} цепляет ногу и рвёт на себя."
      - "{actor} выводит противника из равновесия."
    choke:
      - "{actor} сжимает пальцы на горле."
      - "{actor} наваливается и душит."
      - "{actor} затягивает захват."
    overpower:
      - "{actor} рвётся из захвата изо всех сил."
      - "{actor} разжимает чужие пальцы."
    wriggle:
      - "{actor} вьётся ужом."
      - "{actor} ныряет под руку, ища выход."
    break_grip:
      - "{actor} бьёт по запястью."
      - "{actor} сбивает держащую руку."
    retreat:
      - "{actor} отскакивает назад."
      - "{actor} отступает."
      - "{actor} разрывает дистанцию и кружит."
    stand:
      - "{actor} вскакивает на ноги."
      - "{actor} перекатывается и встаёт."
    wait:
      - "{actor} выжидает."
      - "{actor} следит за противником и не спешит."
    intercept:
      - "{actor} встречает рывок оружием."
      - "{actor} бьёт навстречу, пока {target} на подходе."
    let_in:
      - "{actor} держит защиту и подпускает противника."
      - "{actor} медлит, и {target} подходит вплотную."
    dodge: ["{target} пробует уйти в сторону.", "{target} отклоняется.", "{target} ныряет вниз."]
    block: ["{target} ставит блок.", "{target} пробует отбить атаку.", "{target} закрывается."]
    resist_athletics: ["{target} упирается.", "{target} отвечает силой на силу."]
    resist_acrobatics: ["{target} идёт за рывком, ища опору.", "{target} изворачивается, ловя равновесие."]
  missed:
    any: ["Ничего не выходит.", "{actor} упускает момент.", "{actor} промахивается."]
    throw: ["{actor} не находит рычага.", "{target} не двигается с места."]
    choke: ["{target} прижимает подбородок и успевает вдохнуть.", "{actor} никак не дожмёт."]
    overpower: &stuck ["Хватка не слабеет.", "{actor} рвётся впустую."]
    wriggle: *stuck
    break_grip: *stuck
    intercept: ["Удар уходит мимо, и {target} уже рядом.", "Поздно: {target} уже вплотную."]
  threatens:
    any: ["Атака идёт точно в цель.", "{target} едва успевает заметить движение.", "{actor} ловит момент."]
    throw: ["{target} теряет опору.", "{target} начинает заваливаться."]
    overpower: &slipping ["Хватка начинает слабеть.", "{target} чувствует, как разжимаются пальцы."]
    wriggle: *slipping
    break_grip: *slipping
  defended:
    dodge: ["{target} уже в стороне.", "{target} уходит в последний миг.", "{target} ускользает."]
    block: ["{target} отбивает атаку.", "{target} принимает атаку на блок.", "{target} отводит угрозу."]
    resist_athletics: ["{target} не отпускает.", "{target} снова сжимает хватку."]
    throw: ["{target} остаётся на ногах.", "{target} шатается, но не падает."]
    intercept: ["{target} минует оружие и входит в контакт.", "Удар пропадает зря, и {target} уже рядом."]
  landed:
    any: ["Получилось.", "{actor} добивается своего."]
    strike: ["Удар проходит, {target} шатается.", "{target} пропускает тяжёлый удар.", "Есть! {target} охает от боли."]
    intercept: ["{target} нарывается на удар и отлетает назад.", "{target} натыкается на оружие и отступает."]
    grab: ["{target} попадает в захват.", "{actor} вцепляется намертво."]
    grab_throat: ["{actor} смыкает пальцы на горле.", "{actor} берёт противника за горло."]
    throw: ["{target} летит через бедро на землю.", "{target} с грохотом падает."]
    choke: ["{target} хватает ртом воздух.", "{target} хрипит, в глазах темнеет."]
    overpower: ["{actor} вырывается.", "Захват не выдерживает."]
    wriggle: ["{actor} выскальзывает.", "{target} остаётся с пустыми руками."]
    break_grip: ["{actor} сбивает руку.", "Захват сброшен."]
  out:
    any: ["{target} падает и больше не встаёт.", "{target} оседает на землю."]
    throw: ["{target} врезается в землю и не поднимается.", "{target} тяжело падает и затихает."]
    choke: ["{target} обмякает.", "{target} роняет руки и теряет сознание."]

log:
  round: "Раунд {round}"
  seed: "Зерно: {seed}"
  move: "{name}: {move}"
  roll: "{name} бросает кубики: {successes:success}."
  roll_faces: "{name} бросает {faces}: {successes:success}."
  missed: "Неудача."
  defended: "Защита удалась."
  gets_in: "{target} входит в контакт."
  landed:
    grab: "{target} попадает в захват."
    grab_throat: "{target} попадает в захват за горло."
    throw: "{target} лежит."
    overpower: &free "{actor} освобождается."
    wriggle: *free
    break_grip: *free
  health: "{target} теряет {lost} ед. здоровья, остаётся {left}."
  health_safe: "{target} теряет {lost} ед. здоровья."
  breath: "{target} теряет {lost} ед. дыхания, остаётся {left}."
  breath_safe: "{target} теряет {lost} ед. дыхания."
  beaten: "{target} выбывает из боя."
  choked: "{target} теряет сознание."
  ruling: "Решение ведущего."
  ruling_of: "Решение ведущего: {changes}"

change:
  replaces: "{name} вступает в бой, а {other} уступает место"
  joins: "{name} вступает в бой"
  health: "{name}: здоровье {before} → {after}"
  breath: "{name}: дыхание {before} → {after}"
  rules: правила меняются
  order: "порядок ходов: {names}"
  turn: "ходит {name}"

verdict:
  forced: "Единственный ход."
  best: "Лучший ход."
  good: "Хороший ход: уступает ходу {best} лишь {loss:points} очка."
  level: "Хороший ход: почти не уступает ходу {best}."
  advised: "Ход по совету тренера."
  marked: "{grade}: {move} теряет {loss:points} очка. Лучше {best}."

hint: "Совет: {move}."
equals: "Не хуже: {moves}."
all_equal: "Здесь все ходы равноценны."

point:
  finish: "{best} сразу выводит противника из боя в {better:%} случаев, {move} — лишь в {other:%}."
  finish_alone: "{best} сразу выводит противника из боя в {better:%} случаев, а {move} — никогда."
  lands: "{best} проходит в {better:%} случаев ({dice}К), {move} — лишь в {other:%} ({other_dice}К)."
  holds: "{best} спасает в {better:%} случаев ({dice}К), {move} — лишь в {other:%} ({other_dice}К)."
  holds_alone: "{best} спасает в {better:%} случаев ({dice}К), а на ход {move} кубиков не осталось."
  damage: "{best} наносит в среднем {better:points} урона, {move} — лишь {other:points}."
  damage_alone: "{best} наносит в среднем {better:points} урона, а {move} не наносит вовсе."
  breath: "{best} отнимает в среднем {better:points} ед. дыхания."
  unhurt: "{move} ведёт прямо на оружие: в среднем это стоит {other:points} ед. здоровья."
  survives: "После хода {move} лучший ответ противника (в основном {second}) выводит вашего бойца из боя в {other:%} случаев; после хода {best} этот риск — {better:%}."
  reply: "После хода {move} лучший ответ противника (в основном {second}) проходит в {other:%} случаев; после хода {best} (в основном {first}) — лишь в {better:%}."
  reply_same: "После хода {move} лучший ответ противника (в основном {second}) проходит в {other:%} случаев; после хода {best} — лишь в {better:%}."
  blunts: "После хода {move} лучший ответ противника (в основном {second}) наносит в среднем {other:points} урона; после хода {best} — лишь {better:points}."
  tokens: "{move} даёт вам штрафной жетон: каждая защита до вашего следующего хода теряет {penalty:die}."
  follows: "После сближения ход остаётся за вами: {first} пройдёт в {better:%} случаев."
  answer: "Если {best} удастся, лучший ответ противника — {first}, и шанс у него {better:%}."
  sets_up: "{best} готовит ход {first}: шанс — {better:%}, средний урон — {other:points}."
  sets_up_choke: "{best} готовит ход {first}: в среднем {other:points} ед. дыхания за раз."
  frees: "{best} лишает противника захвата в {better:%} случаев, а {move} — нет."
  breathes: "{best} освобождает горло в {better:%} случаев, и дыхание полностью возвращается."
  rises: "На ногах каждая проверка получает обратно {better:die}."
  parts: "{best} разрывает контакт: противнику придётся сближаться заново, рискуя попасть под перехват."
  opens: "{best} проходит в {better:%} случаев, а дальше возможен ход {actions}."
  denies: "Если {best} пройдёт ({better:%}), противнику будет недоступен ход {actions}."
  keeps_grip: "{best} сохраняет ваш захват, а {move} — нет."
  reward: "Успех приносит больше: {better:points} очка, если удастся {best} ({chance:%}), и {other:points}, если {move} ({other_chance:%})."
  risk: "Неудача обходится дешевле: {better:points} очка, если не удастся {best}, и {other:points}, если {move}."
  gamble: "{best} стоит риска: {better:points} очка при успехе ({chance:%}) и {other:points} при неудаче."
  no_gamble: "{move} не стоит риска: {better:points} очка при успехе ({other_chance:%}) и {other:points} при неудаче."
  gives_way: "Здесь выгоднее поддаться: {better:points} очка, если атака пройдёт, и {other:points}, если её отбить; {best} спасает лишь в {chance:%} случаев, {move} — в {other_chance:%}."
  scores: "Ваши шансы в очках: {best} — {better:points}, {move} — {other:points}."
  long_run: "Выгода скажется позже. Ваши шансы в очках: {best} — {better:points}, {move} — {other:points}."

motive:
  only: "Ничего другого не остаётся."
  finish: "Идёт на добивание: {finish:%} сразу вывести противника из боя."
  rescue: "В случае успеха ({chance:%}) освобождает союзника из захвата."
  strangle: "От удушения нет защиты, а отнимает оно в среднем {breath:points} ед. дыхания."
  topple: "Шанс свалить противника — {chance:%}, средний урон — {damage:points}."
  best_escape: "Самый верный выход из захвата: {chance:%}."
  escape: "Пробует выйти из захвата: {chance:%}."
  breathe: "Нужен воздух: шанс освободить горло и отдышаться — {chance:%}."
  reach: "Пользуется длиной оружия: шанс попасть с дистанции — {chance:%}."
  weakest: "Бьёт самого слабого из противников: шанс попасть — {chance:%}."
  floored: "Бьёт лежачего: шанс попасть — {chance:%}, средний урон — {damage:points}."
  held: "Бьёт схваченного: шанс попасть — {chance:%}, средний урон — {damage:points}."
  damage: "Изматывает противника: шанс попасть — {chance:%}, средний урон — {damage:points}."
  opens: "Шанс захвата — {chance:%}, а дальше возможен ход {actions}."
  tie_up: "Сковывает противника: шанс захвата — {chance:%}."
  crowd: "Подходит вплотную, где чужому оружию тесно."
  run_the_gauntlet: "Нужно миновать зону контроля оружия: шанс — {chance:%} даже при перехвате."
  close_in: "Сближается и действует в том же ходу."
  make_room: "Даёт простор оружию: вплотную им бить неудобно."
  disengage: "Разрывает контакт: противнику придётся сближаться заново."
  rise: "Встаёт: лёжа любая проверка труднее."
  bide: "Уступает первый ход противнику."
  keep_off: "Шанс остановить сближение и ранить противника — {chance:%}."
  keep_guard: "Не берёт штрафной жетон и бережёт кубики для защиты."
  let_come: "Даёт противнику подойти."
  best_defence: "Самая надёжная защита: {chance:%}."
  defence: "Эта защита спасает в {chance:%} случаев."
  hopeless: "На эту защиту не осталось кубиков."

review:
  won: "Вы победили."
  lost: "Вы проиграли."
  drawn: "Бой окончился вничью."
  unfinished: "Бой ещё не окончен."
  grades: "{count:decision}: {grades}."
  clean: "Придраться не к чему."
  decision: "Раунд {round}, {name}. {verdict}"
  estimate: "Эти числа приблизительны; их погрешность отнесена к удаче."
  mostly:
    yours: "Сильнее всего сказались ваши решения."
    theirs: "Сильнее всего сказались ошибки противника."
    good_luck: "Сильнее всего сказались кубики, и они были за вас."
    bad_luck: "Сильнее всего сказались кубики, и они были против вас."
    rulings: "Сильнее всего сказались решения ведущего."

split:
  start: Шансы в начале
  yours: Ваши решения
  theirs: Решения противника
  luck: Удача
  rulings: Решения ведущего
  end: Итог
  now: Шансы сейчас

check:
  sound: "Проверка кубиков по зерну {seed}: {rolls:roll}, расхождений нет."
  none: "Программа не бросала кубики; зерно — {seed}."
  wrong: "Проверка кубиков не пройдена: зерно {seed} даёт другие кубики на шагах: {steps}."
  typed: "Введено с настоящих кубиков и не проверяется: {rolls:roll}."

theme:
  closing: сближение против оружия
  keeping_distance: удержание дистанции
  escaping_choke: выход из удушения
  breaking_free: в чужом захвате
  using_grip: работа из захвата
  on_the_ground: на земле
  pressing: лицом к лицу
  own_mistake: ваши ошибки

drill:
  you_are: "Вы играете за: {name}."
  question:
    closing: "Противник вооружён, ход за вами. Что делать?"
    keeping_distance: "У вас оружие, у противника его нет. Что делать?"
    escaping_choke: "Вас держат за горло. Что делать?"
    breaking_free: "Вы в захвате. Что делать?"
    using_grip: "Захват ваш. Как им распорядиться?"
    on_the_ground: "Вас бросили на землю. Что делать?"
    pressing: "Вы в контакте, захватов нет. Что делать?"
    own_mistake: "Эта позиция вам уже встречалась. Найдите лучший ход."
  right: "Верно: {move} — лучший ход."
  close: "Верно: {move} уступает ходу {best} не больше половины очка."
  wrong: "Не совсем: {move} теряет {loss:points} очка. Лучший ход — {best}."

progress:
  empty: "Пока нет ни боёв, ни задач."
  fights: "{fights:fight}, {won:win}."
  loss: "Потеря очков на одно решение: {lately:points}."
  trend: "Потеря очков на одно решение: {lately:points} в последних пяти боях, {earlier:points} до того."
  theme: "{theme}: верно {right} из {tried}."
  waiting: "Для работы над ошибками: {count:position}."

terminal:
  health: здоровье
  breath: дыхание
  versus: против
  opponent: "Противник: {agent}. Зерно кубиков: {seed}."
  heading: "Раунд {round} · {name}"
  keys: "Введите номер или название хода. п подсказка · о отмена · н недоступные · ? справка · в выход"
  help: |-
    2, удар     сделать ход; в групповом бою добавьте имя цели
    п           подсказка с объяснением
    о           отменить своё последнее решение
    н           почему недоступны остальные ходы
    л           листы бойцов
    т           позиция текстом, для `randori advise --position`
    в           выход; бой сохраняется после каждого шага
    Очки — это шанс победить плюс половина шанса на ничью, от 0 до 100.
  command:
    hint: п подсказка
    undo: о отмена
    why: н недоступные почему
    sheets: л листы
    position: т позиция
    help: "? справка помощь"
    quit: в выход
  choose: "Ваш ход"
  choose_only: "Ваш ход (Enter — {move})"
  rethink: "Выберите другой ход или нажмите Enter, чтобы оставить {move}"
  unknown: "Хода {text} здесь нет. Введите число от 1 до {count} или ? для справки."
  unknown_answer: "Хода {text} здесь нет. Введите число от 1 до {count} или «в» для выхода."
  ambiguous: "Что именно: {moves}?"
  successes: "{name} бросает {dice:die}. Сколько успехов (Enter — бросить за вас)"
  bad_successes: "Введите число от 0 до {dice}, «о» для отмены или «в» для выхода."
  all_open: "Доступны все ходы."
  undone: "Отменено."
  nothing_to_undo: "Вам пока нечего отменять."
  saved: "Бой сохранён. Продолжить:"
  saved_as: "Сохранено: {path}"
  review: "Разбор: {names}"
  graph: "Ваши шансы по ходу боя (^ — дорогой ход)"
  costliest: "Самые дорогие ходы"
  retry: "Переиграть отсюда:"
  practise: "Отработать эти позиции:"
  move: ход
  pool: кубики
  chance: шанс
  score: очки
  loss: потеря
  drill: "Задача {number} из {count}"
  answer: "Ваш ответ"
  tally: "Верно {right} из {tried}."
  no_mistakes: "Неотработанных ошибок нет. Проведите бой или выберите тему."
  set_aside: "Прежние результаты теперь лежат здесь: {path}"
  fights: "Последние бои"
  date: дата
  fight: бой
  result: итог
  per_decision: потеря на решение

result: {won: победа, lost: поражение, drawn: ничья, unfinished: не окончен}

refusal:
  foreign: "Randori отвечает только своей странице и программам на этом компьютере."
  too_large: "Слишком большой объём. Предел — {kilobytes} КБ."
  not_found: "Здесь такого нет. Возможно, оно удалено."
  stale: "Бой уже ушёл вперёд, возможно, в другой вкладке. Дважды ничего не сыграно."
  damaged: "Сохранённый файл повреждён или создан более новой версией Randori. Он оставлен как есть."
  disk_full: "Диск заполнен, поэтому ничего не изменилось. Освободите место и повторите."
  unwritable: "Randori не может писать в свою папку данных, поэтому ничего не изменилось. Разрешите запись или укажите другую папку в RANDORI_DATA."
  table_only: "Это возможно только за столом ведущего."
  one_player: "На тренировке люди играют за одну сторону, а за всю другую — автопилот."
  seats: "Каждому бойцу нужно одно место."
  no_decision: "В этот момент никто не выбирает ход."
  name_taken: "Боец с именем «{name}» уже есть. Выберите другое имя."
  in_use: "У бойца «{name}» оружие или одежда, которых нет в этих правилах. Сначала измените лист."
  full: "Места хватает не более чем на {most}. Сначала удалите лишнее."
  no_mistakes: "Неразобранных ошибок нет. Проведите тренировочный бой или выберите тему."
  side_full: "На стороне не больше {most} мест. Новичок может занять место того, кто сбежал или выбыл."
  still_in: "«{name}» ещё в бою, поэтому это место занято."
  unreadable: "Файл не удалось прочитать: проверьте его вид и названия столбцов."
  illegal: "Правила сейчас этого не позволяют."
  invalid: "В запросе есть недопустимое значение."
  check: "Проверьте, так ли прочитан файл, как задумано."
