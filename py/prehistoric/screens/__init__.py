"""One folder for each feature, with its controller and its views."""
