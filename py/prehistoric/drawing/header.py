"""The top of a page that people come to from another."""

from prehistoric.drawing.controls import link
from prehistoric.drawing.markup import Content, Markup, tag
from prehistoric.drawing.words import _


def header(back: str, heading: str, *tools: Content, art: Content = None) -> Markup:
    way_back = link(back, _("Back"), "ui-back", look="round", id="way-back")
    return tag("header", way_back, art, tag("h1", heading), tools)
