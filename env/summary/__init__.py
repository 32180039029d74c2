"""What a move does, found by playing it out, so that nothing above the kernel knows it by name.

`outcomes` plays a move on a scratch state, `figures` sums it up for compiled code, and `reading`
does so for a Position.
"""
