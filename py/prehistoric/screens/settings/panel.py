"""One card of the settings screen."""

from prehistoric.drawing.markup import Content, Markup, tag


def panel(name: str, heading: str, *body: Content) -> Markup:
    return tag(
        "section",
        tag("h2", heading, id=f"about-{name}"),
        body,
        class_="card",
        aria_labelledby=f"about-{name}",
    )
