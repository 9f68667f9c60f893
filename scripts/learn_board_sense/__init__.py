"""Learning the network that lets equity see the board."""
