"""The people who play on this device: their faces, and the page that edits one."""
