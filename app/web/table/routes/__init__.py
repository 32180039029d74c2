"""The table's part of the JSON API."""
