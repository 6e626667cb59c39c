// Speech by a voice on the device. A network voice would send the children's names away.
const LONGEST_SENTENCE_MS = 10_000; // After this, the engine is taken to have hung.
const ROBOTIC_URI = /eloquence|com\.apple\.speech\.synthesis\.voice/i; // The second are Apple's joke voices.
const ROBOTIC_NAME = /^(Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley)\b/; // Eloquence, where no URI says so
const NOT_THE_VOICES_FAULT = ["canceled", "interrupted", "not-allowed"];
const isApple = navigator.vendor.startsWith("Apple");
let speaking;
let waiting;
let onEnd = () => {};

// Android calls every voice local. A tablet that asks for desktop sites is known only by `orientation`.
export const voicesMayBeRemote = /Android/.test(navigator.userAgent) || (!isApple && "orientation" in window);

const localVoices = () => (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService);

// Safari marks every voice as the default, and lists robotic ones and those of other countries first.
function voiceFor(language) {
  const tagOf = (voice) => voice.lang.replace("_", "-").toLowerCase();
  const homeland = `${language}-${new Intl.Locale(language).maximize().region}`;
  const locales = [...navigator.languages, homeland].map((tag) => tag.toLowerCase());
  const distance = (voice) => [...locales, tagOf(voice)].indexOf(tagOf(voice));
  const robotic = (voice) => ROBOTIC_URI.test(voice.voiceURI) || ROBOTIC_NAME.test(voice.name);
  return localVoices()
    .filter((voice) => tagOf(voice).split("-")[0] === language)
    .sort((a, b) => robotic(a) - robotic(b) || distance(a) - distance(b) || !a.default - !b.default)[0];
}

export const hasVoice = (language) => Boolean(voiceFor(language));

// Voices arrive after the page has loaded, and whenever one is installed.
export function watchVoices(listener) {
  if (window.speechSynthesis) speechSynthesis.onvoiceschanged = () => listener();
}

// The listener hears when all has been said, and whether the voice failed.
export function watchSpeech(listener) {
  onEnd = listener;
}

function speak(text, voice) {
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
  utterance.onend = utterance.onerror = (event) => {
    if (speaking?.utterance !== utterance) return;
    const next = waiting;
    speaking = waiting = undefined;
    const failed = Boolean(event?.error) && !NOT_THE_VOICES_FAULT.includes(event.error);
    if (next && !failed) speak(...next);
    else onEnd(failed);
  };
  speaking = { utterance, since: performance.now() };
  speechSynthesis.speak(utterance);
}

// One sentence is spoken and only the newest waits, so that speech never falls behind the game.
export function say(text, language) {
  const voice = voiceFor(language);
  if (!voice || document.hidden) return;
  if (speaking && performance.now() - speaking.since > LONGEST_SENTENCE_MS) stopSpeech();
  if (speaking) waiting = [text, voice];
  else speak(text, voice);
}

export function stopSpeech() {
  if (!speaking) return;
  speaking = waiting = undefined;
  speechSynthesis.cancel();
}

document.addEventListener("visibilitychange", () => {
  if (!document.hidden || !speaking) return;
  stopSpeech();
  onEnd(false);
});

// Safari speaks only once a tap has itself begun an utterance, and Python answers after the tap.
function unlock() {
  const [voice] = localVoices();
  if (!voice) return;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice, volume: 0 }));
  removeEventListener("click", unlock, true);
}

if (isApple) addEventListener("click", unlock, true);
localVoices(); // The first call makes a browser load its voices.
