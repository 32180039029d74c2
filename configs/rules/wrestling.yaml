# More wrestling. An example of our own: none of it comes from the book.
format: 3

skills:
  wrestling: athletics    # a sheet without it rolls athletics

techniques:
  disarm:
    label: {en: disarm, ru: обезоружить}
    narration_attempt:
      en: "{actor} snatches at {target}’s weapon hand."
      ru: "{actor} тянется к руке с оружием."
    narration:
      en: "{actor} catches the wrist and twists, and {target} drops the weapon."
      ru: "{actor} ловит запястье и выкручивает его, и {target} роняет оружие."
    narration_failure:
      en: "The weapon stays where it is."
      ru: "Оружие остаётся в руке."
    needs: [contact, target_armed]
    skill: melee
    defences: [block]
    effects: [disarm, {hurt: 2}]
  pick_up:
    label: {en: pick up a weapon, ru: поднять оружие}
    narration:
      en: "{actor} snatches a weapon from the floor."
      ru: "{actor} подхватывает оружие с земли."
    needs: [weapon_on_floor, not armed, not held]
    effects: [pick_up]
  arm_lock:
    label: {en: arm lock, ru: залом руки}
    narration_attempt:
      en: "{actor} works {target}’s arm round."
      ru: "{actor} выворачивает противнику руку."
    narration:
      en: "{actor} wrenches an arm back, and {target} doubles over."
      ru: "{actor} заламывает руку, и {target} сгибается от боли."
    narration_failure:
      en: "{target} pulls the arm back."
      ru: "{target} выдёргивает руку."
    needs: [grip, not target_locked]
    skill: wrestling
    dice: 1
    defences: [resist_wrestling, resist_acrobatics]
    effects: [{give: locked}, disarm, {hurt: 2}]
  pin:
    label: {en: pin, ru: удержание}
    narration_attempt:
      en: "{actor} drops on top of {target}."
      ru: "{actor} прыгает сверху."
    narration:
      en: "{actor} bears down with a knee, and {target} is pinned to the ground."
      ru: "{actor} наваливается коленом, и {target} не может подняться."
    needs: [contact, target_prone, not prone, not target_pinned]
    skill: wrestling
    dice: 2
    defences: [resist_wrestling, resist_acrobatics]
    effects: [grip_body, {give: pinned}, wound]
  sweep:
    label: {en: sweep, ru: подсечка}
    narration_attempt:
      en: "{actor} sweeps at {target}’s legs."
      ru: "{actor} бьёт по ногам."
    narration:
      en: "{actor} hooks an ankle, and {target} goes down."
      ru: "{actor} подсекает ногу, и {target} падает."
    narration_failure:
      en: "{target} stays upright."
      ru: "{target} остаётся на ногах."
    needs: [contact, not prone, not target_prone]
    skill: acrobatics
    defences: [dodge, resist_acrobatics]
    effects: [topple, {hurt: 1}]
    on_failure: [{take: off_balance}]

conditions:
  locked:
    label: {en: arm locked, ru: рука заломлена}
    actions: -2
    defences: -1
    bars: [strike, throw]
    until: free
    narration:
      en: "{actor} can hardly move for the pain."
      ru: "Каждое движение отдаётся в плече."
    narration_end:
      en: "{actor} shakes out the aching arm."
      ru: "{actor} разминает ноющую руку."
  pinned:
    label: {en: pinned, ru: на удержании}
    actions: -3
    defences: -2
    bars: [stand]
    until: free
    narration:
      en: "{actor} can barely stir."
      ru: "Не пошевелиться."
  off_balance:
    label: {en: off balance, ru: равновесие потеряно}
    defences: -1
    until: turn_start
    narration:
      en: "{actor} overreaches and stumbles."
      ru: "{actor} теряет равновесие."
