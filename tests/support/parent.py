"""A parent in the workshop, in a browser."""

import json

from playwright.sync_api import expect

from prehistoric.core.boardfile import read_board

ON = "onward"


class Parent:
    """Counts the taps."""

    def __init__(self, tablet):
        self.tablet, self.page, self.taps = tablet, tablet.page, 0

    def tap(self, control):
        self.taps += 1
        command, _, value = control.partition(" ")
        wanted = f'[data-command="{command}"]' + (f'[data-value="{value}"]' if value else "")
        self.page.locator("#onward" if control == ON else wanted).scroll_into_view_if_needed()
        self.tablet.tap("#onward" if control == ON else wanted)

    def touch(self, point):
        self.taps += 1
        x, y = self.page.locator("#tracing").evaluate(
            "(svg, [x, y]) => (p => [p.x, p.y])(new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()))",
            point,
        )
        self.page.evaluate("void testing.watch()")
        self.page.touchscreen.tap(x, y)
        self.page.evaluate("testing.answered()")

    def pick(self, name, content, arrival):
        file = {"name": "file", "mimeType": "application/octet-stream", "buffer": content}
        if not self.page.locator(f"#pick-{name}").count():
            self.tablet.command("viewfinder", name)
        self.page.set_input_files(f"#pick-{name}", file)
        self.page.wait_for_selector(arrival)

    def agree(self):
        assert self.page.locator("[data-command=agree]").count(), self.tablet.main.inner_text()
        while self.page.locator("[data-command=agree]").count():
            self.tap("agree")
        expect(self.page.locator("#length")).to_contain_text("minutes")

    def export(self):
        with self.page.expect_download() as download:
            self.page.locator("[data-command=export]").tap()
        return read_board(json.loads(download.value.path().read_bytes()))

    def referee(self, game):
        """From the game's own set-up, where the board must now be the default."""
        self.tablet.go(f"#/setup/{game}?mode=referee")
        self.tablet.command("start")
        self.page.wait_for_selector("main[data-game]")
        head = json.loads(self.tablet.stored()["head/" + self.tablet.address.rpartition("/")[2]])
        assert (head["mode"], head["board"]["name"]) == ("referee", "Our board")
