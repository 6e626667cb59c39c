"""Putting the app on the home screen, where its data is safe."""
