import json
from base64 import b64encode

import pytest

from prehistoric.core.boardfile import LARGEST_FILE, read_any_file
from prehistoric.core.fault import Fault
from prehistoric.core.picturefile import is_embedded_picture
from tests.support.workshop import photo


def outsize(outer, inner):
    return json.dumps({"notes": {"format": inner}, "format": outer, "padding": "x" * LARGEST_FILE}).encode()


def test_only_a_files_own_format_lifts_the_limit_for_boards():
    read_any_file(outsize("prehistoric-game", "prehistoric-board"))
    with pytest.raises(Fault, match="limit is 10 MB"):
        read_any_file(outsize("prehistoric-board", "prehistoric-game"))


@pytest.mark.parametrize("kind", ["png", "jpeg", "gif", "webp"])
def test_an_embedded_picture_must_be_whole(kind):
    def url(content):
        return f"data:image/{kind};base64,{b64encode(content).decode()}"

    content = photo(kind=kind)
    assert is_embedded_picture(url(content))
    assert not any(map(is_embedded_picture, [url(content[:12]), url(content[:-9]), url(content)[:-1]]))
