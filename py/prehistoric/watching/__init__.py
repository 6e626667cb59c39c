"""What the camera sees, set against the rules: pictures in, log entries and doubts out. No screens."""
