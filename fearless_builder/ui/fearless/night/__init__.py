"""Game night: everyone's teams, fair matches, and one stack of paper."""
