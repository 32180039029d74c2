rulebook_name:
  standard: Standard rules
  wrestling: More wrestling
  armour: Armour and wounds
  opposed-d10: Opposed d10 pools
  two-actions: Two actions a round
  soak-and-stun: Soak and stun
  all-out: All-out attacks and willpower
rulebook_about:
  standard: The book's page on close combat, with our house rules where it is silent.
  wrestling: Disarm, pick up, arm lock, pin and sweep. Our own example, not the book's.
  armour: Armour soaks damage, wounds cost dice, and there are four more weapons. Our own example,
    not the book's.
  opposed-d10: Ten-sided dice, tens explode, and a defence cancels successes one for one. Our own
    example, not the book's.
  two-actions: A whole book in which blows and parries draw on the same two actions. Our own house
    rules, with four fighters.
  soak-and-stun: A whole book of attribute plus skill, with a rolled soak and a stun track. Our own
    house rules, with four fighters.
  all-out: A whole book with a fixed defence, all-out attacks and willpower to spend. Our own house
    rules, with four fighters.
added_skill:
  wrestling: wrestling
  strength: strength
  agility: agility
  body: body
  blades: blades
  brawling: brawling
  fencing: fencing
  footwork: footwork
  fighting: fighting
  defence: defence
  resolve: resolve
weapon:
  axe: axe
  spear: spear
  staff: staff
  dagger: dagger
  rapier: rapier
  broadsword: broadsword
  maul: maul
  shiv: shiv
  machete: machete
  club: club
  hatchet: hatchet
clothing:
  leather: leather
  mail: mail
  plate: plate
  cuirass: cuirass
  jacket: jacket
  vest: vest
  hides: hides
scene_title:
  ambush: The ambush
  arrest: The deserter
  assassins: Knives in the night
  bandit-camp: The bandit camp
  bathhouse: The bathhouse
  bouncer: Closing time
  bridge: Hold the bridge
  caravan: The caravan
  card-table: The fifth ace
  city-gate: The city gate
  courier: The courier
  dark-alley: A dark alley
  highwaymen: The highwaymen
  jailbreak: The jailbreak
  last-stand: On their last legs
  night-watch: The night watch
  postern: The postern
  prize-ring: The prize ring
  smugglers: The smugglers
  tavern-brawl: A tavern brawl
  uprising: The uprising
  wanted-man: Wanted alive
  affair-of-honour: An affair of honour
  loading-bay: The loading bay
  river-ford: The ford
scene_story:
  ambush: Bandits spring on three travellers, and all move before them.
  arrest: Two of the watch come for a deserter who still has his knife.
  assassins: Two knives come at night for an old teacher, who has only his hands.
  bandit-camp: Five heroes storm a camp of six bandits, who have little stomach for a fair fight.
  bathhouse: Two thugs corner an oiled wrestler in the baths.
  bouncer: A doorman throws out three drunks.
  bridge: Two wounded soldiers must hold a bridge for five rounds, until help comes.
  caravan: Four armed robbers fall on a caravan's escort.
  card-table: A fifth ace turns up, and everyone reaches for steel. The quickest goes first, and nobody
    means to die.
  city-gate: Two heroes force a gate held by two guards and their hired help.
  courier: A guard has a courier by the sleeve. She must tear free and run, while her friend gets in the
    way.
  dark-alley: Two unarmed friends meet two knives.
  highwaymen: Bandits stop two travellers, and will run as soon as their chief falls.
  jailbreak: A master and his cellmate walk out past four warders.
  last-stand: The end of a long fight, with everyone hurt. Small enough to solve exactly.
  night-watch: The watch surprises a gang at a warehouse.
  postern: A bodyguard holds the door while the countess gets away.
  prize-ring: Two pairs fight bare-handed for a purse.
  smugglers: A patrol catches two armed smugglers at the landing.
  tavern-brawl: Four against four with fists, and no steel drawn.
  uprising: Four unarmed prisoners rush their guards.
  wanted-man: Three guards must take a cossack alive, and he still has his sabre.
  affair-of-honour: A duel gets out of hand, and the seconds draw too.
  loading-bay: Two with blades come to collect a debt from two who have only their fists.
  river-ford: Two war parties meet at a ford, and neither will give way.
fighter:
  bandit: Bandit
  bodyguard: Bodyguard
  chief: Chief
  countess: Countess
  courier: Courier
  raider: Raider
  duellist: Duellist
  sergeant: Sergeant
  smith: Smith
  acrobat: Acrobat
  enforcer: Enforcer
  smuggler: Smuggler
  prizefighter: Prizefighter
  stevedore: Stevedore
  berserker: Berserker
  veteran: Veteran
  hunter: Hunter
  zealot: Zealot
sheet_list: {techniques: techniques, conditions: conditions, acts_as: acts as}
nature: {beast: beast, non_combatant: non-combatant}
shipped_fighters:
  unfit: "{name} is a fighter of the rulebook “{book}”, and does not fit the rules in force. {why}
    {hint}"
  others: "The built-in fighters that fit: {names}."
  none: No built-in fighter fits these rules. Give fighters of your own, with the skills of this rulebook.
  no_scene: No built-in scene has fighters that fit these rules. Give a scene of your own.
