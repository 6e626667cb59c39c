"""A fake camera for Chromium that shows what a test tells it to, so that the test can answer the app."""

from base64 import b64encode

from tests.support.tabletop import jpeg_of

_INSTALL = """() => {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  const camera = (window.shownCamera = { picture: null, framesTaken: 0 });
  camera.show = async (text) => {
    const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    const { width, height } = (camera.picture = await createImageBitmap(new Blob([bytes])));
    if (canvas.width !== width) Object.assign(canvas, { width, height });
    pen.drawImage(camera.picture, 0, 0);
  };
  setInterval(() => camera.picture && pen.drawImage(camera.picture, 0, 0), 1000);
  navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
  window.VideoFrame = new Proxy(VideoFrame, {
    construct: (Frame, given) => (camera.framesTaken++, new Frame(...given)),
  });
}"""


class ShownCamera:
    """The camera of a page that is up, from now on."""

    def __init__(self, page, first):
        self.page = page
        page.evaluate(_INSTALL)
        self.show(first)

    @property
    def frames_taken(self):
        return self.page.evaluate("shownCamera.framesTaken")

    def show(self, picture):
        self.page.evaluate("text => shownCamera.show(text)", b64encode(jpeg_of(picture)).decode())

    def play(self, pictures):
        """Show each picture until the app has taken a frame, or has turned the camera off."""
        for picture in pictures:
            self.show(picture)
            seen = "taken => shownCamera.framesTaken > taken || !document.querySelector('[data-watching]')"
            self.page.wait_for_function(seen, arg=self.frames_taken)
