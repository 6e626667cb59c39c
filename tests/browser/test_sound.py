"""Sounds, rendered offline and measured, and speech, with a stand-in for the browser's voices."""

import json
from typing import get_args

import pytest
from playwright.sync_api import expect

from prehistoric.drawing.moment import Sound

MODULE = "(name) => import(new URL(name, document.querySelector('script[data-pyscript]').src))"
RENDER = f"""async ([name, times, seconds]) => {{
  const context = new OfflineAudioContext(1, 3 * 44100, 44100);
  (await ({MODULE})("sound.js")).scheduleSound(context.destination, name, times, seconds);
  const levels = (await context.startRendering()).getChannelData(0).map(Math.abs);
  return [levels.findLastIndex((level) => level > 0.003) / 44100, levels.reduce((a, b) => Math.max(a, b))];
}}"""
STAND_INS = """
  window.voices = [
    { name: "far", lang: "cs-CZ", localService: false, default: true },
    { name: "near", lang: "cs_CZ", localService: true },
    { name: "far", lang: "fr-FR", localService: false },
    { name: "English", lang: "en-GB", localService: true },
  ];
  window.spoken = [];
  window.cancelled = window.notes = 0;
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const stub = { getVoices: () => voices, speak: (line) => spoken.push(line), cancel: () => cancelled++ };
  Object.defineProperty(window, "speechSynthesis", { value: stub });
  window.AudioContext = class extends AudioContext { constructor() { super(); window.audio = this; } };
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
"""
SWITCH_APP = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.mark.parametrize("sound", get_args(Sound))
def test_a_sound_is_short_and_neither_faint_nor_clipped(tablet, sound):
    seconds, peak = tablet.page.evaluate(RENDER, [sound, 1, 0])
    assert 0.05 < seconds < (1.5 if sound == "win" else 1)
    assert 0.05 < peak < 0.7


def test_hops_are_spread_over_the_walk(tablet):
    seconds, peak = tablet.page.evaluate(RENDER, ["hop", 30, 2.2])
    assert 2.1 < seconds < 2.4
    assert peak < 0.7


@pytest.fixture
def talker(new_tablet):
    tablet = new_tablet()
    tablet.page.add_init_script(STAND_INS)
    tablet.start("#/settings")
    tablet.store({"settings": '{"version": 1, "speech": true}'})
    return tablet.reload()


def spoken(tablet):
    return tablet.page.evaluate("spoken.map((line) => [line.text, line.voice.name])")


def test_speech_uses_a_local_voice_and_never_piles_up_or_holds_up_play(talker):
    talker.open_game("clovece", lang="fr").play(4)
    assert spoken(talker) == []

    talker.page.evaluate("performance.now = () => 0")  # However slow the machine, the voice has not hung.
    talker.open_game("clovece", lang="cs")
    assert talker.play(12) == 12
    assert [voice for _text, voice in spoken(talker)] == ["near"]

    talker.page.evaluate("spoken[0].onend(); spoken[1].onend()")
    assert spoken(talker)[1:] == [[talker.page.locator(".prompt").inner_text(), "near"]]

    talker.play(6)
    talker.page.evaluate("performance.now = () => 60_000")
    talker.play(6)
    assert (len(spoken(talker)), talker.page.evaluate("cancelled")) == (4, 1)

    talker.command("mute")
    talker.command("close")
    talker.page.evaluate("spoken.at(-1).onend()")
    talker.play(6)
    assert (len(spoken(talker)), talker.page.evaluate("cancelled")) == (4, 2)


def test_sound_begins_with_the_first_tap_and_stops_when_muted(talker):
    talker.open_game("clovece")
    assert talker.page.evaluate("'audio' in window") is False
    talker.act()
    talker.page.evaluate("audio.resume()")
    talker.act()
    heard = talker.page.evaluate("notes")
    assert heard
    talker.command("mute")
    talker.command("close")
    talker.act()
    assert talker.page.evaluate("notes") == heard


@pytest.mark.long
def test_reading_aloud_lets_go_of_its_button_however_it_ends_and_sound_is_restarted(talker):
    page = talker.go("#/rules/clovece").page
    reading, notice = page.locator("[data-command=read][aria-pressed=true]"), page.locator("#notice-message")
    for end in ("spoken.at(-1).onend({})", f"({SWITCH_APP})(true)"):
        talker.click("[data-command=read]")
        expect(reading).to_have_count(1)
        page.evaluate(end)
        expect(reading).to_have_count(0)
    assert (page.evaluate("cancelled"), notice.count()) == (1, 0)

    page.tap("h1")
    page.evaluate(
        "calls = []; for (const name of ['suspend', 'resume']) audio[name] = async () => calls.push(name); 0"
    )
    page.evaluate(SWITCH_APP, False)
    assert page.evaluate("calls") == ["suspend", "resume"]

    talker.click("[data-command=read]")
    page.evaluate("spoken.at(-1).onerror({ error: 'synthesis-failed' })")
    expect(notice).to_contain_text("voice")
    expect(reading).to_have_count(0)


@pytest.mark.long
@pytest.mark.parametrize(
    ("system", "called"), [("Linux; Android 10; K", "Red Dino"), ("Windows NT 10.0", "Eva")]
)
def test_a_name_is_spoken_only_where_a_local_voice_can_be_trusted(new_tablet, system, called):
    tablet = new_tablet(user_agent=f"Mozilla/5.0 ({system}) AppleWebKit/537.36 Chrome/130.0 Safari/537.36")
    tablet.page.add_init_script(STAND_INS)
    address = tablet.start().open_game("ostrov", first="red").address
    key = f"head/{address.rpartition('/')[2]}"
    head = json.loads(tablet.go("#/").stored()[key])
    head["players"][0]["name"] = "Eva"
    tablet.store({key: json.dumps(head)})
    tablet.go(address).settle()
    expect(tablet.page.locator(".prompt")).to_contain_text("Eva")
    assert spoken(tablet)[-1][0].startswith(called)
