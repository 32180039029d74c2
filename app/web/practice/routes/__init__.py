"""The JSON API for practice."""
