"""Policies from outside as agents: stable-baselines3 models, functions and exported files."""
