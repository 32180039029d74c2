help:
  balance.about: Find dominant plans, fighters, skills and equipment, dead actions and standoffs;
    show what a rule change does. With --out it writes a page to open in a browser, report.html,
    beside JSON and CSV files.
  balance.against: Show what changing to this rules file would do.
  balance.quick: The same findings, without trying them under the rulebook's other readings.
  balance.level: 'Add how players of this level fare, and their traps: novice, trained, veteran
    or master.'
  balance.fights: Sample each tactic of a scene with so many fights, even if the scene can be
    solved.
  balance.all_readings: Try the rulebook's readings combined too.
  balance.estimate: Only say how long the report would take.
  builds.about: Find the best ways to spend points on a sheet, proved against every build; or
    the best build against an enemy, or the best next point.
  builds.points: The budget. With --next, the points to add; by default 1.
  builds.against: Find the best build against this enemy. May be repeated; --roster gives a whole
    list.
  builds.own: Spend the points on top of this sheet. With no enemy named, against the roster.
  sweep.about: Vary one or two settings or skills, for two fighters or a roster, and plot the
    result. With --out it writes the charts, sweep.html, beside JSON and CSV files.
  sweep.what: One or two, such as breath=2..6, knife.damage=1,3, disarm.dice=-4..0 or abel.health=8..20:4.
  tune.about: Find the smallest change to some settings that meets all your goals, as a rules
    file. When there is none it says so, writes nothing and exits with status 1.
  tune.settings: What may change, such as breath or throat_penalty=2..8. With no values, up to
    4 steps each way.
  tune.no_dominant: 'Goal: no plan is dominant.'
  tune.no_dominant_build: 'Goal: no single build of this many points dominates.'
  tune.even: 'Goal: these two score near 50.'
  tune.within: How near to 50 is near enough.
  tune.rounds: 'Goal: the average fight lasts this many rounds.'
  tune.no_standoff: 'Goal: no pair stalls.'
  tune.viable: 'Goal: this plan is not weak.'
  tune.useful: 'Goal: this action is not dead.'
  tune.out: The rules file to write.
  tune.tries: The most combinations to try.
  design.plan_cost: A plan is enough where it costs less than this.
  design.dominant_share: A plan is dominant when it is enough in this share of the contested pairings.
    Items and builds have the same line.
  design.weak_share: A plan is weak when it is enough in fewer.
  design.contested: A pairing is contested when both score this much.
  design.dead_worth: An action is dead when it is never worth this.
  design.standoff_draws: More draws than this make a standoff.
  design.first_move: Flag an average first mover's edge of this size.
  design.best_fighter: Flag a fighter who beats all the others with this average score.
  design.best_skill: Flag a skill whose die buys this many times the others' average.
  design.dump_skill: Flag a skill whose die buys less than this share of the best skill's.
  design.best_equipment: Flag an item that is hardly ever wrong, and somewhere leads all others
    by this much.
  design.trap_cost: A habit of the level is a trap when it costs this much a fight.
  design.plan: A plan of your own, such as mixed=strike,grab,throw. May be repeated.
  design.mirrors: Let each fighter meet its own double too.
  design.sample: Solve only N random pairs of fighters.
  design.seed: The same seed draws the same pairs and dice.
  design.scheduler: Do the work on this Dask cluster.
  design.yes: Go ahead even if it will take very long.
  design.min: The fewest dice of a skill in a build.
  design.max: The most dice of a skill in a build.
  design.like: The fighter who gives a build the rest of its sheet. By default health 12, clothed
    and unarmed.
  design.cost: 'What a die of a skill costs, or something more to buy: melee=2, health=0.5, sabre=3,
    oiled=2, a trained technique. May be repeated.'
  design.skills: Spend the points only on these skills. The others stay as --like or the rules give them.
  design.max_health: The most health that a build can buy its way to.
