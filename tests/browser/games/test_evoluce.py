"""What is special to Evoluce's screen."""

OVERFLOW = """() => [...document.querySelectorAll(".player, .choice")].filter(element => {
  const box = element.getBoundingClientRect();
  return box.bottom > innerHeight || box.right > innerWidth || element.scrollWidth > element.clientWidth;
}).length"""


def test_a_tile_from_the_hand_is_laid_by_touching_the_board(tablet):
    tablet.open_game("evoluce", players="red,blue,green,yellow")
    while "which tile will you lay?" not in tablet.main.inner_text().lower():
        assert tablet.step < 200
        tablet.act("pass" if "pass" in tablet.actions else None)
    step = tablet.step
    tablet.tap('.held [data-action^="pick "]')
    for verb in ("on", "towards"):
        assert tablet.page.evaluate(OVERFLOW) == 0
        tablet.tap(f'.play [data-action^="{verb} "]')
    assert tablet.step == step
    tablet.tap('.play [data-action^="lay "]')
    assert tablet.step > step
    assert tablet.page.locator(".evoluce-tiles .tile-icon").count() == 27
