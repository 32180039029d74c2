map:
  title: "{first} against {second}: strategy map"
  lede: The best move for {name} at every pair of healths. Scores are exact points out of 100, with perfect play by both after the move.
  working: Solving
  situation:
    apart: Apart
    contact: In contact
    holding: Holding
    choking: Choking
    held: Held
    choked: Being choked
    prone: Prone
    given: The given position
  stands: "{name}: {condition}."
  breath: breath {left} of {full}
  moves_first: Round {round}, and {name} moves first in it.
  sampled: Only some healths have a row or a column. Each cell is exact for its own.
  breaks: The lowest healths have no row, since there {name} loses nerve and has no move to choose.
  forced: "There is only one move here: {move}."
  always: "{move} is best at any health."
  mostly: "{move} is best in {n} of {cells:number} cells."
  level: The choice makes no difference here.
  peak: It matters most at health {health} against {enemy_health}, where {move} is {points:points} points better than the next move.
  perfect: Perfect play
  agent: "Agent: {agent}"
  health: "{name}: health"
  any: any move will do
  tie: another move is exactly as good
  margin: "Points ahead of the next move:"
  cost: "Points lost:"
  reading:
    margin: A cell has the best move's mark, and the points by which it beats the next move.
    cost: In an agent's map a cell has its likeliest move, and the points that it loses by that one decision.
  departs: "The agent “{agent}” departs from perfect play in {n} of {cells:number} cells. It loses most at health {health} against {enemy_health}: {points:points} points, where {move} is best."
  agrees: "The agent “{agent}” loses nothing here."
  cell:
    title: "Health: {name} {health}, {enemy} {enemy_health}"
    move: Move
    score: Score
    loss: Loss
    plays: Agent
    reason: Why
    agent: "The agent “{agent}” loses {points:points} points here."
    practise: "Practise from here:"
  more: For the moves of one cell and their reasons, add --situation NAME --cell HEALTH ENEMY.
  report:
    title: Strategy maps
    note: Each agent beside perfect play, in the situation where its moves lose most.
    pairing: "{agent}: {pairing}"
    slow: This duel takes a while to solve. Add --exact for its maps, or use `randori map`.
  error:
    group: A strategy map is of a duel, with one fighter on each side.
    side: A side is 0 or 1, not {found}.
    step: The step between healths must be 1 or more, not {found}.
    both: Give a situation or a position, not both.
    no_situation: There is no situation '{word}'. {hint}
    never: These two fighters never come to '{word}' under these rules. They can come to {found:and}.
    no_turn: "{name} never has a move to choose in this duel."
    no_agent: This map was made without an agent.
    health: "{name} can have health 1 to {most}, not {found}."
    breaks: At health {health} {name} loses nerve, and has no move to choose.
    position_alone: --position says whose move it is and how they stand, so it takes no --situation or --side.
    too_large: There can be no strategy map, which needs the exact solution. {why}
help:
  map:
    about: Draw the best move of a duel for every pair of healths, and where an agent departs from it.
    scene: A scene of one against one, for a duel with a goal or morale.
    situation: "apart, contact, holding, choking, held, choked or prone. [default: all that can arise]"
    position: Map this position, as in 'r3 B9t1 A:body:B'. Its healths are the ones that vary.
    side: "Whose moves to map: the first fighter's, or the second's. [default: 1]"
    agent: A bot, a level, `learned`, `ppo` or a file, to set beside perfect play.
    cell: Rank the moves at these healths, and say why.
    step: "The distance between healths. [default: 1, or more above health 20]"
page:
  menu.map: Strategy map
  map.lead: The best move at every pair of healths, and where a bot departs from it.
  map.yours: Whose moves
  map.enemy: Against
  map.pick: Choose a fighter
  map.swap: Swap the two
  map.first: Moves first
  map.second: Moves second
  map.order: Turn order
  map.agent: Compare with
  map.nobody: nobody
  map.working: Solving the duel…
  map.print: Print
  map.keys: Choose a cell for its moves and their reasons. The arrow keys move between cells.
  map.cell: "{health} against {enemy}: {move} {points}"
  map.practise: Practise from here
  map.plays: "{agent}: {share}"
  map.gone: A fighter of this map is no longer in the library, so another stands in.
