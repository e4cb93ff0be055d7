"""Choosing a team: the legal teams within reach, which of them to bring, and what to beware of."""
