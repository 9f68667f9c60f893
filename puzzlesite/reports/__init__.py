"""Players' reports of missing and wrong words."""
