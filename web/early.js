// Runs before the first frame: puts the prepared menu into the family's language and theme.
{
  const page = document.documentElement;
  const parameters = new URLSearchParams(location.hash.split("?")[1]);

  let look = {};
  try {
    look = JSON.parse(localStorage.getItem(`prehistoric ${new URL(".", location)}`)) ?? {};
  } catch {
    // With storage turned off, the browser's own language will do.
  }

  const templates = [...document.querySelectorAll("template[lang]")];
  const spoken = [page.lang, ...templates.map((template) => template.lang)];
  const wanted = [parameters.get("lang"), look.language, ...navigator.languages.map((tag) => tag.split("-")[0])];
  page.lang = wanted.find((language) => spoken.includes(language)) ?? page.lang;
  page.dataset.theme = look.theme ?? "auto";
  for (const template of templates) {
    if (template.lang === page.lang) document.getElementById(template.dataset.into).replaceChildren(template.content);
    template.remove();
  }

  // A tap on the menu changes the address, which Python follows as soon as it is up.
  const showPlace = () => page.toggleAttribute("data-beyond-menu", /^#\/*[^/?]/.test(location.hash));
  addEventListener("hashchange", showPlace);
  showPlace();
}
