// A photo, drawn afresh: upright, small enough to keep, and with none of the camera's metadata.

// `frame` is the part to keep: its left, top, width and height as shares of the photo's sides.
export async function redrawPhoto(bytes, frame, longestSide) {
  let photo;
  try {
    photo = await createImageBitmap(new Blob([bytes])); // which obeys the EXIF orientation
  } catch {
    return "";
  }
  const kept = JSON.parse(frame).map((share, index) => share * (index % 2 ? photo.height : photo.width));
  const scale = Math.min(1, longestSide / Math.max(kept[2], kept[3]));
  const [width, height] = kept.slice(2).map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#fff", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height); // JPEG would turn transparency black.
  pen.drawImage(photo, ...kept, 0, 0, width, height);
  photo.close();
  return JSON.stringify([canvas.toDataURL("image/jpeg", 0.8), width, height]);
}

// Whatever uses one of the sprite's symbols then shows the photo, and any other is ours again.
const ourPictures = new Map();

export function replacePictures(request) {
  for (const [symbol, drawing] of ourPictures) symbol.replaceChildren(...drawing);
  ourPictures.clear();
  for (const [id, href] of Object.entries(JSON.parse(request))) {
    const symbol = document.getElementById(id);
    const image = document.createElementNS(symbol.namespaceURI, "image");
    for (const [name, value] of Object.entries({ href, width: 100, height: 100 })) image.setAttribute(name, value);
    ourPictures.set(symbol, [...symbol.children]);
    symbol.replaceChildren(image);
  }
}
