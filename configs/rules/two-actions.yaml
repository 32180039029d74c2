# Two actions a round, and a defence costs one of them.
# A whole book of our own house rules: none of it comes from any published game.
format: 3
base: blank         # no shipped skill, weapon, technique or defence

success_on: 4
contest: opposed    # each success of the defence cancels one of the attack's
prone_penalty: 2

# Fencing both attacks and parries, so a die of it is worth several of any other skill.
skills: {strength: null, fencing: null, footwork: null}    # null: every sheet must give it

counters:
  # Attacks and defences draw on the same two, so whoever strikes twice cannot parry.
  # Approaching is free: at the price of an action, the first mover would lose two duels in three.
  actions: {full: 2, refill: round, label: {en: actions, ru: действия}}

weapons:
  rapier:
    damage: 1
    block: 1
    narration_attempt:
      en: "{actor}’s rapier darts at {target}."
      ru: "{actor} делает выпад рапирой."
  broadsword:
    damage: 2
    narration_attempt:
      en: "{actor} cuts at {target} with the broadsword."
      ru: "{actor} рубит палашом."
  maul:
    damage: 3
    block: -2
    narration_attempt:
      en: "{actor} jabs the maul at {target}."
      ru: "{actor} тычет молотом."

clothing:
  cuirass: {soak: 1}

techniques:
  cut:
    label: {en: cut, ru: быстрый удар}
    narration:
      en: "{actor} flicks out a quick blow, and {target} is a moment too late."
      ru: "{actor} коротко бьёт, и {target} не успевает закрыться."
    quick: true     # the turn goes on: cut again, or wait and keep an action for a parry
    spend: {actions: 1}
    needs: [contact, armed]
    skill: fencing
    terms: [weapon]
    defences: [parry, sidestep]
    effects: [weapon_wound, {take: extended}]
    on_failure: [{take: extended}]
  heavy_blow:
    label: {en: heavy blow, ru: тяжёлый удар}
    narration_attempt:
      en: "{actor} winds up for a great blow at {target}."
      ru: "{actor} замахивается со всего плеча."
    narration:
      en: "{actor} puts both shoulders into one blow, and {target} staggers under it."
      ru: "{actor} вкладывает в удар всю силу, и {target} едва его выдерживает."
    narration_failure:
      en: "All that strength goes to waste."
      ru: "Вся сила уходит впустую."
    spend: {actions: 2}
    needs: [contact, armed, not prone]
    skill: fencing + 1
    terms: [weapon]
    defences: [parry, sidestep]
    effects: [{weapon_wound: strength}]    # successes + the weapon's damage + strength
    critical: {at: 3, effects: [topple]}
  shove:
    label: {en: shove, ru: толчок}
    narration_attempt:
      en: "{actor} barges into {target}."
      ru: "{actor} идёт напролом."
    narration:
      en: "{actor} drives a shoulder in, and {target} reels."
      ru: "{actor} толкает плечом, и {target} теряет равновесие."
    narration_failure:
      en: "{target} does not budge."
      ru: "{target} не двигается с места."
    quick: true
    spend: {actions: 1}
    needs: [contact, not prone, not target_reeling]
    skill: strength + 1
    threshold: target_footwork - 2    # no defence is rolled: it needs this many successes
    # A fall would cost the enemy an action for each one spent here, and the fight would stall.
    effects: [{give: reeling}]
  rise:
    label: {en: get up, ru: подняться}
    narration: {en: "{actor} scrambles up.", ru: "{actor} вскакивает на ноги."}
    quick: true
    spend: {actions: 1}
    needs: [prone]
    effects: [rise]

# In a defence the defender is the actor. One who would rather keep the action endures the blow.
defences:
  parry:
    label: {en: parry, ru: парирование}
    narration_attempt:
      en: "{actor} moves to parry."
      ru: "{actor} пробует парировать."
    narration:
      en: "{actor} turns the blow aside, and {target} meets only steel."
      ru: "{actor} отводит удар, и {target} встречает только сталь."
    narration_failure:
      en: "The parry is not enough."
      ru: "Отбить не удаётся."
    spend: {actions: 1}
    needs: [armed]
    skill: fencing
    terms: [weapon_block]
    effects: [wound]    # the riposte: each success beyond the attacker's wounds it
  sidestep:
    label: {en: sidestep, ru: шаг в сторону}
    narration_attempt:
      en: "{actor} tries to step off the line."
      ru: "{actor} пробует сойти с линии удара."
    narration:
      en: "{actor} steps aside, and {target} hits only air."
      ru: "{actor} уходит в сторону, и {target} бьёт в пустоту."
    spend: {actions: 1}
    needs: [not prone]
    skill: footwork + 1

conditions:
  extended:
    label: {en: overextended, ru: спешка}
    actions: -2
    until: turn_end    # a quick technique may take this: it lasts for the rest of the turn
  reeling:
    label: {en: reeling, ru: равновесие потеряно}
    bars: [parry]
    until: turn_start
    narration:
      en: "{actor} is in no state to parry."
      ru: "Теперь не до парирования."
    narration_end:
      en: "{actor} is steady again."
      ru: "{actor} снова твёрдо стоит на ногах."

modifiers:
  reeling_foe:
    label: {en: the enemy is reeling, ru: противник шатается}
    to: [cut, heavy_blow]
    when: [target_reeling]
    dice: 3
  beset:
    label: {en: outnumbered, ru: в меньшинстве}
    to: [parry, sidestep]
    when: [outnumbered]
    dice: -1
