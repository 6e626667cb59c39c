"""What scenes and screens are made of: markup, translated words and shared pictures."""
