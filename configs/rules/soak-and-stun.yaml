# Attribute plus skill, a rolled soak, and a stun track beside health.
# A whole book of our own house rules: none of it comes from any published game.
format: 3
base: blank         # no shipped skill, weapon, technique or defence

contest: opposed    # each success of the defence cancels one of the attack's
prone_penalty: 2
token_penalty: 3    # only the stop-cut gives a token, so this is the price of missing with it
wound_step: 3       # a die less on every roll for each 3 health lost
soak_roll: body     # whoever is hit rolls this, and each success stops a point

# Every sheet must give the attributes. A skill that it leaves out is 0.
skills: {strength: null, agility: null, body: null, blades: 0, brawling: 0}

counters:
  # A second health: at 0 its bearer is out. Soak protects it too.
  stun: {full: body + 4, knocks_out: true, label: {en: stun track, ru: шкала оглушения}}

weapons:
  shiv:
    damage: 1
    dice: 2
    narration_attempt:
      en: "{actor}’s shiv darts at {target}."
      ru: "{actor} делает выпад заточкой."
  machete:
    damage: 2
    block: 1
    narration_attempt:
      en: "{actor} swings the machete at {target}."
      ru: "{actor} взмахивает мачете."

# Armour has no drawback in a fight. Its price is for the GM to set.
clothing:
  jacket: {soak_dice: 1}
  vest: {soak_dice: 3}

techniques:
  slash:
    label: {en: slash, ru: рубящий удар}
    narration:
      en: "{actor} slashes, and {target} feels the edge."
      ru: "{actor} рубит, и {target} не уходит от лезвия."
    needs: [contact, armed]
    skill: agility + blades
    terms: [weapon]
    defences: [evade, parry]
    effects: [{weapon_wound: 1}]
  stab:
    label: {en: stab at a gap, ru: укол в щель}
    narration_attempt:
      en: "{actor} aims the point at {target}’s weakest spot."
      ru: "{actor} целит остриём туда, где нет защиты."
    narration:
      en: "{actor} finds a soft spot, and {target} gasps."
      ru: "{actor} находит уязвимое место, и {target} задыхается от боли."
    needs: [contact, armed]
    skill: agility + blades
    terms: [weapon]
    threshold: 2     # it lands only if two successes are left after the defence
    pierces: true    # and then no soak is rolled
    defences: [evade, parry]
    effects: [weapon_wound]
  punch:
    label: {en: punch, ru: удар кулаком}
    narration_attempt:
      en: "{actor} throws a punch at {target}."
      ru: "{actor} выбрасывает кулак."
    narration:
      en: "{actor} lands a fist, and {target} sees stars."
      ru: "{actor} бьёт кулаком, и {target} видит звёзды."
    needs: [contact]
    skill: agility + brawling
    defences: [evade, parry]
    effects: [{drain: {stun: successes + strength - 2}}]
    critical: {at: 3, effects: [topple]}
  slam:
    label: {en: slam, ru: бросок оземь}
    narration_attempt:
      en: "{actor} goes for {target}’s legs."
      ru: "{actor} проходит в ноги."
    narration:
      en: "{actor} heaves, and {target} hits the ground hard."
      ru: "{actor} делает рывок, и {target} с размаху падает на землю."
    narration_failure:
      en: "{target} stays upright."
      ru: "{target} остаётся на ногах."
    needs: [contact, not prone, not target_prone]
    skill: strength + brawling
    threshold: 2    # getting up takes a whole turn, so a fall must not come easily
    defences: [evade, brace]
    effects: [topple, {drain: {stun: successes + 1}}]
  rise:
    label: {en: get up, ru: подняться}
    narration: {en: "{actor} gets up.", ru: "{actor} поднимается на ноги."}
    needs: [prone]
    effects: [rise]
  # The name `intercept` keeps its role: a blow at someone who approaches.
  intercept:
    label: {en: stop-cut, ru: встречный удар}
    narration_attempt:
      en: "{actor} swings to keep {target} off."
      ru: "{actor} рубит навстречу, пока {target} на подходе."
    narration:
      en: "{actor} meets the rush with a blade, and {target} stops short."
      ru: "{actor} встречает натиск клинком, и {target} останавливается."
    needs: [armed, not target_armed, not prone]
    skill: blades
    defences: [evade]
    effects: [weapon_wound]

# These cost nothing, so there is always a defence, and no choice to endure.
defences:
  evade:
    label: {en: evade, ru: уклонение}
    narration_attempt:
      en: "{actor} tries to get out of the way."
      ru: "{actor} пробует увернуться."
    narration:
      en: "{actor} ducks away, and {target} misses."
      ru: "{actor} уклоняется, и {target} промахивается."
    skill: agility
  parry:
    label: {en: parry, ru: парирование}
    narration_attempt:
      en: "{actor} brings the blade across."
      ru: "{actor} вскидывает клинок."
    narration:
      en: "{actor} puts a blade in the way, and {target} thinks better of it."
      ru: "{actor} подставляет клинок, и {target} не достаёт до цели."
    needs: [armed]
    skill: blades
    terms: [weapon_block]
  brace:
    label: {en: brace, ru: упор}
    narration_attempt:
      en: "{actor} sets both feet."
      ru: "{actor} шире расставляет ноги."
    narration:
      en: "{actor} digs in, and {target} heaves in vain."
      ru: "{actor} упирается, и {target} тянет впустую."
    skill: strength
