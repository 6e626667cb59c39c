// Measures the page as a finger and an eye meet it. Each check returns its faults, in words.
{
  const FINGER = 44;
  const SLACK = 3;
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
      const scrolls = frame.matches("dialog") || getComputedStyle(frame).overflowY === "auto";
      const leading = parseFloat(getComputedStyle(holder).fontSize) * 0.4; // A line's box is taller than its letters.
      if (wide(words, boxOf(frame)) || (!scrolls && tall(words, boxOf(frame), leading))) {
        yield `the words of ${name(holder)} spill out of ${name(frame)}`;
      }
    }
  }

  function* outOfReach() {
    for (const element of shown("button, a, [data-action], .sentence, .player, .card")) {
      const [box, frame] = [boxOf(element), element.parentElement.closest(FRAMES)];
      if (wide(box, screen()) || tall(box, screen())) yield `${name(element)} runs off the screen`;
      else if (frame && (wide(box, boxOf(frame)) || tall(box, boxOf(frame), 2 * SLACK))) {
        yield `${name(element)} runs out of ${name(frame)}`;
      } else if (element.matches("[data-action]")) {
        const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        if (hit?.closest("[data-action]")?.dataset.action !== element.dataset.action) yield `${name(element)} is covered`;
      }
    }
    for (const element of [document.documentElement, ...shown(":not(svg, svg *)")]) {
      const canScroll = element === document.documentElement || /auto|scroll/.test(getComputedStyle(element).overflow);
      const excess = Math.max(element.scrollHeight - element.clientHeight, element.scrollWidth - element.clientWidth);
      if (canScroll && excess > SLACK) yield `${name(element)} scrolls`;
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
      return [...smallTargets(), ...spiltWords(), ...sideways];
    },
    play: () => [...audit.page(), ...outOfReach(), ...beyondTheKeyboard()],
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
