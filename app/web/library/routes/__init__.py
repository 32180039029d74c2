"""The library's part of the JSON API."""
