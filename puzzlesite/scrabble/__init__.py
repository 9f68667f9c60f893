"""Help with Scrabble racks, boards and finished games."""
