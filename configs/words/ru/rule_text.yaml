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
  actor: боец
  target: противник
  is:
    contact: бойцы в контакте
    reach: до противника можно достать
    grip: боец держит противника
    throat_grip: боец держит противника за горло
    held_by_target: противник держит бойца
    engaged: боец с кем-нибудь в контакте
    approached: боец сближался в этот ход
    weapon_on_floor: на полу лежит оружие
    prone: "{who} лежит"
    armed: "{who} вооружён"
    held: "{who} схвачен"
    throat_held: "{who} схвачен за горло"
    holding: "{who} кого-нибудь держит"
    condition: "{who} в состоянии {condition}"
  is_not:
    contact: бойцы на расстоянии
    reach: до противника не достать
    grip: боец не держит противника
    throat_grip: боец не держит противника за горло
    held_by_target: противник не держит бойца
    engaged: боец ни с кем не в контакте
    approached: боец не сближался в этот ход
    weapon_on_floor: на полу нет оружия
    prone: "{who} стоит на ногах"
    armed: "{who} безоружен"
    held: "{who} не схвачен"
    throat_held: "{who} не схвачен за горло"
    holding: "{who} никого не держит"
    condition: "{who} не в состоянии {condition}"
  term:
    held: штраф схваченному
    close: штраф оружия в контакте
    weapon: бонус оружия
    clothing: штраф за одежду противника
    throat: штраф за горло
    throat_clothing: доп. штраф одежды за горло
    shift: бонус за захват корпуса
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
page:
  effects.add: Добавить эффект…
  effects.amount: Сколько
  effects.throw_damage: как урон от броска
  effects.condition: Какое состояние
