"""Help with Octordle and its kin."""
