"""Adding a language to the site, and choosing one to play in."""
