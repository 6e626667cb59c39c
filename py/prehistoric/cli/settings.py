"""A game's options as the commands take them."""

from prehistoric.core.fault import Fault


def read_setting(setting: str) -> tuple[str, str]:
    name, equals, value = setting.partition("=")
    if not equals:
        raise Fault("--option takes NAME=VALUE, not “{setting}”.", setting=setting)
    return name, value
