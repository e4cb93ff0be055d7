"""Drawing an arena."""
