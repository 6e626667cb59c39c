// Pictures pass through a canvas: it makes a photo upright and small, and keeps none of its metadata.

function blankCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#fff", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height); // JPEG would turn transparency black.
  return pen;
}

// An image knows its size before it is decoded, and obeys the EXIF orientation.
async function loadImage(blob) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
  await new Promise((settle) => (image.onload = image.onerror = settle));
  URL.revokeObjectURL(image.src);
  return image;
}

// `frame` is the part to keep: its left, top, width and height as shares of the photo's sides.
export async function drawPhoto(bytes, frame, longestSide, mostPixels) {
  const photo = await loadImage(new Blob([bytes]));
  if (!photo.width) return "no-picture";
  if (photo.width * photo.height > mostPixels) return "too-large";
  const kept = JSON.parse(frame).map((share, index) => share * (index % 2 ? photo.height : photo.width));
  const scale = Math.min(1, longestSide / Math.max(kept[2], kept[3]));
  const [width, height] = kept.slice(2).map((side) => Math.max(1, Math.round(side * scale)));
  const pen = blankCanvas(width, height);
  pen.drawImage(photo, ...kept, 0, 0, width, height);
  return pen.canvas;
}

// An SVG that is drawn as an image can reach nothing outside itself, so it takes the sprite and styles along.
export async function drawSvg(markup) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: markup });
  content.firstChild.append(...document.getElementById("sprite").cloneNode(true).children);
  content.firstChild.dataset.seats = document.documentElement.dataset.seats;
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const css = rules.filter((rule) => rule instanceof CSSStyleRule).map((rule) => rule.cssText);
  const svg = new XMLSerializer().serializeToString(content.firstChild).slice(0, -"</svg>".length);
  const parts = [svg, "<style><![CDATA[", ...css, "]]></style></svg>"];
  const image = await loadImage(new Blob(parts, { type: "image/svg+xml" }));
  const pen = blankCanvas(image.width, image.height);
  pen.drawImage(image, 0, 0);
  return pen.canvas;
}

export function drawPixels(bytes, width, height) {
  const pen = blankCanvas(width, height);
  pen.putImageData(new ImageData(new Uint8ClampedArray(bytes.buffer), width, height), 0, 0);
  return pen.canvas;
}

export const pixelsOn = (canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
export const photoOf = (canvas) => JSON.stringify([canvas.toDataURL("image/jpeg", 0.8), canvas.width, canvas.height]);

// The address of numpy's wheel, or "" if it is neither kept on the device nor within reach.
export async function findNumpy() {
  const address = new URL(document.documentElement.dataset.numpy, location).href;
  const response = await fetch(address).catch(() => null);
  return response?.ok && (await response.blob().catch(() => null)) ? address : "";
}

// Whatever uses one of the sprite's symbols then shows the photo, and any other is ours again.
const ourPictures = new Map();

function newSymbol(id) {
  const sprite = document.getElementById("sprite");
  const symbol = document.createElementNS(sprite.namespaceURI, "symbol");
  symbol.id = id;
  symbol.setAttribute("viewBox", "0 0 100 100");
  return sprite.appendChild(symbol);
}

export function replacePictures(request) {
  for (const [symbol, drawing] of ourPictures) symbol.replaceChildren(...drawing);
  ourPictures.clear();
  for (const [id, href] of Object.entries(JSON.parse(request))) {
    const symbol = document.getElementById(id) ?? newSymbol(id);
    const image = document.createElementNS(symbol.namespaceURI, "image");
    for (const [name, value] of Object.entries({ href, width: 100, height: 100 })) image.setAttribute(name, value);
    ourPictures.set(symbol, [...symbol.children]);
    symbol.replaceChildren(image);
  }
}
