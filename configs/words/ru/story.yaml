condition:
  beaten: вне боя
  choked: без сознания
  fled: бегство
  knocked_out: в нокауте
  yielded: сдаётся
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
  unseen: "Бой заканчивается в раунде {round}."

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
  sheet: "{name}: {sheet}, здоровье {health}/{full}"
  healths: "Здоровье: {each}"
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
  flees: "{name} сбегает"
  returns: "{name} возвращается в бой"
  enters: "{name} появляется на поле боя"
  name: "{other} — это {name}"
  full_health: "{name}: запас здоровья {before} → {after}"
  person: "{name}: управляет человек"
  autopilot: "{name}: управляет автопилот ({agent})"
  hidden: "{name} прячется от игроков"
  alias: "{name} для игроков — «{alias}»"
  no_alias: "{name}: игроки видят настоящее имя"
