// Whether the app is on the home screen, how it can get there, and whether its data is safe meanwhile.
const standalone = matchMedia("(display-mode: standalone)");
let offer; // the browser's `beforeinstallprompt`, until it has been used
let justInstalled = false;
let persisted; // unknown until the browser has been asked
let asked = false;
let onChange = () => {};

export function installWay() {
  if (justInstalled || navigator.standalone || standalone.matches) return "installed";
  if (offer) return "button";
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  return /iPad|iPhone|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints ? "share-sheet" : "menu";
}

// Safari clears a site after seven days whatever it has answered, and spares an installed one.
export const dataIsAtRisk = () => !navigator.standalone && (persisted === false || installWay() === "share-sheet");

export function watchInstalling(listener) {
  onChange = () => listener();
}

export function install() {
  offer?.prompt().catch(() => {});
  offer = undefined;
}

function note(answer) {
  return Promise.resolve(answer)
    .catch(() => false)
    .then((kept) => {
      const changed = persisted !== Boolean(kept);
      persisted = Boolean(kept);
      if (changed) onChange();
    });
}

// Firefox puts the question to people, so it waits until there is something to keep.
export function askToPersist() {
  if (!asked) note(navigator.storage?.persist?.());
  asked = true;
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // The browser's own banner would come at any moment, over a child's game.
  offer = event;
  onChange();
});

addEventListener("appinstalled", () => {
  [justInstalled, asked] = [true, false];
  askToPersist();
  onChange();
});

note(navigator.storage?.persisted?.());
