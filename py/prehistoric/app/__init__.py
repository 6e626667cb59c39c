"""Screens as controllers, over a `Device`: all of it runs under CPython with a fake one."""
