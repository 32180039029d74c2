"""The Gymnasium and PettingZoo environments, and what they observe."""
