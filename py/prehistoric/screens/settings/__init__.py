"""The family's choices, and backups."""
