"""The page of a tracked game."""
