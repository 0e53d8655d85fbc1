// A month of one series. Days that have not come yet are not links.

import { MEANINGS, standingOf, todayIn } from "../play/daily-progress.js";
import { addDays, formatDate, isDate, mondayOf } from "../support/calendar.js";
import { range } from "../support/lists.js";
import {
  FIRST_DAILY,
  hasArrived,
  linkTo,
  queryParameter,
  SERIES,
  setQuery,
} from "../support/site.js";
import { find, findAll, html, patch } from "../ui/dom.js";
import { keepDrawn } from "./redraw.js";

/** @param {string | null | undefined} game @param {string | null} [name] */
function seriesNamed(game, name) {
  const own = SERIES.filter((one) => one.game === game);
  return own.find((one) => one.name === name) ?? own[0] ?? SERIES[0];
}

let series = seriesNamed(queryParameter("game") ?? SERIES[0].game, queryParameter("series"));
let month = isDate(`${queryParameter("month")}-01`) ? String(queryParameter("month")) : "9999-12";

/** @param {string} date */
const monthOf = (date) => date.slice(0, 7);

/** @param {string} date */
function dayCell(date) {
  if (monthOf(date) !== month) return html("td");
  const number = String(Number(date.slice(8)));
  if (date < FIRST_DAILY || date > todayIn(series) || !hasArrived(date))
    return html("td", {}, html("span", { class: "day" }, number));
  const { state } = standingOf(series, date);
  const attributes = {
    class: "day",
    href: linkTo(`${series.route}?date=${date}`),
    "data-standing": state,
    "aria-current": date === todayIn(series) && "date",
    "aria-label": `${formatDate(date, { day: "numeric", month: "long" })}, ${MEANINGS[state]}`,
  };
  return html("td", {}, html("a", attributes, number));
}

function draw() {
  const [earliest, latest] = [FIRST_DAILY, todayIn(series)].map(monthOf);
  if (month > latest) month = latest;
  if (month < earliest) month = earliest;
  const first = `${month}-01`;
  const monday = mondayOf(first);
  const weeks = range(6).map((week) =>
    html("tr", {}, ...range(7).map((day) => dayCell(addDays(monday, 7 * week + day)))),
  );
  find("#days").replaceChildren(...weeks);
  find("#month").textContent = formatDate(first, { month: "long", year: "numeric" });
  patch(find("#earlier"), { "aria-disabled": month <= earliest });
  patch(find("#later"), { "aria-disabled": month >= latest });
  for (const button of findAll("[data-game]")) {
    const { game, series: name } = button.dataset;
    const isChosen = game === series.game && (name ?? series.name) === series.name;
    const isOfAnother = name !== undefined && game !== series.game;
    patch(button, { "aria-pressed": String(isChosen), hidden: isOfAnother && "" });
  }
}

/** @param {HTMLElement} button @param {() => void} change */
function onPress(button, change) {
  button.addEventListener("click", () => {
    change();
    draw();
    setQuery({ game: series.game, ...(series.name && { series: series.name }), month });
  });
}

onPress(find("#earlier"), () => {
  month = monthOf(addDays(`${month}-01`, -1));
});
onPress(find("#later"), () => {
  month = monthOf(addDays(`${month}-01`, 31));
});
for (const button of findAll("[data-game]")) {
  onPress(button, () => {
    series = seriesNamed(button.dataset.game, button.dataset.series);
  });
}
keepDrawn(draw);
