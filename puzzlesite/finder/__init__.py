"""The word finder and each word's page."""
