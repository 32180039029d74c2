"""The strategy map: the best move of a duel for every pair of healths, beside any agent's."""
