"""A site that was built with a box file."""

from pathlib import Path

import pytest

from prehistoric.site.box import with_box

SAMPLE = Path(__file__).parents[1] / "fixtures" / "formats" / "box-1.json"


@pytest.mark.long
def test_a_visitor_starts_with_the_boards_and_can_go_offline(new_tablet, host, site):
    host.publish(with_box(site, SAMPLE.read_bytes()))
    tablet = new_tablet(offline=True).start()
    tablet.wait_until_offline_ready()
    assert len([key for key in tablet.stored() if key.startswith("board/")]) == 1
