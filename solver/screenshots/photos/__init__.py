"""Reading a photo of a real board."""
