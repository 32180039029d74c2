rulebook_name:
  standard: Standard rules
  wrestling: More wrestling
  armour: Armour and wounds
  opposed-d10: Opposed d10 pools
rulebook_about:
  standard: The book's page on close combat, with our house rules where it is silent.
  wrestling: Disarm, pick up, arm lock, pin and sweep. Our own example, not the book's.
  armour: Armour soaks damage, wounds cost dice, and there are four more weapons. Our own example,
    not the book's.
  opposed-d10: Ten-sided dice, tens explode, and a defence cancels successes one for one. Our own
    example, not the book's.
added_skill: {wrestling: wrestling}
weapon: {axe: axe, spear: spear, staff: staff, dagger: dagger}
clothing: {leather: leather, mail: mail, plate: plate}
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
fighter:
  bandit: Bandit
  bodyguard: Bodyguard
  chief: Chief
  countess: Countess
  courier: Courier
  raider: Raider
sheet_list: {techniques: techniques, conditions: conditions}
