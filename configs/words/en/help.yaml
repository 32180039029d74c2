help:
  randori:
    about: An AI opponent, coach and balance analyser for tabletop close combat.
    version: Show the version.
  shared:
    lang: English or Russian. RANDORI_LANG sets the default.
    first: 'Who moves first: a built-in name, a YAML or JSON file, or FILE:NAME for a row of a roster.'
    second: The opponent, named in the same way.
    pair: Two fighters, each a built-in name, a YAML or JSON file, or FILE:NAME for a row of a roster.
    roster: Fighters in a CSV, TSV or xlsx file.
    scene: 'A group fight: a built-in name or a scene file.'
    rules: A YAML or JSON file of changes to the rules.
    seed: The same seed gives the same dice.
    jobs: 'Cores to use. [default: all]'
    json: Print one JSON object and nothing else.
    out: The folder to write to.
    steps: Train this many steps in all.
  demo:
    about: 'Train an agent, compare it with the scripted bots, and tell its tactics (about 3 minutes).


      The run and the report go to a new folder under runs/, unless --out names one.'
    fights: Against each bot.
  train:
    about: Train an agent by self-play.
    recipe: demo (the default), ppo, learned, or a file.
    side: 'The side of the scene that a policy learns to play: 1 or 2. By default both.'
    resume: Go on from the folder's last checkpoint.
    start_from: 'Adapt a model: a built-in name, file or run.'
  eval:
    about: 'Compare agents against the same opponents, and against each other.


      They play every pairing of the built-in roster, unless an option names other fights.'
    agents: Bots, levels, `learned`, `perfect`, or files.
    scenes: 'A group fight: a built-in name, `all` for each of them, or a file. Repeatable.'
    random: N contested pairs of random sheets.
    mirror: Each fighter of the roster against its own double.
    against: An opponent, or several with commas. Repeatable. By default the scripted bots.
    fights: Against each opponent, spread over the pairings. By default 2000; in scenes 400, or 50 if a player searches deeply.
    exact: Add each agent's gap to perfect play, and its mistakes.
  solve:
    about: 'Solve a duel or a small scene exactly: who wins, how, and how soon, when both play perfectly.'
    bans: Forbid an action to `first`, `second` or `both`, as in first:throw. Repeatable.
    position: Solve from here, as in 'r3 A12t1 B9 A:body:B turn:B'.
  forecast:
    about: 'Forecast an encounter: each side''s chance, who goes down, and how long it takes.'
    scene: A built-in name or a scene file. Leave it out to list them.
    level: A level or agent for both sides.
    party: For the first side.
    foes: For the second side.
    even: Find how many copies of a foe make an even fight.
    copies_of: The foe for --even. By default the second side's first.
    position: Forecast from here, not from the start.
    fights: How many to play out.
  fighters:
    about: Show the built-in fighters, or those read from a file.
    file: A roster (CSV, TSV, xlsx) or a YAML or JSON file.
  advise:
    about: Rank the moves open in a position, and say why the best is best.
  serve:
    about: 'Open the web page: practice with a coach, and the GM''s table.'
    port: The port; 0 takes any free one.
    browser: Open the page in a browser, when run from a terminal.
    share: Also let players join from their own devices. Unencrypted; for a home network.
    share_host: This computer's address for them. By default, its address on the home network.
    share_port: The port for them.
