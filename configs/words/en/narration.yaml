# What a GM reads aloud where the rules give no line of their own.
#
# A key may have a form for a fighter who is `_prone`, `_held`, `_holding` or a `_beast`. Other
# lines must fit any body and any posture: a bear's, and that of someone on the ground.
story:
  aimed: ["{target} sees it coming.", "{target} sees the danger."]
  connects: ["It gets through.", "{target} cannot stop it."]
  soaked: ["It could have been worse.", "Not all of its force gets through."]
  critical: ["It could not be better placed.", "{actor} gets it just right."]
  gets_in: ["{target} is in close.", "Now {target} is right on top of {actor}."]
  kept_off: ["The rush stops short.", "{target} gets no closer."]

  # By the built-in action, or else by what the action looks like.
  try:
    approach:
      - "{actor} moves in on {target}."
      - "{actor} darts at {target}."
      - "{actor} rushes {target}."
      - "{actor} stalks forward, eyes on {target}."
    strike:
      - "{actor} swings at {target}."
      - "{actor} snaps a short punch at {target}."
      - "{actor} drives an elbow at {target}."
      - "{actor} goes for {target}’s ribs."
    strike_prone: "{actor} lashes out at {target} from the ground."
    strike_beast: ["{actor} lunges at {target}.", "{actor} tears into {target}.", "{actor} goes for {target}."]
    blow: ["{actor} lashes out at {target}.", "{actor} goes for {target}.", "{actor} strikes at {target}."]
    armed:
      - "{actor} goes for {target} with the {weapon}."
      - "{actor} lashes out at {target} with the {weapon}."
      - "{actor} strikes at {target} with the {weapon}."
    with:
      baton:
        - "{actor} whips the baton at {target}."
        - "{actor} swings the baton down at {target}."
        - "{actor} jabs the baton at {target}’s ribs."
      knife:
        - "{actor} stabs at {target}."
        - "{actor}’s knife flicks out at {target}."
        - "{actor} slashes low at {target}."
      sabre:
        - "{actor}’s sabre whistles at {target}."
        - "{actor} cuts at {target} from the shoulder."
        - "{actor} turns the wrist and slashes at {target}."
    grab:
      - "{actor} snatches at {target}."
      - "{actor} tries to get hold of {target}."
      - "{actor} hunts for a hold on {target}."
    grab_throat: ["{actor} goes for {target}’s throat.", "{actor} lunges at {target}’s neck."]
    throw:
      - "{actor} turns in to throw {target}."
      - "{actor} hooks {target}’s leg and heaves."
      - "{actor} drags {target} off balance."
    throw_beast: "{actor} tries to drag {target} down."
    topple: ["{actor} tries to bring {target} down.", "{actor} tries to knock {target} over."]
    choke:
      - "{actor} tightens the grip on {target}’s throat."
      - "{actor} bears down on {target}’s windpipe."
    overpower: ["{actor} strains against {target}’s grip.", "{actor} heaves, trying to throw {target} off."]
    wriggle:
      - "{actor} twists like an eel in {target}’s grip."
      - "{actor} squirms, trying to slip away from {target}."
    wriggle_beast: "{actor} thrashes in {target}’s grip."
    break_grip: ["{actor} hammers at {target} to break the grip.", "{actor} tries to beat {target} off."]
    escape: ["{actor} struggles against {target}’s grip.", "{actor} fights to get free of {target}."]
    push: ["{actor} tries to shove {target} away.", "{actor} barges into {target}."]
    disarm: ["{actor} goes for {target}’s weapon.", "{actor} tries to disarm {target}."]
    hinder: ["{actor} tries to wrong-foot {target}.", "{actor} harries {target}."]
    hinder_holding: ["{actor} wrenches at {target}.", "{actor} tries to twist {target} into a lock."]
    release: "{actor} loosens the grip."
    drop: "{actor} dives for the ground."
    retreat: ["{actor} looks for a way out.", "{actor} tries to break away."]
    stand: "{actor} struggles to get up."
    pick_up: "{actor} reaches for a fallen weapon."
    prepare: ["{actor} gets set.", "{actor} takes a moment to get ready."]
    recover: ["{actor} tries to rally.", "{actor} fights to recover."]
    wait: ["{actor} watches and waits.", "{actor} lets the moment pass."]
    wait_prone: "{actor} stays down and waits."
    wait_held: "{actor} goes still in the grip, waiting for a chance."
    wait_holding: ["{actor} holds on tight.", "{actor} keeps the grip and waits."]
    end_turn: ["{actor} leaves it at that.", "{actor} does not press on."]
    run: ["{actor} runs for it.", "{actor} sprints on without looking back."]
    intercept: ["{actor} meets {target}’s rush with a blow.", "{actor} lashes out to keep {target} off."]
    let_in: ["{actor} stays on guard and lets {target} come.", "{actor} holds back, and {target} gets in close."]
    dodge: ["{target} tries to slip aside.", "{target} sways back.", "{target} ducks."]
    dodge_prone: "{target} tries to roll aside."
    block: ["{target} moves to block.", "{target} tries to beat it aside.", "{target} tries to ward it off."]
    parry: ["{target} moves to parry.", "{target} tries to turn it aside."]
    defend: ["{target} tries to foil it.", "{target} reacts at once."]
    resist_athletics: ["{target} digs in.", "{target} answers force with force."]
    resist_acrobatics: ["{target} tries to twist out of it.", "{target} goes with the movement."]
    resist: ["{target} fights it.", "{target} tries to resist."]
    endure: ["{target} makes no move to stop it.", "{target} lets it come."]

  missed:
    any: ["Nothing comes of it.", "{actor} mistimes it.", "It does not come off."]
    short: ["Close, but not enough.", "{actor} very nearly has it."]
    blow: ["It goes wide.", "{actor} mistimes it.", "{actor} finds only air."]
    grab: &ungripped ["{actor} cannot get a grip.", "{actor} catches only air."]
    grab_throat: *ungripped
    topple: ["{actor} cannot get the leverage.", "{target} does not budge."]
    choke: ["{target} steals a breath.", "{actor} finds no purchase."]
    escape: ["The grip does not give an inch.", "{actor} struggles in vain."]
  threatens:
    any: ["{target} has a heartbeat to answer.", "{actor} has the timing."]
    blow: ["It is on target.", "{target} has a heartbeat to answer.", "{actor} has the timing."]
    throw: ["{target} is tipping over.", "{target} starts to topple."]
    escape: ["The grip starts to slip.", "{target}’s hold is loosening."]
  defended:
    any: ["{target} holds firm.", "{target} does not give way."]
    dodge: ["{target} is no longer there.", "{target} slips it by a hair.", "{target} gets clear just in time."]
    block: ["{target} knocks it aside.", "{target} stops it dead.", "{target} turns it away."]
    parry: ["{target} knocks it aside.", "{target} turns it away."]
    defend: ["{target} answers it in time.", "{target} is ready for it.", "It does not get past {target}."]
    throw: ["{target} stays upright.", "{target} staggers, but does not fall."]
    escape: ["{target} hangs on.", "{target} clamps down again."]
  landed:
    any: ["It works.", "{actor} brings it off."]
    soaked: ["{target} shrugs it off.", "{target} takes it without a flinch."]
    idle: ["It makes no difference.", "Nothing comes of it."]

  # A change that is the point of such an action. `own` follows a line from the rules.
  by:
    blow:
      health: ["The blow lands, and {name} winces.", "{name} takes it hard.", "It lands, and {name} grunts with pain."]
      beaten: ["The blow lands. {name} drops and stays down.", "It strikes home, and {name} crumples."]
      knocked_out: "The blow lands, and {name} is out cold."
      beaten_prone: "The blow lands, and {name} lies still."
    graze: {health: ["It only just catches {name}.", "{name} takes a glancing blow."]}
    riposte:
      health: ["{name} is caught in return.", "The answer comes at once, and {name} is hurt."]
      beaten: "The answer comes at once, and {name} drops."
    own: {beaten: "{name} can fight no more."}
    throw:
      falls: ["{name} flies over and hits the ground.", "{name} crashes down."]
      beaten: ["{name} hits the ground and does not get up.", "{name} lands hard and lies still."]
    overpower: {freed: ["{name} tears free of {other}.", "{name} bursts out of {other}’s grip."]}
    wriggle: {freed: ["{name} slips free.", "{other} is left holding air."]}
    break_grip: {freed: ["{name} knocks {other}’s grip loose.", "The grip breaks, and {name} is free."]}
    release: {freed: "{other} lets go of {name}."}
    push: {parted: "{name} drives {other} back."}
    retreat:
      parted: ["{name} backs away from {other}.", "{name} gives ground.", "{name} breaks away from {other} and circles."]
      parted_prone: "{name} rolls away from {other}."
    stand: {rises: ["{name} scrambles up.", "{name} rolls aside and rises."]}

  # Any other change.
  told:
    enters: "{name} enters the fight."
    holds_body: ["{name} has hold of {other}.", "{name} gets a firm grip on {other}."]
    holds_throat: ["{name} has {other} by the throat.", "{name}’s grip closes on {other}’s throat."]
    freed: "{name} is free of {other}’s grip."
    falls: ["{name} goes down.", "{name} hits the ground."]
    rises: "{name} is back up."
    parted: "{name} and {other} come apart."
    withdraws: "{name} gets clear of them all."
    seizes: "{name} wrenches the {thing} from {other}."
    drops: ["{name} drops the {thing}.", "{name} loses hold of the {thing}."]
    picks_up: "{name} takes up the {thing}."
    health: ["{name} is hurt.", "{name} grunts with pain."]
    breath: ["{name} fights for air.", "{name}’s sight starts to dim."]
    regains: "{name} finds fresh strength."
    drained: "{name} is thrown off stride."
    beaten: "{name} drops and stays down."
    beaten_prone: "{name} lies still."
    choked: ["{name} goes limp.", "{name} stops struggling and blacks out."]
    knocked_out: "{name} is out cold."
    fled: ["{name} has had enough, and bolts.", "{name} turns and runs."]
    fled_prone: "{name} scrambles up and runs."
    fled_held: "{name} tears loose and runs."
    yielded: ["{name} gives up.", "{name} cries for mercy."]
    yielded_beast: "The fight goes out of {name}."
  # A condition, by what it does to its bearer.
  gains:
    hampered: ["{name} is struggling now.", "{name} is badly hampered."]
    exposed: ["{name} is left wide open.", "{name}’s guard is down."]
    primed: ["{name} is poised to strike.", "{name} is ready now."]
    guarded: ["{name} is on guard.", "{name} offers no opening."]
  loses:
    hampered: ["{name} shakes it off.", "{name} recovers."]
    exposed: "{name} is back on guard."
    primed: "{name}’s moment has passed."
    guarded: "{name} is no longer so well protected."
  # Where the log's line for an ending speaks of the scene's rules.
  ended:
    nerve_broke: "Nobody is left to carry on the fight."
    ward_out: "There is nothing left to fight for."
    captive_killed: "There will be no prisoner now."
    held_out: "The attackers have run out of time."
