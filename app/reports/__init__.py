"""Reports: each builds an `outline`, which `terminal` and `page` render, and its own JSON."""
