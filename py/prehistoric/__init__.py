"""Ten dinosaur board games for a family and one tablet."""
