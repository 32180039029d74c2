"""A player's practice between fights: drills, progress and crib sheets."""
