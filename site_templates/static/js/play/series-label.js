import { t } from "../support/words.js";

/** Its name among things that are not dailies, as the menu has it. @param {import("../support/site.js").Series} series */
export const seriesLabel = ({ title }) =>
  title.toLowerCase().includes(t("Daily").toLowerCase()) ? title : t("{title} daily", { title });
