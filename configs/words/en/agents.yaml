solver:
  budget: RANDORI_MEMORY_MB must be a whole number of megabytes, not '{found}'.
  about: about
  over: over
  too_large: 'This fight is too large to solve: it has {about} {positions:number} positions and needs
    {about} {needed:number} MB, where the budget is {budget:number} MB. Use the `learned` agent and
    sampled fights (`randori eval`, `randori forecast`), lower the health or the round limit, or raise
    RANDORI_MEMORY_MB.'
  over_already: 'The fight is over: there is nothing to solve.'
  initiative: Only a duel can be solved with its initiative still to roll. Give the scene an order,
    or forecast it.
  ban: 'Cannot ban ''{word}'': no such action. {hint}'
  too_many_ways: 'This fight is too large to solve: its dice can fall in too many ways. Use the `learned`
    agent and sampled fights (`randori eval`, `randori forecast`), or smaller pools.'
agent:
  no_chance: An agent gave no move any chance.
  illegal: An agent chose an illegal move. Its odds must be 0 wherever `legal_masks` is false.
  shape: 'An agent''s odds have the shape {found}, where {wanted} is needed: a row for each state.'
  sum: An agent's odds must be 0 or more and sum to 1 in each state, but one row sums to {found}.
  no_decision: No decision is due in this position.
  duels_only: '''{name}'' plays only duels. For a group fight use `learned`, a level or a scripted
    bot.'
  other_book: '''{name}'' was trained under another rulebook, and does not know the moves of this one. To train
    a policy for it: randori train ppo --rules FILE --out DIR'
  fixed_actions: '''{name}'' knows only the built-in actions, and none of them is open here. Use `learned`.'
  stands_in: 'This duel is too large to solve: the learned agent stands in, and gives estimates.'
  solves_duels: '''{name}'' solves only duels: here the learned agent stands in.'
model:
  none: There is no model or file '{name}'. The built-in models are {names:and}.
  not_one: '{path}: this is not a Randori model, or it is damaged. Give the {file} that `randori train`
    wrote, or its folder.'
  damaged: '{path}: the weights are damaged. Copy or train the model again.'
  version: '{path}: the model reads observations of version {found}, and this Randori makes version
    {known}. Upgrade it, or train anew.'
  layers: '{path}: the layers do not fit a {kind} network. Train the model again.'
  other_rules: '''{name}'' was trained under other rules ({keys}) and may play worse. To adapt it:
    randori train --from {name} --rules FILE --out DIR'
  other_scene: '{name} was sharpened on another scene, so it may play this one worse than `learned`.'
  no_groups: '{name} trained on duels alone, so it may play a group fight badly.'
  fewer_fighters: '{name} trained on fights of up to {most} fighters, so it may play this one badly.'
  no_goals: '''{name}'' knows nothing of goals, nerve or cover. The agent `learned` does.'
  other_sheets: '''{name}'' was trained for skills {skills} and health {health}, and may play worse
    with {fighter}. To adapt it: randori train --from {name} --roster FILE --out DIR'
style:
  level: '''{word}'' is not a level. {hint}'
  leaning: a style cannot lean to '{word}'. {hint}
must:
  be_sheets: must be a list of sheets, or 'shipped'. For a file, use --roster.
recipe:
  scene_and_roster: a scene has its own fighters. Give a scene or a roster, not both.
  side: only a scene has sides. Give a scene, or leave `side` out.
  batch: this batch leaves a last batch of one step. Change it by a little.
  unused: 'the method `{method}` does not use {keys}. Leave that out, or set `method: {other}`.'
  none: There is no recipe or file '{name}'. {hint}
  judge: The judge must be a value network, and {name} is a policy network.
run:
  no_recipe: '''{name}'' was exported from a model of your own, so no recipe can go on from it.'
  exists: '{folder} already holds a run. Go on with it by --resume, or give another --out.'
  none: '{folder} holds no run to resume: it has no {file}.'
  too_large: The model would take about {size} MB, and no file over {most} MB is opened. Give the recipe narrower
    or fewer layers, or a shorter roster.
  no_checkpoint: '{folder} has a model but no {file}. Train on from the model with --from {folder}
    and another --out.'
  other_network: '''{name}'' is another kind or size of network than the recipe''s. Leave the recipe
    out, and the model''s own is used.'
  damaged: '{path}: the checkpoint is damaged, or {file} beside it was changed. Train on from the
    last model with --from {folder} and another --out.'
help:
  demo:
    pairs: Measure gaps only on this many of the most even pairs of fighters.
