"""The released path of `compare.forecast`."""

from .compare.forecast import FIGHTS, EvenFight, Forecast, against_copies, even_fight, forecast

__all__ = ["FIGHTS", "EvenFight", "Forecast", "against_copies", "even_fight", "forecast"]
