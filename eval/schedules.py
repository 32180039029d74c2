"""The released path of `compare.schedules`."""

from .compare.schedules import CASES, MAX_PAIRS, Fixture, Pairing, Roster, Schedule, Seat

__all__ = ["CASES", "MAX_PAIRS", "Fixture", "Pairing", "Roster", "Schedule", "Seat"]
