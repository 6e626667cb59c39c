// Everything that Python calls, through py/prehistoric/browser/. None of it knows a rule.
export { closeCamera, openCamera, takeFrame, takePhoto, turnCamera } from "./camera.js";
export { listen } from "./input.js";
export { dataIsAtRisk, install, installWay, watchInstalling } from "./install.js";
export { acceptUpdate, fetchFile, offline, prepareOffline, watchOffline } from "./offline.js";
export { announce, markBusy, paint } from "./paint.js";
export { drawPhoto, drawPixels, drawSvg, findNumpy, photoOf, pixelsOn, replacePictures } from "./photo.js";
export { playSound, stopSounds } from "./sound.js";
export { hasVoice, say, stopSpeech, voicesMayBeRemote, watchSpeech, watchVoices } from "./speech.js";
export { forgetStill, takeStillsFrom } from "./still.js";
export { lock, read, watchOtherTabs, watchRefusals, write } from "./storage.js";
export { download, keepAwake, secondsInView, setLook } from "./tablet.js";
