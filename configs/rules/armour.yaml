# Armour and wounds. An example of our own: none of it comes from the book.
format: 3

wounded: {50: 1, 25: 2}    # a die less at half health, and two at a quarter

clothing:
  leather: {body: 0, throat: 1, soak: 1}
  mail: {body: 1, throat: 3, soak: 2}
  plate: {body: 2, throat: 6, soak: 3}

weapons:
  axe:
    damage: 4
    close_penalty: 2
    dice: -1
    block: -1
    narration_attempt:
      en: "{actor} heaves the axe at {target}."
      ru: "{actor} с размаху опускает топор."
    narration:
      en: "The axe bites, and {target} cries out."
      ru: "Топор достаёт до тела, и {target} вскрикивает."
  spear:
    damage: 2
    close_penalty: 4
    dice: 1
    narration_attempt:
      en: "{actor} thrusts the spear at {target}."
      ru: "{actor} колет копьём."
    narration:
      en: "The point goes home, and {target} gasps."
      ru: "Остриё входит в тело, и {target} охает."
  staff:
    damage: 1
    close_penalty: 2
    block: 1
    narration_attempt:
      en: "{actor} whirls the staff at {target}."
      ru: "{actor} со свистом проводит посохом."
    narration:
      en: "The staff lands with a crack, and {target} winces."
      ru: "Посох бьёт с треском, и {target} морщится."
  dagger:
    damage: 2
    close_penalty: 0
    dice: 1
    reach: false
    narration_attempt:
      en: "{actor} stabs at {target} with the dagger."
      ru: "{actor} коротко колет кинжалом."
    narration:
      en: "The dagger draws blood, and {target} flinches."
      ru: "На кинжале кровь, и {target} вздрагивает."

techniques:
  find_gap:
    label: {en: thrust at a gap, ru: укол в щель}
    narration_attempt:
      en: "{actor} aims at a weak spot in {target}’s defences."
      ru: "{actor} выцеливает уязвимое место."
    narration:
      en: "{actor} finds a gap in the armour, and {target} cries out."
      ru: "{actor} находит щель в доспехе, и {target} вскрикивает."
    narration_failure:
      en: "The gap is gone."
      ru: "Щель уже закрылась."
    needs: [contact, armed]
    skill: melee
    dice: -1
    terms: [held, close, weapon]
    defences: [dodge, block]
    pierces: true
    effects: [weapon_wound]
  bash:
    label: {en: bash, ru: оглушить}
    narration_attempt:
      en: "{actor} swings at {target}’s head."
      ru: "{actor} метит в голову."
    narration:
      en: "{actor} lands a ringing blow to the head, and {target} reels."
      ru: "{actor} бьёт по голове, и {target} шатается."
    needs: [contact, not target_dazed]
    skill: melee
    dice: -1
    defences: [dodge, block]
    pierces: true
    effects: [{hurt: 1}, {give: dazed}]

conditions:
  dazed:
    label: {en: dazed, ru: оглушение}
    actions: -2
    defences: -2
    until: turn_end
    narration:
      en: "The world swims before {actor}’s eyes."
      ru: "Перед глазами всё плывёт."
    narration_end:
      en: "{actor}’s head clears."
      ru: "{actor} приходит в себя."
