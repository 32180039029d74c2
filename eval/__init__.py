"""Whatever judges: matches, gaps, balance analysis and the review of a fight."""
