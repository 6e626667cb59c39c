// The device's camera. It is on only while a visible page holds a `<video data-camera>`, which shows it.
const WIDTHS = { photo: 1920, watch: 1280 };
const PROBLEMS = { NotAllowedError: "refused", SecurityError: "refused", NotFoundError: "missing" };
const root = document.getElementById("app");
let facing = "environment";
let request; // `{ purpose, stream, problem }`, from asking for the camera until it is stopped
let buffer = new Uint8Array(); // Every frame is copied into this one.

const viewfinder = () => root.querySelector("video[data-camera]");

// Resolves to "", or to the reason why there is no camera.
export function openCamera(purpose) {
  if (request?.purpose === purpose && request.stream?.active !== false) return request.problem;
  closeCamera();
  request = { purpose };
  request.problem = navigator.mediaDevices ? ask(request) : Promise.resolve("insecure");
  return request.problem;
}

async function ask(asked) {
  const video = { facingMode: { ideal: facing }, width: { ideal: WIDTHS[asked.purpose] } };
  try {
    asked.stream = await navigator.mediaDevices.getUserMedia({ video });
  } catch ({ name }) {
    return PROBLEMS[name] ?? "busy";
  }
  if (request === asked) attach();
  else stop(asked);
  return "";
}

const stop = (asked) => asked?.stream?.getTracks().forEach((track) => track.stop());

export function closeCamera() {
  stop(request);
  request = undefined;
}

export function turnCamera() {
  facing = facing === "user" ? "environment" : "user";
  closeCamera();
}

function attach() {
  const video = viewfinder();
  if (video && request.stream && video.srcObject !== request.stream) video.srcObject = request.stream;
}

// After each paint.
export function showCamera() {
  if (request && viewfinder()) attach();
  else closeCamera();
}

function playing() {
  const video = viewfinder();
  const [track] = request?.stream?.getVideoTracks() ?? [];
  if (video?.paused && track) video.play().catch(() => {}); // Moving it in the page pauses it.
  return track?.readyState === "live" && !track.muted && video?.readyState >= video?.HAVE_CURRENT_DATA ? video : null;
}

function drawn(video) {
  const canvas = new OffscreenCanvas(video.videoWidth, video.videoHeight);
  canvas.getContext("2d", { willReadFrequently: true }).drawImage(video, 0, 0);
  return canvas;
}

// The latest frame as upright RGBA, or nothing while the camera gives none.
// In Chromium a copy takes 2 ms and a canvas 25 ms, but only a canvas turns a frame and converts it everywhere.
export async function takeFrame() {
  const video = playing();
  if (!video) return undefined;
  const { videoWidth: width, videoHeight: height } = video;
  const frame = new VideoFrame(video);
  try {
    const isUpright = frame.visibleRect.width === width && !frame.rotation;
    if (!isUpright || frame.allocationSize({ format: "RGBA" }) !== 4 * width * height) {
      return drawn(video).getContext("2d").getImageData(0, 0, width, height);
    }
    if (buffer.length !== 4 * width * height) buffer = new Uint8Array(4 * width * height);
    await frame.copyTo(buffer, { format: "RGBA" });
    return { data: buffer, width, height };
  } finally {
    frame.close();
  }
}

export async function takePhoto() {
  const video = playing();
  return video ? (await drawn(video).convertToBlob({ type: "image/jpeg", quality: 0.92 })).arrayBuffer() : undefined;
}

// iOS asks for permission again less often if the request comes from the tap's own handler.
root.addEventListener("click", ({ target }) => {
  const purpose = target.closest("[data-opens-camera]")?.dataset.opensCamera;
  if (purpose) openCamera(purpose);
});

document.addEventListener("visibilitychange", () => {
  if (document.hidden) closeCamera();
  else if (viewfinder()) openCamera(viewfinder().dataset.camera);
});
