"""The rules of a fight, written once: for duels and groups, simulated, watched or played."""
