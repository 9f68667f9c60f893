"""How the assistant weighs a guess. `solver.octordle.advise` is the way in."""
