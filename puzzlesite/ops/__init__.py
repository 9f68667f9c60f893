"""Running the site: serving, health, metrics, the monitor and backups."""
