// A month of one game's dailies. Days that have not come yet are not links.

import { addDays, formatDate, isDate } from "../support/calendar.js";
import { range } from "../support/lists.js";
import { FIRST_DAILY, GAMES, linkTo, queryParameter, setQuery } from "../support/site.js";
import { find, findAll, html, patch } from "../ui/dom.js";
import { standingOf, todayIn } from "./dailies.js";
import { keepDrawn } from "./live.js";

const MEANINGS = {
  new: "not played",
  begun: "begun",
  lost: "lost",
  won: "won on the day",
  "won-late": "won later",
};

const names = Object.keys(GAMES);
let game = names.find((name) => name === queryParameter("game")) ?? names[0];
let month = isDate(`${queryParameter("month")}-01`) ? String(queryParameter("month")) : "9999-12";

/** @param {string} date */
const monthOf = (date) => date.slice(0, 7);

/** @param {string} date */
function dayCell(date) {
  if (monthOf(date) !== month) return html("td");
  const number = String(Number(date.slice(8)));
  if (date < FIRST_DAILY || date > todayIn(game))
    return html("td", {}, html("span", { class: "day" }, number));
  const { state } = standingOf(game, date);
  const attributes = {
    class: "day",
    href: linkTo(`${game}/daily/?date=${date}`),
    "data-standing": state,
    "aria-current": date === todayIn(game) && "date",
    "aria-label": `${formatDate(date, { day: "numeric", month: "long" })}, ${MEANINGS[state]}`,
  };
  return html("td", {}, html("a", attributes, number));
}

function draw() {
  const [earliest, latest] = [FIRST_DAILY, todayIn(game)].map(monthOf);
  if (month > latest) month = latest;
  if (month < earliest) month = earliest;
  const first = `${month}-01`;
  const monday = addDays(first, -((new Date(first).getUTCDay() + 6) % 7));
  const weeks = range(6).map((week) =>
    html("tr", {}, ...range(7).map((day) => dayCell(addDays(monday, 7 * week + day)))),
  );
  find("#days").replaceChildren(...weeks);
  find("#month").textContent = formatDate(first, { month: "long", year: "numeric" });
  patch(find("#earlier"), { "aria-disabled": month <= earliest });
  patch(find("#later"), { "aria-disabled": month >= latest });
  for (const button of findAll("[data-game]"))
    patch(button, { "aria-pressed": String(button.dataset.game === game) });
}

/** @param {HTMLElement} button @param {() => void} change */
function onPress(button, change) {
  button.addEventListener("click", () => {
    change();
    draw();
    setQuery({ game, month });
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
    game = button.dataset.game ?? game;
  });
}
keepDrawn(draw);
