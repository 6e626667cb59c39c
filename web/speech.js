// Speech by a voice on the device. A network voice would send the children's names away.
const LONGEST_SENTENCE_MS = 10_000; // After this, the engine is taken to have hung.
let speaking;
let waiting;

const localVoices = () => (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService);

function voiceFor(language) {
  const tagOf = (voice) => voice.lang.replace("_", "-");
  const voices = localVoices().filter((voice) => tagOf(voice).split("-")[0].toLowerCase() === language);
  const homely = voices.find((voice) => navigator.languages.includes(tagOf(voice)));
  return voices.find((voice) => voice.default) ?? homely ?? voices[0];
}

function speak(text, voice) {
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
  utterance.onend = utterance.onerror = () => {
    if (speaking?.utterance !== utterance) return;
    const next = waiting;
    speaking = waiting = undefined;
    if (next) speak(...next);
  };
  speaking = { utterance, since: performance.now() };
  speechSynthesis.speak(utterance);
}

// One sentence is spoken and only the newest waits, so that speech never falls behind the game.
export function say(text, language) {
  const voice = voiceFor(language);
  if (!voice) return;
  if (speaking && performance.now() - speaking.since > LONGEST_SENTENCE_MS) stopSpeech();
  if (speaking) waiting = [text, voice];
  else speak(text, voice);
}

export function stopSpeech() {
  if (!speaking) return;
  speaking = waiting = undefined;
  speechSynthesis.cancel();
}

// Safari speaks only once a tap has itself begun an utterance, and Python answers after the tap.
function unlock() {
  const [voice] = localVoices();
  if (!voice) return;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice, volume: 0 }));
  removeEventListener("click", unlock, true);
}

if (navigator.vendor.startsWith("Apple")) addEventListener("click", unlock, true);
localVoices(); // The first call makes a browser load its voices.
