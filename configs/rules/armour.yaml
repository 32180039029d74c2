# Armour and wounds. An example of our own: none of it comes from the book.
format: 1

wounded: {50: 1, 25: 2}    # a die less at half health, and two at a quarter

clothing:
  leather: {body: 0, throat: 1, soak: 1}
  mail: {body: 1, throat: 3, soak: 2}
  plate: {body: 2, throat: 6, soak: 3}

weapons:
  axe: {damage: 4, close_penalty: 2, dice: -1, block: -1}
  spear: {damage: 2, close_penalty: 4, dice: 1}
  staff: {damage: 1, close_penalty: 2, block: 1}
  dagger: {damage: 2, close_penalty: 0, dice: 1, reach: false}

techniques:
  find_gap:
    label: {en: thrust at a gap, ru: укол в щель}
    narration:
      en: "{actor} finds a gap in the armour, and {target} cries out."
      ru: "{actor} находит щель в доспехе, и {target} вскрикивает."
    needs: [contact, armed]
    skill: melee
    dice: -1
    terms: [held, close, weapon]
    defences: [dodge, block]
    pierces: true
    effects: [weapon_wound]
  bash:
    label: {en: bash, ru: оглушить}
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
