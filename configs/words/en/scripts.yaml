script:
  unnamed: The bot
  line: '{source}, line {number} of the script'
  not_a_condition: '{found} is not a condition. Write one such as ''held'', ''not armed'' or
    ''health <= 4'', and put several in a list.'
  lacks:
    action: '{place}: these rules have no action {word}. {hint} A bot that was written for another
      rulebook needs that rulebook.'
    feature: '{place}: a condition cannot read {word} under these rules. {hint} A bot that was written
      for another rulebook needs that rulebook.'
  near_miss:
    action: '{place}: {word} is not an action. {hint} If your rulebook adds it, list it under `uses`.'
    feature: '{place}: a condition cannot read {word}. {hint} If your rulebook adds it, list it under
      `uses`.'
