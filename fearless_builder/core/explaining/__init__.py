"""What simulated odds rest on: plausible cards, rulings and plans, compared on like dice."""
