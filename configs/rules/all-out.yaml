# A fixed defence, all-out attacks and willpower.
# A whole book of our own house rules: none of it comes from any published game.
format: 3
base: blank     # no shipped skill, weapon, technique or defence

sides: 8
success_on: 6
double_on: 8    # an eight is two successes

skills: {strength: null, fighting: null, defence: null, resolve: 1}    # null: every sheet gives it

counters:
  # It does not refill by itself: only a clean, measured attack wins a point back.
  willpower: {full: resolve, label: {en: willpower, ru: воля}}

weapons:
  club:
    damage: 1
    narration_attempt:
      en: "{actor} swings the club at {target}."
      ru: "{actor} замахивается палицей."
  hatchet:
    damage: 2
    dice: -2
    narration_attempt:
      en: "{actor} hacks at {target} with the hatchet."
      ru: "{actor} рубит топориком."

clothing:
  hides: {soak: 1}

# No technique lists a defence. The target's figure comes off the attacker's pool instead.
techniques:
  attack:
    label: {en: attack, ru: атака}
    narration:
      en: "{actor} picks the moment, and {target} takes the blow."
      ru: "{actor} выбирает момент, и {target} пропускает удар."
    needs: [contact]
    skill: strength + fighting - target_defence
    terms: [weapon]
    effects: [weapon_wound]
    critical: {at: 5, effects: [{gain: {willpower: 1}}]}
  all_out:
    label: {en: all-out attack, ru: атака без оглядки}
    narration_attempt:
      en: "{actor} lunges wildly at {target}."
      ru: "{actor} бросается вперёд очертя голову."
    narration:
      en: "{actor} throws caution away, and {target} takes the full weight of it."
      ru: "{actor} забывает о защите, и {target} получает удар в полную силу."
    narration_failure:
      en: "The wild swing finds only air."
      ru: "Отчаянный замах пропадает зря."
    needs: [contact]
    skill: strength + fighting - target_defence
    dice: 2
    terms: [weapon]
    effects: [weapon_wound, {take: open}]
    on_failure: [{take: open}]    # hit or miss, the guard is down
  guarded:
    label: {en: guarded attack, ru: осторожная атака}
    narration_attempt:
      en: "{actor} edges towards {target}, feeling for an opening."
      ru: "{actor} осторожно нащупывает брешь."
    narration:
      en: "{actor} jabs from behind a tight guard, and {target} is stung."
      ru: "{actor} бьёт из глухой защиты, и {target} пропускает тычок."
    narration_failure:
      en: "The jab falls short."
      ru: "Тычок не достаёт до цели."
    needs: [contact]
    skill: fighting + 1 - target_defence    # no strength goes into it
    terms: [weapon]
    effects: [weapon_wound, {take: covered}]
    on_failure: [{take: covered}]
  focus:
    label: {en: summon the will, ru: собрать волю}
    narration: {en: "{actor} draws a long breath.", ru: "{actor} собирает волю в кулак."}
    quick: true    # the attack follows in the same turn
    spend: {willpower: 1}
    needs: [engaged, not focused]
    effects: [{take: focused}]

conditions:
  open:
    label: {en: wide open, ru: защита раскрыта}
    until: turn_start
    narration:
      en: "{actor} is left wide open."
      ru: "{actor} остаётся без всякой защиты."
  covered:
    label: {en: on guard, ru: в глухой защите}
    until: turn_start
    narration:
      en: "{actor} stays well covered."
      ru: "{actor} не даёт к себе подступиться."
  focused:
    label: {en: focused, ru: воля собрана}
    actions: 3
    until: action
    narration:
      en: "Everything narrows to the next blow."
      ru: "Сейчас всё решит один удар."

# A condition changes only its bearer's dice. A modifier lets it change the enemy's.
modifiers:
  open_foe:
    label: {en: the enemy is wide open, ru: противник раскрыт}
    to: [attack, all_out, guarded]
    when: [target_open]
    dice: 3
  covered_foe:
    label: {en: the enemy is on guard, ru: противник в защите}
    to: [attack, all_out, guarded]
    when: [target_covered]
    dice: -2
  ganging_up:
    label: {en: ganging up, ru: численный перевес}
    to: [attack, all_out, guarded]
    when: [target_outnumbered]
    dice: 1
