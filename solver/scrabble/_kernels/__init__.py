"""The hot loops of Scrabble, and the layouts of the arrays that they work on."""
