"""Who decides for a side when no person does. Tactics keep no state and roll no dice."""
