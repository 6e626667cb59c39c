"""Memory cards on a table: finding them, and telling their pictures apart."""
