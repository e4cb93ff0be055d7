"""What happens in a fight. Dice and decisions come from outside, and no word for a player goes out."""
