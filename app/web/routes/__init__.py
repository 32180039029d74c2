"""The JSON API, a module to each group of routes."""
