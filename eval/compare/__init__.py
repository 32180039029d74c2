"""Agents judged: sampled matches, exact gaps and forecasts."""
