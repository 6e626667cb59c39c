"""The camera in the page: its live picture, and the dialog that takes a photo."""
