"""Fearless, the arena skirmish game. Comments cite the numbers in docs/development/rule-numbers.md."""
