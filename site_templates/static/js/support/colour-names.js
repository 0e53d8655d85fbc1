import { t } from "./words.js";

/** @type {Record<string, string>} */
export const COLOUR_NAMES = {
  // Translators: each colour is a region's name, and goes into hints unchanged. Use a short noun.
  yellow: t("Yellow"),
  blue: t("Blue"),
  red: t("Red"),
  green: t("Green"),
  purple: t("Purple"),
  orange: t("Orange"),
  grey: t("Grey"),
  pink: t("Pink"),
  teal: t("Teal"),
  brown: t("Brown"),
  lime: t("Lime"),
  sky: t("Sky"),
};
