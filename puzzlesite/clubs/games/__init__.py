"""The games of Scrabble that a club's members play with each other."""
