"""The players' own devices: a second listener, with a small application of its own.

guests         who holds a link, and which fighter each has at the table
network        this computer's addresses on the home network
listener       the socket and the thread that serve the phones
connections    how many may be open, and how long a request may take to arrive
gate           what every request passes: a key, a size, a rate
guest_context  what the routes are given
seat_views     all that a seat is shown of the table
at_table       a seat's routes at the table
practice       a seat's routes between fights
known_rules    the part of the table's rules that they are played under
application    those routes together, and nothing else
sharing        all of it, as the GM turns it on and off
routes         the GM's side: the fight that is shown, and the links
"""
