// Styles that a first move does not need, which their scripts ask for.

import { LoadError } from "../support/later.js";
import { ASSETS } from "../support/site.js";
import { findAll, html } from "./dom.js";

/** They go after our others, and before the operator's own. @param {string} name a bundle of render.py */
export function loadStyles(name) {
  const link = html("link", {
    rel: "stylesheet",
    href: new URL(`css/${name}.all.css`, ASSETS).href,
  });
  findAll('link[href$=".all.css"]').at(-1)?.after(link);
  return new Promise((resolve, reject) => {
    link.addEventListener("load", resolve);
    link.addEventListener("error", () => reject(new LoadError()));
  });
}
