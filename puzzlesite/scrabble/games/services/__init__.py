"""What can be done with a game. `stored` has the one way to read and to write it."""
