// The lines that a hint draws over the board, measured in cells.

import { svg } from "../../ui/dom.js";
import { spotOf } from "../view.js";

/** @import { Layout } from "../board.js" */

/** The part of a cell that its notes take. */
const NOTE_AREA = { left: 0.05, top: 0.05, width: 0.9, height: 0.9 };

/** @param {Layout} layout @param {import("./words.js").Spotlight} spotlight */
export const linesOf = (layout, { chain = [], frame }, noteArea = NOTE_AREA) => [
  ...chainLines(layout, chain, noteArea),
  ...frameLines(layout, frame),
];

/** The outline of some cells. @param {Layout} layout @param {number[]} [cells] */
function frameLines({ size, houseOf }, cells = []) {
  const sides = cells.flatMap((cell) => {
    const [x, y] = [houseOf.column(cell), houseOf.row(cell)];
    return [
      !cells.includes(cell - size) && `M${x} ${y}h1`,
      !cells.includes(cell + size) && `M${x} ${y + 1}h1`,
      !(x > 0 && cells.includes(cell - 1)) && `M${x} ${y}v1`,
      !(x < size - 1 && cells.includes(cell + 1)) && `M${x + 1} ${y}v1`,
    ];
  });
  return cells.length ? [svg("path", { class: "frame", d: sides.filter(Boolean).join("") })] : [];
}

/**
 * Solid for a link, dashed between rivals. Each bows, to stay clear of the notes in between.
 * @param {Layout} layout @param {number[]} chain @param {typeof NOTE_AREA} area
 */
function chainLines(layout, chain, area) {
  const { boxHeight, boxWidth, cellOf, digitOf, houseOf } = layout;
  const points = chain.map((candidate) => {
    const [across, down] = spotOf(layout, digitOf(candidate));
    return [
      houseOf.column(cellOf(candidate)) + area.left + (area.width * (across + 0.5)) / boxWidth,
      houseOf.row(cellOf(candidate)) + area.top + (area.height * (down + 0.5)) / boxHeight,
    ];
  });
  return points.slice(1).flatMap(([x, y], index) => {
    if (cellOf(chain[index]) === cellOf(chain[index + 1])) return [];
    const [fromX, fromY] = points[index];
    const length = Math.hypot(x - fromX, y - fromY);
    const [alongX, alongY] = [(x - fromX) / length, (y - fromY) / length];
    const [gap, bow] = [0.17, Math.min(0.4, length / 6)];
    const start = `${fromX + gap * alongX} ${fromY + gap * alongY}`;
    const bend = `${(x + fromX) / 2 - bow * alongY} ${(y + fromY) / 2 + bow * alongX}`;
    const d = `M${start}Q${bend} ${x - gap * alongX} ${y - gap * alongY}`;
    return [svg("path", { d, class: index % 2 ? "rivals" : "link" })];
  });
}
