"""Self-play training. The only part of Randori that imports torch."""
