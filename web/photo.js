// A photo, drawn afresh: upright, small enough to keep, and with none of the camera's metadata.
const LONGEST_SIDE = 1600;

export async function redrawPhoto(bytes) {
  let photo;
  try {
    photo = await createImageBitmap(new Blob([bytes])); // which obeys the EXIF orientation
  } catch {
    return "";
  }
  const scale = Math.min(1, LONGEST_SIDE / Math.max(photo.width, photo.height));
  const [width, height] = [photo.width, photo.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#fff", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height); // JPEG would turn transparency black.
  pen.drawImage(photo, 0, 0, width, height);
  photo.close();
  return JSON.stringify([canvas.toDataURL("image/jpeg", 0.8), width, height]);
}
