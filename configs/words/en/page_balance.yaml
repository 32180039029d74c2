page:
  menu.balance: Balance
  balance.lead: What perfect players would make of your rules and fighters, and which builds they
    would choose.
  balance.work: Work out
  balance.work.report: The balance report
  balance.work.builds: The best builds
  balance.work.against: The best build against enemies
  balance.work.next: The best next points for a sheet
  balance.rules: Rules
  balance.rules.table: The table's rules
  balance.rules.default: The default rules
  balance.compare: Compare with
  balance.compare.null: Nothing
  balance.compare.previous: The rules before the last edit
  balance.compare.default: The default rules
  balance.last_edit: 'The last edit: {edits}.'
  balance.level: Add ordinary players
  balance.level.null: No, only perfect play
  balance.quick: 'Quick: the same findings, without the other readings of the rulebook'
  balance.fighters: Fighters
  balance.enemies: Enemies
  balance.all: All
  balance.none: None
  balance.listed: Only the first {n} fighters are listed.
  balance.choose: Choose from 1 to {n} fighters.
  balance.points: Points to spend
  balance.more: Points to add
  balance.lowest: Fewest dice in a skill
  balance.highest: Most dice in a skill
  balance.like: Health and equipment like
  balance.like.null: Health 12, clothed, unarmed
  balance.own: Whose sheet
  balance.costs: Costs
  balance.costs.lead: A die costs one point unless you say otherwise. Anything else is for sale
    only if you give it a cost.
  balance.quick.blank: 'Quick: the same findings, with actions weighed in a sample of the pairs'
  balance.skills: Spend the points on
  balance.skills.none: Tick at least one skill to spend the points on.
  balance.good.health: A point of health
  balance.run: Run
  balance.stop: Stop
  balance.starting: Starting
  balance.meanwhile: 'You can go back to the table meanwhile: the work goes on.'
  balance.stopped: Stopped. What was solved is kept, so the next run will be shorter.
  balance.sheets: The sheets that were used
  balance.borrowed: These sheets need {names}. Rules that lack any of it borrow it from yours.
  balance.outdated: Your sheets or rules have changed since this report was made. Run it again to see the difference.
  balance.save: Save the report
refusal:
  balance_busy: A report is already being worked out. Wait for it, or stop it.
  no_last_edit: The table's rules have not been edited yet, so there is nothing to compare with.
