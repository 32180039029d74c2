format: 1
throat_penalty: 3
weapons:
  knife:
    damage: 3
    close_penalty: 0
  axe:
    damage: 4
    close_penalty: 2
    dice: -1
clothing:
  mail:
    body: 1
    throat: 3
    soak: 1
wounded:
  50: 1
skills:
  wrestling: athletics
techniques:
  disarm:
    needs:
    - contact
    - target_armed
    skill: melee
    defences:
    - block
    effects:
    - disarm
    - hurt: 2
    label:
      en: disarm
      ru: обезоружить
    narration:
      en: '{actor} catches the wrist and twists, and {target} drops the weapon.'
      ru: '{actor} ловит запястье и выкручивает его, и {target} роняет оружие.'
  pick_up:
    needs:
    - weapon_on_floor
    - not armed
    - not held
    effects:
    - pick_up
    label:
      en: pick up a weapon
      ru: поднять оружие
    narration:
      en: '{actor} snatches a weapon from the floor.'
      ru: '{actor} подхватывает оружие с земли.'
  arm_lock:
    needs:
    - grip
    - not target_locked
    skill: wrestling
    dice: 1
    defences:
    - resist_wrestling
    - resist_acrobatics
    effects:
    - give: locked
    - disarm
    - hurt: 2
    label:
      en: arm lock
      ru: залом руки
    narration:
      en: '{actor} wrenches an arm back, and {target} doubles over.'
      ru: '{actor} заламывает руку, и {target} сгибается от боли.'
  pin:
    needs:
    - contact
    - target_prone
    - not prone
    - not target_pinned
    skill: wrestling
    dice: 2
    defences:
    - resist_wrestling
    - resist_acrobatics
    effects:
    - grip_body
    - give: pinned
    - wound
    label:
      en: pin
      ru: удержание
    narration:
      en: '{actor} bears down with a knee, and {target} is pinned to the ground.'
      ru: '{actor} наваливается коленом, и {target} не может подняться.'
  sweep:
    needs:
    - contact
    - not prone
    - not target_prone
    skill: acrobatics
    defences:
    - dodge
    - resist_acrobatics
    effects:
    - topple
    - hurt: 1
    on_failure:
    - take: off_balance
    trained: true
    label:
      en: sweep
      ru: подсечка
    narration:
      en: '{actor} hooks an ankle, and {target} goes down.'
      ru: '{actor} подсекает ногу, и {target} падает.'
conditions:
  locked:
    actions: -2
    defences: -1
    bars:
    - strike
    - throw
    until: free
    label:
      en: arm locked
      ru: рука заломлена
  pinned:
    actions: -3
    defences: -2
    bars:
    - stand
    until: free
    label:
      en: pinned
      ru: на удержании
  off_balance:
    defences: -1
    until: turn_start
    label:
      en: off balance
      ru: равновесие потеряно
