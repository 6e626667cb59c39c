"""The commands that train the camera's small networks, on pictures that they draw themselves."""
