"""One fight at a time: its game, positions, moves, rulings and record."""
