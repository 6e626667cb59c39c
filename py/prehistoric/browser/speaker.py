"""Sound and speech."""


class BrowserSpeaker:
    def play(self, sound: str, times: int = 1, seconds: float = 0.0) -> None:
        pass

    def say(self, text: str, language: str) -> None:
        pass

    def hush(self) -> None:
        pass
