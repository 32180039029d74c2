condition:
  prone: лежит
  apart: на дистанции
  contact: "в контакте: {name}"
  holds_body: "держит (цель: {name})"
  holds_throat: "держит за горло (цель: {name})"
  held_body: "в захвате (держит {name})"
  held_throat: "горло в захвате (держит {name})"
  modifier: "обстановка {dice}К"
  covered: под прикрытием
  disarmed: без оружия
  wields: "в руке {weapon}"
  floor: "На земле: {weapons}."

outcome:
  nobody: "Ничья в раунде {round}."
  draw: "Ничья: позади {rounds:round}."
  one: "{names} побеждает в раунде {round}."
  many: "{names} побеждают в раунде {round}."
  unseen: "Бой заканчивается в раунде {round}."

pending:
  meet: "{name} идёт на сближение."
  defend: "{name}: {action}, {n:success}."

turn:
  end: закончить ход
  quick: быстрый приём
  price: "{counter} −{n}"
  price_left: "{counter} −{n}, остаётся {left}"
  threshold: "порог — {n:success}"
  secret_threshold: порог скрыт
  to_land: "Порог — {n:success}."
  to_hold: "Приём пройдёт, если останется хотя бы {n:success}."
  soak: "{name}: {action}, проходит {n:success}. Каждый успех поглощения снимает единицу урона."
  soak_unrolled: "{name}: {action}. Каждый успех поглощения снимает единицу урона."
  goes_on: "Ход продолжается."
  left: "Ход продолжается: {counters}."

story:
  connects: ["Атака проходит.", "{actor} достаёт противника.", "Попадание."]
  soaked: ["{target} смягчает удар.", "{target} успевает сгруппироваться."]
  critical: ["Точнее не бывает.", "{actor} делает всё безупречно."]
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
    resist: ["{target} сопротивляется.", "{target} пытается помешать."]
    endure: ["{target} не защищается.", "{target} стискивает зубы и принимает атаку."]
    end_turn: ["{actor} на этом останавливается.", "{actor} возвращается в стойку."]
    run:
      - "{actor} бежит со всех ног."
      - "{actor} мчится прочь без оглядки."
  missed:
    short: ["Близко, но этого мало.", "Не хватает самой малости."]
    plain: ["Ничего не выходит.", "{actor} упускает момент.", "Приём не удаётся."]
    any: ["Ничего не выходит.", "{actor} упускает момент.", "{actor} промахивается."]
    throw: ["{actor} не находит рычага.", "{target} не двигается с места."]
    choke: ["{target} прижимает подбородок и успевает вдохнуть.", "{actor} никак не дожмёт."]
    overpower: &stuck ["Хватка не слабеет.", "{actor} рвётся впустую."]
    wriggle: *stuck
    break_grip: *stuck
    intercept: ["Удар уходит мимо, и {target} уже рядом.", "Поздно: {target} уже вплотную."]
  threatens:
    plain: ["{target} едва успевает заметить движение.", "{actor} ловит момент."]
    any: ["Атака идёт точно в цель.", "{target} едва успевает заметить движение.", "{actor} ловит момент."]
    throw: ["{target} теряет опору.", "{target} начинает заваливаться."]
    overpower: &slipping ["Хватка начинает слабеть.", "{target} чувствует, как разжимаются пальцы."]
    wriggle: *slipping
    break_grip: *slipping
  defended:
    other: ["{target} успевает ответить.", "{target} этого и ждёт.", "{target} не даёт себя достать."]
    resist: ["{target} не поддаётся.", "{target} выдерживает натиск."]
    dodge: ["{target} уже в стороне.", "{target} уходит в последний миг.", "{target} ускользает."]
    block: ["{target} отбивает атаку.", "{target} принимает атаку на блок.", "{target} отводит угрозу."]
    resist_athletics: ["{target} не отпускает.", "{target} снова сжимает хватку."]
    throw: ["{target} остаётся на ногах.", "{target} шатается, но не падает."]
    intercept: ["{target} минует оружие и входит в контакт.", "Удар пропадает зря, и {target} уже рядом."]
  landed:
    soaked: ["{target} даже не морщится.", "{target} держит удар."]
    idle: ["Приём проходит, но без толку.", "Получается, но проку никакого."]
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

told:
  answers: "{target} отвечает защитой «{action}»."
  regains: "{name} пополняет запас «{thing}»."
  drained: "{name} теряет часть запаса «{thing}»."
  shaken: ["{name} трясёт головой.", "{name} шатается."]
  tries: "{actor} пробует приём «{action}»."
  tries_on: "{actor} пробует приём «{action}», цель — {target}."
  uses: "{actor} применяет приём «{action}»."
  uses_on: "{actor} применяет приём «{action}», цель — {target}."
  holds_body: "{name} берёт захват, и {other} уже не уйдёт."
  holds_throat: "{name} берёт за горло, {other} хрипит."
  freed: "{name} на свободе, {other} теряет захват."
  falls: ["{name} падает.", "{name} оказывается на земле."]
  rises: "{name} снова на ногах."
  parted: "{name} и {other} расходятся."
  withdraws: "{name} вырывается из свалки."
  seizes: "{name} вырывает оружие ({thing}), {other} остаётся ни с чем."
  drops: ["{name} роняет оружие: {thing} падает на землю.", "{name} не удерживает оружие: {thing} летит в сторону."]
  picks_up: "{name} снова с оружием: в руке {thing}."
  health: ["{name} морщится от боли.", "{name} охает от боли."]
  breath: "{name} хватает ртом воздух."
  beaten: "{name} падает и больше не встаёт."
  choked: "{name} обмякает."
  knocked_out: "{name} падает без чувств."
  gains: "{name} — теперь «{thing}»."
  loses: "{name} — больше не «{thing}»."
  runs: "{name} уходит всё дальше."
  fled: ["{name} не выдерживает и бросается наутёк.", "{name} поворачивается и бежит."]
  yielded: ["{name} перестаёт сопротивляться и сдаётся.", "{name} просит пощады."]

log:
  round: "Раунд {round}"
  seed: "Зерно: {seed}"
  initiative: "Инициатива ({skill}): {rolls}."
  initiative_roll: "{name} — {n:success}"
  initiative_faces: "{name} — {n:success} ({faces})"
  move: "{name}: {move}"
  roll: "{name} бросает кубики: {successes:success}."
  roll_faces: "{name} бросает {faces}: {successes:success}."
  soak: "{name} бросает на поглощение{pool}: {successes:success}."
  soak_faces: "{name} бросает на поглощение{pool}, {faces}: {successes:success}."
  missed: "Неудача."
  missed_short: "Неудача: нужно {n}."
  missed_short_safe: "Неудача: этого мало."
  defended_short: "Защита удалась: остаётся {left}, а нужно {n}."
  defended_short_safe: "Защита удалась: успехов остаётся слишком мало."
  critical: "Критический успех."
  soaks_rolled: "{name} поглощает {soak} ед. урона."
  soaks_rolled_all: "{name} поглощает {soak} ед. урона и не получает ран."
  regains: "{name}: {thing} +{n}."
  regains_left: "{name}: {thing} +{n}, теперь {left}."
  regains_safe: "{name} пополняет запас «{thing}»."
  drained: "{name}: {thing} −{n}."
  drained_left: "{name}: {thing} −{n}, остаётся {left}."
  drained_safe: "{name} теряет часть запаса «{thing}»."
  defended: "Защита удалась."
  contest: "{name}, по решению ведущего: {move}"
  left: {one: "Остаётся {n} успех.", few: "Остаётся {n} успеха.", many: "Остаётся {n} успехов."}
  gets_in: "{name} входит в контакт."
  no_effect: "Это ничего не меняет."
  soaks: "Доспех поглощает {soak} ед. урона."
  soaks_all: "Доспех поглощает {soak} ед. урона: {name} не получает ран."
  holds_body: "{other} попадает в захват (держит {name})."
  holds_throat: "{other} попадает в захват за горло (держит {name})."
  freed: "{name} освобождается, {other} теряет захват."
  falls: "{name} лежит."
  rises: "{name} встаёт."
  parted: "{name} и {other} расходятся."
  withdraws: "{name} выходит из контакта."
  seizes: "{name} отнимает оружие ({thing}), {other} остаётся без него."
  drops: "{name} роняет оружие ({thing})."
  picks_up: "{name} подбирает оружие ({thing})."
  health: "{name} теряет {lost} ед. здоровья, остаётся {left}."
  health_safe: "{name} теряет {lost} ед. здоровья."
  breath: "{name} теряет {lost} ед. дыхания, остаётся {left}."
  breath_safe: "{name} теряет {lost} ед. дыхания."
  beaten: "{name} выбывает из боя."
  choked: "{name} теряет сознание."
  knocked_out: "{name} в нокауте."
  gains: "{name} получает состояние «{thing}»."
  loses: "{name}: состояние «{thing}» проходит."
  runs: "Перебежка {done} из {needed}."
  breaks:
    fled: "{name} теряет мужество и бежит."
    yielded: "{name} теряет мужество и сдаётся."
  sheet: "{name}: {sheet}, здоровье {health}/{full}"
  healths: "Здоровье: {each}"
  ruling: "Решение ведущего."
  ruling_of: "Решение ведущего: {changes}"

change:
  replaces: "{name} вступает в бой, а {other} уступает место"
  joins: "{name} вступает в бой"
  health: "{name}: здоровье {before} → {after}"
  counter: "{name}: {thing} {before} → {after}"
  breath: "{name}: дыхание {before} → {after}"
  modifier: "{name}: обстановка {dice}К"
  no_modifier: "{name}: поправка на обстановку снята"
  waits: "{name} ждёт в засаде"
  rules: правила меняются
  order: "порядок ходов: {names}"
  turn: "ходит {name}"
  flees: "{name} сбегает"
  yields: "{name} сдаётся"
  gains: "{name} получает состояние «{thing}»"
  loses: "{name}: состояние «{thing}» проходит"
  wields: "{name}: в руке {thing}"
  disarmed: "{name} теряет оружие ({thing})"
  fearless: "{name} больше не дрогнет"
  morale: "{name} дрогнет при {morale}% здоровья"
  returns: "{name} возвращается в бой"
  enters: "{name} появляется на поле боя"
  name: "{other} — это {name}"
  full_health: "{name}: запас здоровья {before} → {after}"
  person: "{name}: управляет человек"
  autopilot: "{name}: управляет автопилот ({agent})"
  hidden: "{name} прячется от игроков"
  alias: "{name} для игроков — «{alias}»"
  no_alias: "{name}: игроки видят настоящее имя"
