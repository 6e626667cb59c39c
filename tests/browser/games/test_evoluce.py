"""What is special to Evoluce's screen."""

OVERFLOW = """() => [...document.querySelectorAll(".player, .choice")].filter(element => {
  const box = element.getBoundingClientRect();
  return box.bottom > innerHeight || box.right > innerWidth || element.scrollWidth > element.clientWidth;
}).length"""


def test_a_tile_is_laid_by_touching_the_board_alone(tablet):
    tablet.open_game("evoluce", players="red,blue,green,yellow")
    while "which tile will you lay?" not in tablet.main.inner_text():
        tablet.act("pass" if "pass" in tablet.actions else None)
    step = tablet.step
    for verb in ("pick", "on", "towards"):
        assert tablet.page.evaluate(OVERFLOW) == 0
        tablet.tap(f'.play [data-action^="{verb} "]')
    assert tablet.step == step
    tablet.tap('.play [data-action^="lay "]')
    assert tablet.step > step
    assert tablet.page.locator(".evoluce-tiles .tile-icon").count() == 27
