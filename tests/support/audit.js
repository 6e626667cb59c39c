// Measures the page as a finger and an eye meet it. Each check returns its faults, in words.
{
  const FINGER = 44;
  const SLACK = 3;
  const BOARD = 0.8;
  const CONTROLS = "button, a, input, select, summary, [data-action]";
  const DICE = ".cube > .die:first-child, .face > .die";
  const FRAMES = "button, .button, .player, .sentence, .card, .controls, dialog, main > *";
  const top = () => document.querySelector("dialog:modal") ?? document.querySelector("main");
  const boxOf = (thing) => thing.getBoundingClientRect();
  const all = (css) => [...top().querySelectorAll(css)].filter((each) => !each.closest("[inert], .unseen"));
  const shown = (css) => all(css).filter((each) => each.checkVisibility({ visibilityProperty: true }) && boxOf(each).width > 1);
  const side = (control) => Math.round(Math.min(boxOf(control).width, boxOf(control).height));
  const kindOf = ({ dataset }) => dataset.action?.split(" ")[0] ?? dataset.command;
  const name = (each) => [each.localName, ...each.classList].join(".") + (kindOf(each) ? `[${kindOf(each)}]` : "");
  const wide = (inner, outer) => inner.left < outer.left - SLACK || inner.right > outer.right + SLACK;
  const tall = (inner, outer, slack = SLACK) => inner.top < outer.top - slack || inner.bottom > outer.bottom + slack;
  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowY);
  const screen = () => new DOMRect(0, 0, innerWidth, innerHeight);
  const byAction = (test) => Object.values(Object.groupBy(all(`[data-action${test}]`), (control) => control.dataset.action));
  // Moves need no controls of their own where buttons step through them, or the next throw confirms them.
  const needed = () => (all("[data-command=point]").length ? [] : byAction(all("[data-action^=throw]").length ? "^=throw" : ""));

  function endsInDots(element) {
    const { textOverflow, webkitLineClamp } = getComputedStyle(element);
    return textOverflow === "ellipsis" || webkitLineClamp !== "none";
  }

  function* smallTargets() {
    for (const controls of needed()) {
      if (Math.max(...controls.map(side)) < FINGER) yield `${name(controls[0])} is small, and has no large button`;
    }
    for (const control of shown("button, a.button, input:not([type=file], [type=checkbox]), select")) {
      if (side(control) < FINGER) yield `${name(control)} is under ${FINGER} px`;
    }
  }

  function* spiltWords() {
    const texts = document.createTreeWalker(top(), NodeFilter.SHOW_TEXT);
    const holders = new Set(shown(":not(svg *, option)"));
    while (texts.nextNode()) {
      const holder = texts.currentNode.parentElement;
      if (!holders.has(holder) || !texts.currentNode.data.trim()) continue;
      if ([holder, holder.parentElement].some(endsInDots)) continue;
      const range = new Range();
      range.selectNode(texts.currentNode);
      const [words, frame] = [boxOf(range), holder.closest(FRAMES) ?? top()];
      const endless = frame.matches("dialog") || scrolls(frame);
      const leading = parseFloat(getComputedStyle(holder).fontSize) * 0.4; // A line's box is taller than its letters.
      if (wide(words, boxOf(frame)) || (!endless && tall(words, boxOf(frame), leading))) {
        yield `the words of ${name(holder)} spill out of ${name(frame)}`;
      }
    }
  }

  function* squeezedOut() {
    const showing = new Set(shown(`${CONTROLS}, ${DICE}`));
    for (const element of all(`${CONTROLS}, ${DICE}`)) {
      if (!showing.has(element) && !element.closest("details:not([open]), input, .table:has(.celebration) :is(.turn, .scene, .helper-notes)")) yield `${name(element)} is not shown`;
    }
    for (const die of shown(DICE)) {
      if (side(die) < FINGER) yield `a die is under ${FINGER} px`;
    }
  }

  function* outOfItsFrame() {
    for (const element of shown(`${CONTROLS}, ${DICE}, .sentence, .player, .card`)) {
      const [box, frame] = [boxOf(element), element.parentElement.closest(FRAMES)];
      if (frame && !scrolls(frame) && !frame.matches("dialog") && (wide(box, boxOf(frame)) || tall(box, boxOf(frame), 2 * SLACK))) {
        yield `${name(element)} runs out of ${name(frame)}`;
      }
    }
  }

  function* overlapping() {
    const parts = shown(`button, a.button, ${DICE}, .sentence, .aside, .player, .badge .icon, .helper-notes, .scene`)
      .filter((part) => !part.closest(".cover"))
      .map((part) => [part, boxOf(part)]);
    for (const [n, [one, a]] of parts.entries()) {
      for (const [other, b] of parts.slice(n + 1)) {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (Math.min(across, down) > SLACK && !one.contains(other)) yield `${name(one)} overlaps ${name(other)}`;
      }
    }
  }

  // A script can scroll what hides its overflow, and a person cannot: that is put back.
  function scrollTo(element) {
    element.scrollIntoView({ block: "center", inline: "nearest" });
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      if ((outer.scrollTop || outer.scrollLeft) && outer !== document.documentElement && !scrolls(outer)) outer.scrollTo(0, 0);
    }
  }

  function* outOfReach() {
    for (const control of shown(CONTROLS)) {
      if (control.closest(".scene") && !control.dataset.action) continue;
      scrollTo(control);
      const box = boxOf(control);
      const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      const sameMove = control.dataset.action && hit?.closest("[data-action]")?.dataset.action === control.dataset.action;
      if (wide(box, screen()) || (box.height < innerHeight && tall(box, screen()))) yield `${name(control)} runs off the screen`;
      else if (!control.contains(hit) && !sameMove) yield `${name(control)} is covered`;
    }
    for (const element of [document.documentElement, ...all(":not(svg *)"), top()]) {
      if (element.scrollTop) element.scrollTo(0, 0);
    }
  }

  function* scrolling() {
    for (const element of [document.documentElement, top(), ...shown(":not(svg, svg *)")]) {
      const excess = Math.max(element.scrollHeight - element.clientHeight, element.scrollWidth - element.clientWidth);
      if (excess > SLACK && (element === document.documentElement || scrolls(element))) yield `${name(element)} scrolls`;
    }
  }

  function* smallBoard() {
    for (const board of innerWidth > innerHeight ? shown(".scene > .play") : []) {
      const share = (board.viewBox.baseVal.height * board.getScreenCTM().d) / innerHeight;
      if (share < BOARD) yield `the board takes ${Math.floor(share * 100)}% of the height`;
    }
  }

  function* beyondTheKeyboard() {
    for (const controls of needed()) {
      if (!controls.some((control) => control.tabIndex >= 0)) yield `${name(controls[0])} cannot take the focus`;
    }
    const ids = [...document.querySelectorAll("#app [id]")].map((each) => each.id);
    for (const id of ids.filter((id, n) => ids.indexOf(id) !== n)) yield `the id ${id} is used twice`;
  }

  window.audit = {
    page() {
      const sideways = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
      return [...smallTargets(), ...spiltWords(), ...outOfReach(), ...sideways];
    },
    // Enlarged, play may scroll, as long as everything can be reached.
    enlarged: () => [...audit.page(), ...squeezedOut(), ...outOfItsFrame(), ...overlapping()],
    play: () => [...audit.enlarged(), ...scrolling(), ...smallBoard(), ...beyondTheKeyboard()],
    motion() {
      const moving = [...document.getAnimations().map(({ effect }) => effect.target), ...all("animate, animateMotion, animateTransform")];
      return moving.map((each) => `${name(each)} moves`);
    },
    async axe(only) {
      const { violations } = await axe.run({ exclude: ["svg.scenery *", "symbol"] }, {
        ...(only ? { runOnly: only } : { rules: { "target-size": { enabled: true } } }),
        resultTypes: ["violations"],
        preload: false,
      });
      return violations.map(({ id, nodes: [{ html, failureSummary }] }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`);
    },
  };
}
