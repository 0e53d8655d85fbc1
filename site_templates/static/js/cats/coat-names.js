import { t } from "../support/words.js";

/** @type {Record<string, string>} */
export const COAT_NAMES = {
  ginger: t("A ginger cat"),
  tuxedo: t("A tuxedo cat"),
  Siamese: t("A Siamese cat"),
  calico: t("A calico cat"),
};
