"""The camera's live picture, and the controls that stand beside it wherever it is shown."""

from prehistoric.core.device import CameraPurpose, NoCameraError
from prehistoric.drawing.controls import button, file_button
from prehistoric.drawing.markup import Content, Markup, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _


def live_picture(purpose: CameraPurpose, *over: Content) -> Markup:
    """A page may hold one. The camera stops as soon as it holds none."""
    playing = {"autoplay": True, "muted": True, "playsinline": True}
    video = tag("video", id="live-picture", data_camera=purpose, aria_hidden=True, **playing)
    return tag("span", video, over, class_="live-picture")


def turn_camera_button() -> Markup:
    return button("turn-camera", _("Use the other camera"), "ui-turn", look="round")


def photo_chooser(name: str, look: str = "") -> Markup:
    """It has no `capture`, with which a browser that was refused the camera does nothing at all."""
    return file_button(name, "image/*", icon("ui-upload"), tag("span", _("Choose a photo")), look=look)


def why_no_camera(error: NoCameraError) -> str:
    reasons = {
        "refused": _("The app is not allowed to use the camera. You can allow it in the browser's settings."),
        "missing": _("This device has no camera that the app can use."),
        "busy": _("The camera gives no picture. Another app may be using it."),
        "insecure": _("A live picture needs an address that begins with https."),
    }
    return reasons[error.reason]


def warning(problem: str) -> Markup | None:
    return tag("p", icon("ui-warning"), problem, class_="flaw", role="alert") if problem else None
