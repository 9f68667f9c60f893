"""What each player has entered, saved and played."""
