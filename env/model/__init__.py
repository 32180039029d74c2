"""Rules, fighters and scenes: checked values that know no files and no kernel."""
