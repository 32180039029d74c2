gym:
  action: An action is a number from 0 to {last}, not {found}.
  actions: Give one action for each of the {count} fights, from 0 to {last}.
  fighters_or_scene: Give fighters for duels, or a scene, but not both.
  fixed_scene: Give two fighters, or one fixed scene.
  largest_side: largest_side is a whole number from 2 to {most}, not {found}.
  largest_side_unused: largest_side is for random scenes. Leave out either it or the scene.
  max_episode_steps: max_episode_steps is a whole number from 1 up, or None; not {found}.
  needs_v1: "randori/{kind}-v0 cannot express these fights ({unseen}). Use randori/{kind}-v1, or
    version=1."
  no_fighters: A list of fighters to draw from cannot be empty.
  no_fights: A batch needs at least one fight, not {found}.
  not_installed: Install Randori to name '{name}' as an opponent, or pass the agent.
  opponents: Give from 1 to {most} opponents, not {found}.
  option: "reset() has no option {word}. {hint}"
  over: "The fight is over: call reset()."
  position: The option 'position' is a text such as 'r3 A5 B9 A-B', not {found}.
  render_mode: render_mode is {modes:or}, not {found}.
  reset_first: There is no fight until reset() has been called for all of them.
  reset_mask: reset_mask is an array of {count} booleans, one for each fight.
  seeds: Give one seed, or a list of {count}, each a whole number from 0 up or None; not {found}.
  shared_settings: The fights share their settings. For opponents use set_opponent_policy.
  side: side is 0, 1, or None for either; not {found}.
  version: version is 0 or 1, not {found}.
  unseen:
    seats: a side of {n}
    goals: goals, nerve or cover
    runner: a runner

# A position as an environment renders it.
sketch:
  round: "Round {n}: {news}"
  won: won by {names} ({how})
  drawn: a draw ({how})
  to_choose: "{name} to choose"
  to_roll: "{name} to roll"
  under_way: "{action} by {name}; {due}"
  rolled: "{action} by {name} (successes: {successes}); {due}"
  floor: "on the floor: {weapons}"
  runs: has run {runs} of {needed}
  out: out ({how})
  breath: breath {breath}
  tokens: tokens {tokens}
  prone: prone
  covered: behind cover
  contact: in contact with {name}
  holds_body: holds the body of {name}
  holds_throat: holds the throat of {name}

registry:
  no_agent: There is no agent or file '{name}'. {hint}
  no_style: There is no style or style file '{style}'. {hint}
  needs_level: "'{name}' is a style, which needs a level: try 'veteran:{name}'."
  zip: "This is a stable-baselines3 zip, which can run code when it is loaded, so Randori does not
    open it. If you trust it, export it in Python, with the class that trained it:
    randori.training.export(PPO.load({path}), {target}). Then give that file."

adapter:
  unknown: "Cannot make an agent of {found}. Give a stable-baselines3 model, a function of
    observations and masks, or a function of a position."
  recurrent: A recurrent policy depends on the fight's history, and an agent is given only its position.
  env: "env is one of Randori's environments or its id, not {found}. {hint}"
  env_unused: A function of a position needs no env.
  spaces: "The model's spaces are not those of one of Randori's environments. Train it with no
    wrapper that changes observations or actions, other than VecNormalize."
  unnormalised: "This model was trained under VecNormalize, and chooses wrongly without its saved
    statistics. Load it with them: load(path, env=VecNormalize.load(statistics_path, env))."
  other_spaces: The model reads {found} features, and that environment gives {wanted} here.
  cannot_play: "'{name}' was made for an environment whose spaces do not fit this fight ({misses}).
    Train it on randori/Duel-v1 or randori/Scene-v1 with these rules and this scene."
  answer: "'{name}' must give {count} whole numbers from 0 to {last}, or probabilities of the shape
    {wanted}. It gave {found}."
  move: "'{name}' must give a move, an action's name, or a mapping from those to chances. It gave
    {found}."
  chose: "'{name}' chose badly in the position '{position}'. {fault}"

exporting:
  not_mlp: Only a PPO, MaskablePPO, A2C or DQN model with an MlpPolicy can be exported.
  layer: "Cannot export the layer {layer}. The activations that can be are {known:and}, with their
    default settings."
  exists: This file exists. Give another path, or overwrite=True.
  damaged: This exported model is damaged. Copy or export it again.

benchmark:
  unknown: There is no benchmark '{name}'. {hint}
  result: "{agent} on {benchmark}: mean gap {mean:points}, worst {worst:points} (exact); score against
    the scripted bots {score} (sampled, 95% interval)"
