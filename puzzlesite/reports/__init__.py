"""Players' reports of missing and doubtful words."""
