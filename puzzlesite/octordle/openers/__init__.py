"""The opener lab."""
