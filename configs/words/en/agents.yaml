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
agent:
  no_chance: An agent gave no move any chance.
  illegal: An agent chose an illegal move. Its odds must be 0 wherever `legal_masks` is false.
  shape: 'An agent''s odds have the shape {found}, where {wanted} is needed: a row for each state.'
  sum: An agent's odds must be 0 or more and sum to 1 in each state, but one row sums to {found}.
  no_decision: No decision is due in this position.
  duels_only: '''{name}'' plays only duels. For a group fight use `learned`, a level or a scripted
    bot.'
  fixed_actions: '''{name}'' knows only the shipped actions, and none of them is open here. Use `learned`.'
  stands_in: 'This duel is too large to solve: the learned agent stands in, and gives estimates.'
  solves_duels: '''{name}'' solves only duels: here the learned agent stands in.'
