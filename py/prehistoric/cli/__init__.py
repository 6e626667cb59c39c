"""The `prehistoric` command. None of it is sent to the browser."""
