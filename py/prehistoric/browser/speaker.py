"""Sound and speech. Each call returns at once, so neither holds up play."""

from pyscript import js_modules

from prehistoric.drawing.spoken import without_typed

bridge = js_modules.bridge


class BrowserSpeaker:
    """The `Speaker` of a real browser."""

    def play(self, sound: str, times: int = 1, seconds: float = 0.0) -> None:
        bridge.playSound(sound, times, seconds)

    def has_voice(self, language: str) -> bool:
        return bool(bridge.hasVoice(language))

    def say(self, text: str, language: str) -> None:
        bridge.say(without_typed(text) if bridge.voicesMayBeRemote else text, language)

    def hush(self) -> None:
        bridge.stopSounds()
        bridge.stopSpeech()
