rule_text:
  trained: Только для тех, кто этому обучен.
  needs: Возможно, когда {needs:and}.
  rolls: "Проверка: {pool}."
  rolls_with: "Проверка: {pool}; в счёт идёт {terms:and}."
  defended: "Защита: {defences:or}."
  undefended: Защиты нет.
  lands: При успехе {effects:and}.
  no_roll: Без проверки {effects:and}.
  fails: При неудаче {effects:and}.
  pierces: Доспех этот урон не поглощает.
  costs: "Цена: {costs:and}."
  cost: "{amount} со счётчика {counter}"
  free: Ничего не стоит.
  quick: "Приём быстрый: ход продолжается."
  threshold: "Нужно успехов: {least}."
  critical: Если успехов {least} или больше, то ещё и {effects:and}.
  holds: Если защита удалась, {effects:and}.
  gives_way: Если защита не удалась, {effects:and}.
  intercept: Встречает сближающегося противника и даёт бойцу жетон.
  no_zone: Недоступен, пока зона контроля выключена.
  intercept_lands: Удачный перехват завершает ход противника.
  part:
    target: "{skill} противника"
    throw_damage: урон от броска наземь
    successes: успехи
    weapon_damage: урон оружия
  actor: боец
  target: противник
  is:
    contact: бойцы в контакте
    reach: противника можно достать
    grip: боец держит противника
    throat_grip: боец держит противника за горло
    held_by_target: противник держит бойца
    engaged: боец с кем-нибудь в контакте
    approached: боец сближался в этот ход
    weapon_on_floor: на земле лежит оружие
    prone: "{who} лежит"
    armed: "{who} вооружён"
    held: "{who} схвачен"
    throat_held: "{who} схвачен за горло"
    holding: "{who} кого-нибудь держит"
    outnumbered: "{who} в меньшинстве"
    condition: "{who} в состоянии {condition}"
  is_not:
    contact: бойцы на расстоянии
    reach: противника не достать
    grip: боец не держит противника
    throat_grip: боец не держит противника за горло
    held_by_target: противник не держит бойца
    engaged: боец ни с кем не в контакте
    approached: боец не сближался в этот ход
    weapon_on_floor: на земле нет оружия
    prone: "{who} стоит на ногах"
    armed: "{who} безоружен"
    held: "{who} не схвачен"
    throat_held: "{who} не схвачен за горло"
    holding: "{who} никого не держит"
    outnumbered: "{who} не в меньшинстве"
    condition: "{who} не в состоянии {condition}"
  term:
    held: штраф схваченному
    close: штраф оружия в контакте
    weapon: бонус оружия
    clothing: штраф за одежду противника
    throat: штраф за горло
    throat_clothing: доп. штраф одежды за горло
    shift: бонус при захвате за корпус
    weapon_block: бонус оружия к блоку
    bare_hands: штраф за голые руки против оружия
  effect:
    wound: противник теряет здоровье (успехи{more})
    weapon_wound: противник теряет здоровье (успехи + урон оружия{more})
    hurt: противник теряет {amount} ед. здоровья
    choke: схваченный за горло теряет по единице дыхания за успех
    knock_out: противник теряет сознание
    grip_body: боец берёт противника за корпус
    grip_throat: боец берёт противника за горло
    get_free: боец освобождается из захвата противника
    topple: противник падает
    push: боец отталкивает противника
    disarm: противник роняет оружие
    seize: боец отнимает у противника оружие
    give: противник получает состояние {condition}
    release: боец отпускает захват
    fall: боец падает
    rise: боец встаёт
    withdraw: боец отрывается от всех
    pick_up: боец подбирает оружие
    take: боец получает состояние {condition}
    clear: боец избавляется от состояния {condition}
    gain: счётчик {counter} у бойца растёт на {amount}
    drain: счётчик {counter} у противника падает на {amount}
  condition:
    actions: Даёт {dice} к приёмам и перехвату.
    defences: Даёт {dice} к защите.
    bars: "Недоступно: {actions:and}."
    mark: Само по себе ничего не меняет.
    ends: Проходит {when}.
  until:
    turn_start: в начале следующего хода бойца
    turn_end: в конце хода бойца
    defence: после ближайшей защиты бойца
    free: сразу после освобождения из захватов
    cleared: только от приёма или по решению ведущего
    action: после ближайшей проверки приёма или перехвата
  counter:
    full: "Начальный и наибольший запас у каждого бойца: {full}."
    refills: Восполняется {when}.
    knocks_out: На нуле боец выбывает.
  refill:
    never: только приёмом, защитой или по решению ведущего
    turn_start: в начале хода бойца
    round: в начале каждого раунда
  modifier:
    to: "{dice} к проверкам: {actions:and}"
    against: " — против приёма {actions:or}"
    when: ", когда {needs:and}"
  weapon:
    damage: Добавляет {amount} к урону.
    reach: Достаёт с расстояния.
    no_reach: Бьёт только в контакте.
    dice: Даёт {dice} к атаке.
    block: Даёт {dice} к блоку.
    close: В контакте даёт {dice}.
  clothing:
    plain: Ничего не меняет.
    soak: Поглощает {amount} ед. урона от каждого удара.
    soak_dice: Даёт {dice} к кубикам поглощения.
    body: "Захват за корпус: {dice}."
    throat: "Захват за горло: ещё {dice}."
  soak_roll:
    set: "Когда по бойцу попали, он бросает кубики поглощения ({amount}) и кубики доспеха. Каждый успех поглощает 1 ед. урона."
    unset: Когда по бойцу попали, он бросает только кубики доспеха, если они есть. Каждый успех поглощает 1 ед. урона.
  wound_step:
    set: За каждые {amount} ед. потерянного здоровья боец теряет кубик во всех проверках.
    unset: Пошагового штрафа нет.
page:
  effects.add: Добавить эффект…
  effects.amount: Сколько
  effects.conditions: Какое состояние
  effects.counters: Какой счётчик
