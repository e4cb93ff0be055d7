"""A fight in words and pictures: its log, its scenes, and the questions to whoever plays."""
