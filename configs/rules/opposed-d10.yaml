# Opposed pools of ten-sided dice. An example of our own: none of it comes from the book.
format: 3

sides: 10
success_on: 7
explode_on: 10      # a ten is rolled again
contest: opposed    # each success of the defence cancels one of the attack's
token_penalty: 3

techniques:
  all_out:
    label: {en: all-out attack, ru: удар наотмашь}
    narration_attempt:
      en: "{actor} winds up for a huge swing at {target}."
      ru: "{actor} широко замахивается."
    narration:
      en: "{actor} swings with everything, and {target} takes the full weight of it."
      ru: "{actor} бьёт со всего размаха, и {target} не успевает закрыться."
    narration_failure:
      en: "The swing carries {actor} on past."
      ru: "{actor} по инерции проваливается вперёд."
    needs: [reach, not prone, not held]
    skill: melee
    dice: 2
    terms: [close, weapon]
    defences: [dodge, block]
    effects: [weapon_wound, {take: exposed}]
    on_failure: [{take: exposed}]

conditions:
  exposed:
    label: {en: exposed, ru: защита раскрыта}
    defences: -3
    until: turn_start
    narration:
      en: "{actor} is left wide open."
      ru: "{actor} остаётся без всякой защиты."
