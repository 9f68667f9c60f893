"""One reader for each format. `choosing.py` says which a file is in."""
