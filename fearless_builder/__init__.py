"""Fearless Builder. What this module exports is the public API, and keeps working in every later release."""

from fearless_builder.api import check_roster, load_roster, save_roster
from fearless_builder.core.problems import InputError

__version__ = "3.0.0"
__all__ = ["InputError", "__version__", "check_roster", "load_roster", "save_roster"]
