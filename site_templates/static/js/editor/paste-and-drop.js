// Text or a file that is pasted or dropped anywhere on an editor's page.

import { tabStorage } from "../saves/storage.js";
import { isObject } from "../support/checks.js";
import { findAll } from "../ui/dom.js";

/** @typedef {string | Blob} Pasted */

const KEY = "handover";
// As much as a tab's storage is sure to hold, once it has been written as text.
const LARGEST_CARRIED_BYTES = 1_800_000;

/** @param {(given: Pasted) => void} take */
export function listenForPasteAndDrop(take) {
  /** @param {Event} event @param {DataTransfer | null} data */
  function receive(event, data) {
    const [file, text] = [data?.files[0], data?.getData("text") ?? ""];
    // A spreadsheet copies its cells both as text and as a picture, and a gallery adds a name.
    const given = file && !/[\t\n]/.test(text.trim()) ? file : text;
    const isTyping = typeof given === "string" && event.target instanceof HTMLTextAreaElement;
    if (!given || isTyping) return;
    event.preventDefault();
    for (const dialog of /** @type {HTMLDialogElement[]} */ (findAll("dialog[open]")))
      dialog.close();
    take(given);
  }
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
}

/** Keep it for the next page. @param {Pasted} given */
export async function carry(given) {
  if (typeof given === "string")
    return tabStorage.write(KEY, { text: given.slice(0, LARGEST_CARRIED_BYTES) });
  const small = given.size > LARGEST_CARRIED_BYTES ? await shrunk(given) : given;
  const bytes = Array.from(new Uint8Array(await small.arrayBuffer()), (byte) =>
    String.fromCharCode(byte),
  );
  return tabStorage.write(KEY, { bytes: btoa(bytes.join("")), type: small.type });
}

/** Empty if it is no picture. @param {Blob} file */
async function shrunk(file) {
  const { hasTooManyPixels } = await import("./picture-size.js");
  // Its start is enough for the editor to refuse it by.
  if (await hasTooManyPixels(file)) return file.slice(0, LARGEST_CARRIED_BYTES);
  const image = await createImageBitmap(file, { resizeWidth: 1200, resizeQuality: "high" }).catch(
    () => null,
  );
  if (!image) return new Blob();
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 });
}

/** @returns {Pasted | undefined} */
export function carried() {
  /** @type {{text?: string, bytes?: string, type?: string}} */
  const { text, bytes, type } = tabStorage.read(KEY, isObject) ?? {};
  tabStorage.remove(KEY);
  if (bytes === undefined) return text;
  return new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], { type });
}
