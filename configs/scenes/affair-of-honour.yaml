format: 1
notes: A duel gets out of hand, and the seconds draw too.
rules: two-actions
sides:
  - [duellist, smith]
  - [acrobat, sergeant]
order: [duellist, acrobat, sergeant, smith]
