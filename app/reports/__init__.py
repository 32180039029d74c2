"""Results as tables, files and self-contained pages."""
