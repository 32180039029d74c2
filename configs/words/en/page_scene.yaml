page:
  scenes.story: What it is about
  scenes.untitled: Scene
  goal: Goal
  goal.lead: A side always loses when nobody of it is left. Goals, nerve and cover are house rules.
  goal.explain: What the goals mean
  goal.nobody: Nobody
  goal.capture: To be taken alive
  goal.capture.means: The captors win once the captive is out with health left, or ends its turn held by two. If they kill it, the fight is a draw.
  goal.protect: To be protected
  goal.protect.add: Add a ward…
  goal.protect.means: A side loses as soon as one of its wards is out.
  goal.escape: Tries to get away
  goal.escape.turns: Turns of running
  goal.escape.means: To run it must be standing and clear of enemies. Its side wins with the last run.
  goal.hold_out: Need only hold out
  goal.hold_out.rounds: Rounds
  goal.hold_out.means: That side wins if it is still in the fight when the last of those rounds ends.
  goal.cover: Cover
  goal.cover.add: Behind an ally…
  goal.cover.pair: "{who} stands behind {by}"
  goal.cover.means: Enemies cannot get at a fighter while an ally who covers it stands and is not held.
  nerve: Nerve
  nerve.steady: Fights to the end
  nerve.led: Breaks if the leaders are lost
  nerve.share: Breaks at {share}% health
  nerve.brief: Breaks at {share}%
  nerve.none: Breaks at once
  nerve.leader: Leader
  nerve.means: One who breaks flees, or yields if held. Anyone who can break also does so once all the side's leaders are out.
  start: At the start
  start.health: Starting health
  start.wounded: Health {health} of {full}
  start.prone: Prone
  start.apart: Everyone begins apart.
  start.add: Add a contact or a grip
  start.who: Who
  start.how: How
  start.other: Which enemy
  start.how.contact: is in contact with
  start.how.body: holds the body of
  start.how.throat: holds the throat of
  start.rest: "The scene's starting position also says: {words}."
  start.dropped: The rest of the starting position was removed.
  initiative: Initiative
  initiative.none: No initiative
  initiative.by: "Rolled: {skill}"
  initiative.means: Everyone rolls when the fight begins. More successes go first, then the greater skill.
  initiative.rolled: This order holds for the next fight. The one after it rolls again.
  initiative.fixed: This scene starts in the midst of a fight, so it keeps the order shown and is saved without initiative. You can still roll for the order now.
  initiative.ordered: The order is set.
  wounds.brought: The party has come over from that fight.
  wounds.once: They count in the forecast and in the next fight, and are not saved with the scene.
  wounds.drop: Start without them
  wounds.dropped: The wounds were dropped.
  initiative.type: Roll or type it now
  initiative.type.means: Type each fighter's successes. The app rolls for those that you leave empty.
  initiative.skill: Skill
  initiative.app: app rolls
  initiative.set: Set the order
  initiative.done: "Successes: {listed}."
  even.beside: "Beside the copies: {names}."
  forecast.winner: Winner
  forecast.ending: How it ends
  forecast.chance: Chance
  forecast.fled: Flees
  forecast.yielded: Yields
  sheet.techniques: Trained techniques
  sheet.conditions: Starts with
  compiling: "First start: compiling {what}. This happens only once."
  compiling.rules: the rules
  compiling.moves: the opponents
  compiling.solver: the exact solver
  compiling.forecast: the forecast
  compiling.coach: the coach
  api.scene: Scenes
  api.scene.lead: Beside `sides`, `order` and `rules`, a scene may have these keys. They name fighters, and a second guard is `guard 2`.
  api.names.ending: Endings, beside the action that ends a fight
  api.names.need: What a technique may need (each perhaps after “not”)
  api.names.term: Terms of a technique's pool
  api.names.effect: Effects
  api.names.until: When a condition ends
refusal:
  too_many_copies: That side has room for {most} copies at most.
api:
  notation:
    yielded: B has yielded.
    knocked_out: B is knocked out.
    called_off: A ruling has ended the fight as a draw, in round 12.
    dropped: B's hands are empty, and its weapon lies on the floor.
    seized: A holds the weapon that was B's.
    condition: A has the rules' condition “stunned”. A fighter has only those that the text gives.
    runs: A, who must escape, has run once.
    acted: It is A's turn, and B has already had one in this round.
    charged: The fighter whose turn it is has approached B in it.
  scene:
    protect: A side loses as soon as one of these is out.
    capture: Its enemies win by taking it alive.
    escape: It may “run”, and its side wins with the third run.
    hold_out: The first side wins when round 5 ends.
    morale: It flees or yields at half its health or less.
    leaders: Once a side has lost them all, its fighters under “morale” break.
    behind: The first stands behind those allies.
    position: Where the fight starts, if the request gives no position.
    initiative: The skill rolled for the order, in place of “order”. A “position” beside it names no round or turn.
