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
