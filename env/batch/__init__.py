"""Many fights at once, dealt and played by compiled code."""
