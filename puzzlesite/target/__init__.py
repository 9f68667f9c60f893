"""Help with the newspaper Target."""
