// Names another app's colours as a person would, with light and dark where two are near.

import { COLOUR_NAMES, t } from "../../support/words.js";
import { inOpponents } from "../colours.js";

/** @type {Record<string, string>} */
const NAMES = {
  ...COLOUR_NAMES,
  beige: t("Beige"),
  mustard: t("Mustard"),
  olive: t("Olive"),
  cyan: t("Cyan"),
  white: t("White"),
  black: t("Black"),
};
/** @type {Record<string, string[]>} */
const LIGHT_AND_DARK = {
  orange: [t("Light orange"), t("Dark orange")],
  green: [t("Light green"), t("Dark green")],
  blue: [t("Light blue"), t("Dark blue")],
  purple: [t("Light purple"), t("Dark purple")],
  pink: [t("Light pink"), t("Dark pink")],
  grey: [t("Light grey"), t("Dark grey")],
};
// In lightness, from 0 to 1. Nobody would call a colour dark above PALE, or light below DEEP.
const [PALE, DEEP, LEAST_STEP] = [0.74, 0.6, 0.04];

/** The name that it has by itself. @param {string} fill six hex digits */
function familyOf(fill) {
  const [red, green, blue] = [0, 2, 4].map((at) => Number.parseInt(fill.slice(at, at + 2), 16));
  const value = Math.max(red, green, blue) / 255;
  const strength = 1 - Math.min(red, green, blue) / (255 * value || 1);
  const turn = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const hue = ((turn * 180) / Math.PI + 360) % 360;
  if (value < 0.16) return "black";
  if (strength * value < 0.07) return value > 0.95 ? "white" : "grey";
  if (hue < 15 || hue > 347) return strength < 0.41 && value > 0.75 ? "pink" : "red";
  if (hue < 65 && strength < 0.24 && value > 0.6) return "beige";
  if (hue < 39) return value < (strength < 0.5 ? 0.82 : 0.72) ? "brown" : "orange";
  if (hue < 65) return value > 0.84 ? "yellow" : value > 0.62 ? "mustard" : "olive";
  if (hue < 85) return value > 0.7 ? "lime" : "olive";
  if (hue < 162) return "green";
  if (hue < 195) return value < 0.88 ? "teal" : hue < 188 ? "cyan" : "blue";
  if (hue < (strength < 0.5 ? 238 : 250)) return "blue";
  return hue < 292 || (hue < 325 && value < 0.7) ? "purple" : "pink";
}

/** Colours that no word would part get the same name. @param {string[]} fills as hex, or empty @returns {string[]} */
export function namesOf(fills) {
  const families = fills.map((fill) => fill && familyOf(fill));
  const lightness = (/** @type {string} */ fill) => inOpponents(`#${fill}`)[0];
  return fills.map((fill, at) => {
    const family = families[at];
    const kin = fills.filter((_, other) => other !== at && families[other] === family);
    const [light, dark] = LIGHT_AND_DARK[family] ?? [];
    if (!light || !kin.length) return NAMES[family];
    const [own, others] = [lightness(fill), kin.map(lightness)];
    if (own > DEEP && own > Math.max(...others) + LEAST_STEP) return light;
    return own < PALE && own < Math.min(...others) - LEAST_STEP ? dark : NAMES[family];
  });
}
