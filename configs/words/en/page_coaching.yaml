page:
  coach: Coach
  hint: Hint
  rethink.title: Before the dice fall…
  rethink.back: Think again
  rethink.better: Play the better one
  rethink.insist: Play mine
  review: Review
  review.open: Review the fight
  review.working: The coach is going through the fight…
  review.fight: Back to the fight
  review.other_side: The other side
  review.drill: Go to the drills
  review.score: 'Score: {name}'
  review.axis: The chance to win plus half the chance to draw, round by round.
  review.chart: The score goes from {first} to {last}.
  review.costliest: The costliest moves
  review.retry: Try again from here
  review.unrecorded: This fight could not be added to your progress.
  drills.lead: One decision at a time, in positions where the choice matters.
  drills.any: A bit of everything
  drills.any.about: A new theme each time, and more of those in which you lose most.
  drills.all: All themes
  drills.clean: None are waiting.
  drills.waiting:
    one: '{n} position is waiting.'
    other: '{n} positions are waiting.'
  drills.tally: '{right} of {tried} right.'
  drills.untried: Not tried yet.
  drills.working: Finding a position…
  drills.next: Next drill
  drills.move: Move
  drills.score: Score
  progress.lead: How much your decisions cost, from fight to fight.
  progress.reviewing: Reviewing your latest fight…
  progress.none: Finish a practice fight or answer a drill, and it will show here.
  progress.no_fights: No finished fights yet.
  progress.fights:
    one: fight
    other: fights
  progress.won: '{n} won'
  progress.lately: points lost per decision, last five fights
  progress.before: '{loss} before that'
  progress.drills: drills right
  progress.mistakes:
    one: mistake to practise
    other: mistakes to practise
  progress.loss: Points lost per decision
  progress.reset: Start afresh
  progress.reset.sure: Your progress so far is set aside in the data folder, and a new count begins.
  progress.weak: Where you lose most
  progress.weak.about: Points lost in your recent fights and drills. Mixed drills lean to these themes.
  progress.decisions:
    one: '{n} decision'
    other: '{n} decisions'
  progress.retried: second try
  progress.estimated: Hollow dots are estimates.
  drills.weakest: you lose most here
  drills.stand_in: Your mistakes come back after a short rest. Meanwhile, here is a new position of the same kind.
  today: Today’s practice
  today.lead: 'About ten minutes: the drills that are due, then a duel that starts where you are weakest.'
  today.start: Start today’s practice
  today.go_on: Go on with today’s practice
  today.more: Practise some more
  today.count: Drill {number} of {count}
  today.to_duel: On to the duel
  today.duel: Today’s duel
  today.fight: Start the duel
  review.taken_back: taken back
  progress.areas: Points lost per decision, by kind
  progress.areas.about: Each dot is a fight. Your first choice counts, even if you took it back.
  progress.areas.none: No such decisions yet.
  progress.last_five: last five fights
  lesson.drill: Drill it
  crib: Crib sheet
  crib.lead: How to play your fighter against one enemy, in a few lines to carry to the table.
  crib.about: Your fighter against a chosen enemy, to print.
  crib.yours: Your fighter
  crib.enemy: The enemy
  crib.working: Solving the duel, and boiling it down…
  crib.print: Print
  result.won: won
  result.lost: lost
  result.drawn: drawn
  result.unfinished: unfinished
