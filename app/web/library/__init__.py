"""What a user keeps between fights: fighters, scenes, the table's rules and models."""
