"""Help with Scrabble: a rack, a board, and the review of a game."""
