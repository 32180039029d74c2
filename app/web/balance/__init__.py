"""The Balance screen, whose reports are worked out in another process."""
