// Small helpers for building and patching the page. Text only ever goes in as text.

/** @import { Part } from "../support/words.js" */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/**
 * @typedef {object} Action
 * @property {string} label
 * @property {string} [icon] shown in its place; the page must use that icon itself
 * @property {(button: HTMLElement) => void} [run]
 * @property {string} [href]
 * @property {boolean} [primary]
 * @property {boolean} [isQuick] it can be pressed in quick succession (see second-tap.js)
 * @property {boolean} [leaves] it loads a page
 */

const SVG = "http://www.w3.org/2000/svg";

/**
 * An element that the page's template is known to have.
 * @template {Element} [Found=HTMLElement]
 * @param {string} selector @param {ParentNode} [within] @returns {Found}
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {Found} */ (found);
}

/**
 * @template {Element} [Found=HTMLElement]
 * @param {string} selector @param {ParentNode} [within] @returns {Found[]}
 */
export const findAll = (selector, within = document) =>
  /** @type {Found[]} */ ([...within.querySelectorAll(selector)]);

/**
 * Null, undefined and false remove an attribute. One that is right already is left untouched.
 * @param {Element} element @param {Attributes} attributes
 */
export function patch(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value))
      element.setAttribute(name, String(value));
  }
}

/** @param {string} tag @param {Attributes} [attributes] @param {...(Node | string)} children */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  patch(element, attributes);
  element.append(...children);
  return element;
}

/** @param {string} tag @param {Attributes} [attributes] @param {...(Node | string)} children */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS(SVG, tag);
  patch(element, attributes);
  element.append(...children);
  return element;
}

/** @param {string} name a symbol of the page's sprite @param {string} [className] */
export const picture = (name, className = "icon") =>
  svg("svg", { class: className, "aria-hidden": true }, svg("use", { href: `#${name}` }));

/** @param {string | undefined} coat @param {string} mood */
export function catIn(coat, mood) {
  const cat = picture(`cat-${mood}`, "cat");
  patch(cat, { "data-coat": coat });
  return cat;
}

/** @param {Part[]} parts */
export const sentenceNodes = (parts) =>
  parts.map((part) =>
    typeof part === "string"
      ? part
      : html(
          "span",
          { class: "chip", "data-colour": part.colour, "data-tone": part.tone },
          part.text,
        ),
  );

/** @param {Action} action @param {string} [className] */
export function actionButton(action, className = "button") {
  const { label, icon, run, href, primary, isQuick, leaves } = action;
  const marks = { "data-quick": isQuick && "", "data-leaves": leaves && "" };
  const attributes = { class: primary ? `${className} primary` : className, href, ...marks };
  const button = html(href ? "a" : "button", attributes, icon ? picture(`icon-${icon}`) : label);
  if (icon) patch(button, { "aria-label": label, title: label, "data-icon": "" });
  if (run) button.addEventListener("click", () => run(button));
  return button;
}

/**
 * Play one of the animations that the stylesheets name.
 * @param {HTMLElement | SVGElement} element @param {string} name @param {number} [order] its turn
 */
export function animate(element, name, order = 0) {
  element.style.setProperty("--order", String(order));
  element.dataset.animation = name;
  element.onanimationend = () => delete element.dataset.animation;
}
