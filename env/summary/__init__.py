"""The exact summary of a move, found by playing it out, so that nothing knows it by name.

`outcomes` walks every way that its dice can fall, and `totals` sums those up for compiled code.
`reading` gives the same for a Position in the rules' names, with the `aftermath`, its `changes`
and the `ledger` of its counters.
"""
