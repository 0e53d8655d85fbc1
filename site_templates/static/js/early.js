// A classic script that blocks the first paint, so that the page never flashes the wrong theme.
// It also runs where the modules do not: from file://, and when one of them fails to load.
(() => {
  const page = document.documentElement;
  // Sites under one origin share its storage, so every key starts with this site's own path.
  const prefix = `purrzle:${new URL(page.dataset.root ?? "./", location.href).pathname}:`;
  page.dataset.storagePrefix = prefix;
  page.dataset.protocol = location.protocol;
  page.dataset.query = [...new URLSearchParams(location.search).keys()].join(" ");
  page.toggleAttribute("data-embed", new URLSearchParams(location.search).has("embed"));
  let saved = { theme: "auto", controls: "taps" };
  try {
    saved = { ...saved, ...JSON.parse(localStorage.getItem(`${prefix}settings`) ?? "{}").value };
  } catch {
    // Storage is blocked or the entry is damaged. The modules deal with both.
  }
  const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const isDark = saved.theme === "dark" || (saved.theme !== "light" && prefersDark);
  page.dataset.theme = isDark ? "dark" : "light";
  page.dataset.controls = saved.controls;
  for (const name of ["hideTimer", "moreMarks", "largeDigits", "noHearts"])
    page.dataset[name] = String(Reflect.get(saved, name) ?? false);

  const ourScripts = new URL("./", /** @type {HTMLScriptElement} */ (document.currentScript).src)
    .href;
  /** @param {ErrorEvent} event */
  function explainFailure({ target, filename }) {
    const source = target instanceof HTMLScriptElement ? target.src : filename;
    if (!source?.startsWith(ourScripts) || location.protocol === "file:") return;
    document.getElementById("not-loaded")?.removeAttribute("hidden");
    // The menu is all links, so it can still lead somewhere that works.
    const menu = /** @type {HTMLDialogElement} */ (document.getElementById("menu"));
    document
      .querySelector('[data-opens="menu"]')
      ?.addEventListener("click", () => menu.showModal());
    menu.querySelector("[data-closes]")?.addEventListener("click", () => menu.close());
  }
  addEventListener("error", explainFailure, true);
  addEventListener("load", () => removeEventListener("error", explainFailure, true));
})();
