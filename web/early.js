// Runs before the first frame: puts the prepared menu into the family's language and theme, or shows a
// reopened table as it was left, and takes a tap for Python. It turns away a browser that is too old, which must
// be able to run it, so it keeps to ES5 and old DOM calls.
(function () {
  var page = document.documentElement;
  var home = "prehistoric " + location.href.split(/[?#]/)[0].replace(/[^/]*$/, ""); // as in storage.js

  function storedObject(suffix) {
    try {
      return JSON.parse(localStorage.getItem(home + suffix)) || {};
    } catch (error) {
      return {}; // With storage turned off, the browser's own language and the start's message will do.
    }
  }

  function fill(id, template) {
    document.getElementById(id).innerHTML = template.innerHTML;
  }

  function translate(chosen) {
    var templates = [].slice.call(document.querySelectorAll("template[lang]"));
    var spoken = templates.map(function (template) { return template.lang; }).concat(page.lang);
    var asked = /[?&]lang=(\w+)/.exec(location.hash) || [];
    var wanted = [asked[1], chosen].concat(navigator.languages || navigator.language);
    page.lang = wanted
      .map(function (tag) { return String(tag).split("-")[0]; })
      .filter(function (language) { return spoken.indexOf(language) >= 0; })[0] || page.lang;
    templates.forEach(function (template) {
      if (template.lang === page.lang) fill(template.getAttribute("data-into"), template);
      template.parentNode.removeChild(template);
    });
  }

  // By what it can do, not by its name: an iPad calls itself a Mac, and other browsers call themselves both.
  function canRunTheApp() {
    try {
      new RegExp("(?<=a)b"); // Safari 16.4
      new WebAssembly.Tag({ parameters: [] }); // Pyodide throws WebAssembly exceptions.
      return CSS.supports("color", "color-mix(in srgb, red, red)") && CSS.supports("selector(:has(a))");
    } catch (error) {
      return false;
    }
  }

  // A tap on the menu changes the address, which Python follows as soon as it is up.
  function showPlace() {
    page.toggleAttribute("data-beyond-menu", /^#\/*[^/?]/.test(location.hash));
  }

  // web/still.js keeps these.
  function showStill() {
    var address = " " + location.hash.split("?")[0];
    var still = storedObject(address);
    if (still.version !== page.dataset.version || still.language !== page.lang) return;
    document.getElementById("app").innerHTML = still.markup;
    var scenery = document.querySelector("[data-static]");
    if (scenery) {
      scenery.innerHTML = localStorage.getItem(home + address + " scenery") || "";
      scenery.removeAttribute("data-static"); // Python's first paint has the last word.
    }
    page.dataset.pace = still.pace;
    page.dataset.seats = still.seats;
    page.toggleAttribute("data-still", true);
    addEventListener("hashchange", function () { page.removeAttribute("data-still"); });
  }

  // Only the first tap is kept, and web/early-tap.js passes it on. A game's tile needs no Python.
  function takeTap(event) {
    var control = event.target.closest("a[href^='#'], [data-action], [data-command]");
    if (!early.listening || !control || control.closest(".games")) return;
    event.preventDefault();
    event.stopPropagation();
    if (early.control) return;
    early.control = control.cloneNode();
    early.address = location.hash;
    early.step = control.closest("main").dataset.step;
    control.toggleAttribute("data-tapped-early", true);
  }

  var early = (window.early = { listening: true });
  var look = storedObject("");
  page.setAttribute("data-theme", look.theme || "auto");
  translate(look.language);
  if (canRunTheApp()) {
    addEventListener("hashchange", showPlace);
    showPlace();
    showStill();
    document.getElementById("app").addEventListener("click", takeTap, true);
  } else {
    page.setAttribute("data-boot", "too-old"); // boot.js then fetches nothing.
    fill("app", document.getElementById("too-old"));
    document.body.removeChild(document.getElementById("boot"));
  }
})();
