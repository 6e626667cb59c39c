// Runs before the first frame: puts the prepared menu into the family's language and theme, and turns
// away a browser that is too old. Those must be able to run it, so it keeps to ES5 and old DOM calls.
(function () {
  var page = document.documentElement;

  function storedLook() {
    try {
      return JSON.parse(localStorage.getItem("prehistoric " + new URL(".", location))) || {};
    } catch (error) {
      return {}; // With storage turned off, the browser's own language will do.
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

  var look = storedLook();
  page.setAttribute("data-theme", look.theme || "auto");
  translate(look.language);
  if (canRunTheApp()) {
    addEventListener("hashchange", showPlace);
    showPlace();
  } else {
    page.setAttribute("data-boot", "too-old"); // boot.js then fetches nothing.
    fill("app", document.getElementById("too-old"));
    document.body.removeChild(document.getElementById("boot"));
  }
})();
