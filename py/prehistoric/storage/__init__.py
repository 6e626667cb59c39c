"""Games, boards, pictures, settings and backups on the device's storage. It knows no screen."""
