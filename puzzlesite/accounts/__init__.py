"""Users, their settings and their API tokens."""
