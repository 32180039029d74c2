"""What exists only so that the v0 environments and released models go on exactly as they did."""
