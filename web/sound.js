// The games' sounds, made from oscillators and noise, so that nothing has to be downloaded.
const VOLUME = 0.5;
const SILENT = 0.001;
const [C5, D5, E5, G5, A5, C6, E6] = [523, 587, 659, 784, 880, 1047, 1319];
const STAIRS = [C5, D5, E5, G5, A5, C6]; // Hops climb these, so that they can be counted by ear.

const bell = (pitch, at, length = 0.4) => ({ wave: "triangle", pitch, at, length, gain: 0.4 });
const click = (pitch, at, gain) => [
  { wave: "noise", pitch: pitch * 3, at, length: 0.04, gain },
  { wave: "triangle", pitch, to: pitch * 0.7, at, length: 0.06, gain: gain * 0.6 },
];

// A note slides from `pitch` to `to`, in hertz. Noise is filtered round its pitch.
const NOTES = {
  die: () => [0, 0.09, 0.17, 0.27, 0.4].flatMap((at, n) => click(n % 2 ? 620 : 480, at, 0.8 - n * 0.08)),
  hop: (n) => [{ pitch: STAIRS[n % 6] * 0.75, to: STAIRS[n % 6], length: 0.13, gain: 0.5 }],
  knock: () => [...click(260, 0, 0.9), { pitch: A5, to: 220, at: 0.08, length: 0.45, gain: 0.45 }],
  oops: () => [bell(392, 0, 0.2), bell(330, 0.16, 0.32)],
  chime: () => [bell(G5, 0), bell(C6, 0.1, 0.55)],
  flip: () => [{ wave: "noise", pitch: 900, to: 3200, attack: 0.05, length: 0.15, gain: 0.8 }],
  pair: () => [E5, G5, C6, E6].map((pitch, n) => bell(pitch, n * 0.08)),
  tile: () => [...click(420, 0, 0.8), ...click(560, 0.05, 0.4)],
  splash: () => [
    { wave: "noise", pitch: 2400, to: 500, attack: 0.03, length: 0.5, gain: 0.9 },
    ...[0.12, 0.24, 0.33].map((at, n) => ({ pitch: 380 + n * 140, to: 1100, at, length: 0.09, gain: 0.25 })),
  ],
  rumble: () => [
    { wave: "noise", pitch: 320, to: 120, attack: 0.2, length: 1, gain: 2 },
    { wave: "triangle", pitch: 110, to: 65, attack: 0.15, length: 0.9, gain: 0.4 },
  ],
  // Two pitches that beat against each other make the growl.
  roar: () => [
    ...[200, 226].map((pitch) => ({ wave: "triangle", pitch, to: pitch / 2, attack: 0.14, length: 0.85, gain: 0.35 })),
    { wave: "noise", pitch: 800, to: 260, attack: 0.12, length: 0.8, gain: 1.1 },
  ],
  win: () => [
    ...[C5, E5, G5, C6, G5].map((pitch, n) => bell(pitch, n * 0.13, 0.3)),
    ...[E5, G5, C6].map((pitch) => ({ ...bell(pitch, 0.68, 0.8), gain: 0.28 })),
  ],
};

let live;
let output;
let hiss;

function noise(context) {
  if (!hiss) {
    hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    hiss.getChannelData(0).forEach((_, n, samples) => (samples[n] = Math.random() * 2 - 1));
  }
  const source = new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
  return [source, source.connect(new BiquadFilterNode(context, { type: "bandpass" }))];
}

function strike(destination, when, { wave = "sine", pitch, to = pitch, at = 0, attack = 0.006, length, gain }) {
  const { context } = destination;
  const [start, end] = [when + at, when + at + length];
  const [source, tuned = source] = wave === "noise" ? noise(context) : [new OscillatorNode(context, { type: wave })];
  const envelope = new GainNode(context, { gain: 0 });
  tuned.frequency.setValueAtTime(pitch, start);
  tuned.frequency.exponentialRampToValueAtTime(to, end);
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(gain * VOLUME, start + attack);
  envelope.gain.exponentialRampToValueAtTime(SILENT, end);
  tuned.connect(envelope).connect(destination);
  source.start(start);
  source.stop(end);
}

export function scheduleSound(destination, name, times, seconds) {
  for (let n = 0; n < times; n++) {
    const when = destination.context.currentTime + (n * seconds) / times;
    for (const note of NOTES[name](n)) strike(destination, when, note);
  }
}

// A sound is dropped while audio is locked: it would otherwise burst out, late, at the first tap.
export function playSound(name, times, seconds) {
  if (live?.state !== "running") return;
  if (!output) (output = new GainNode(live)).connect(live.destination);
  scheduleSound(output, name, times, seconds);
}

export function stopSounds() {
  output?.disconnect();
  output = undefined;
}

// Browsers allow audio only after a tap, and a tablet that has slept asks for another.
function unlock() {
  if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  live ??= new AudioContext();
  if (live.state !== "running") live.resume().catch(() => {});
}

for (const gesture of ["pointerup", "click", "keydown"]) addEventListener(gesture, unlock, true);

// After an app switch, iOS stays silent whatever `state` says, until audio is stopped and started again.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) live?.suspend().then(() => live.resume()).catch(() => {});
});
