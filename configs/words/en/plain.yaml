# The page's words for messages that elsewhere name a file's keys, or a command.
plain:
  die:
    no_face: “{key}” cannot be {face}, because the die has only {sides} sides.
    too_low: “{key}” cannot be below the lowest face that is a success, which is {least}.
    cancels_success: A face that takes a success away must be below the lowest face that is a success, which is {least}.
    explodes_too_often: No more than half of a die's faces may be rolled again, so the lowest of them must be {least} or more.
  rulebook:
    sheet_has:
      weapon: '{fighter} has the unknown weapon {word}. {hint} You can add more under Rules.'
      clothing: '{fighter} has the unknown clothing {word}. {hint} You can add more under Rules.'
      skill: '{fighter} has the unknown skill {word}. You can add it under Rules.'
      technique: '{fighter} has the unknown technique {word}. You can add it under Rules.'
      condition: '{fighter} has the unknown condition {word}. You can add it under Rules.'
  scene:
    hold_out: A side can hold out until round {limit} at most, which is the last under these rules.
    cover_by_ally: '{name} can stand only behind its own allies.'
    cover_in_cover: '{name} gives cover, so it cannot itself be behind anyone.'
  file:
    fighter:
      unknown_weapon: unknown weapon {name}. {hint} You can add more under Rules.
      unknown_clothing: unknown clothing {name}. {hint} You can add more under Rules.
      unknown_techniques: unknown technique {name}. {hint} You can add more under Rules.
      unknown_conditions: unknown condition {name}. {hint} You can add more under Rules.
  roster:
    no_use: ignored {title}, because your rules add none. You can add them under Rules, and import again.
  solver:
    too_large: This fight is too large to solve exactly. Try less health, or fewer rounds until a draw.
    too_many_ways: This fight is too large to solve exactly, because its dice can fall in too many ways. Try smaller pools.
  agent:
    duels_only: “{name}” plays only duels.
    other_book: “{name}” was trained under another rulebook, and does not know the moves of this one.
    fixed_actions: “{name}” knows only the ready-made actions, and none of them is open here.
  model:
    other_sheets: “{name}” was trained for skills {skills} and health {health}, and may play worse with {fighter}.
    not_one: '{path}: this is not a Randori model, or it is damaged.'
  drill:
    no_techniques: Your rules add no techniques to drill. You can add some under Rules.
