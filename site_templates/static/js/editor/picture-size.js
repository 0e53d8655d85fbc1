// A small file can hold a huge picture, so its size is read from its header before it is decoded.

export const MOST_PIXELS = 40_000_000;

/** Zero for a format that is not known here. @param {ArrayBuffer} bytes */
export function pixelsIn(bytes) {
  const view = new DataView(bytes);
  const start = String.fromCharCode(...new Uint8Array(bytes.slice(0, 16)));
  /** @param {number} at @param {number} bits @param {number} [shift] */
  const little = (at, bits, shift = 0) => (view.getUint32(at, true) >> shift) & (2 ** bits - 1);
  try {
    if (/^.PNG/.test(start)) return view.getUint32(16) * view.getUint32(20);
    if (/^GIF/.test(start)) return little(6, 16) * little(8, 16);
    if (/VP8 $/.test(start)) return little(26, 14) * little(28, 14);
    if (/VP8L$/.test(start)) return (little(21, 14) + 1) * (little(21, 14, 14) + 1);
    if (/VP8X$/.test(start)) return (little(24, 24) + 1) * (little(27, 24) + 1);
    // A JPEG is a chain of segments, of which one starts the frame.
    for (let at = 2; view.getUint8(at) === 0xff; at += 2 + view.getUint16(at + 2)) {
      if (view.getUint8(at + 1) >> 2 === 0xc0 >> 2)
        return view.getUint16(at + 5) * view.getUint16(at + 7);
    }
  } catch {
    // It is cut short, which decoding will find.
  }
  return 0;
}

/** @param {Blob} file */
export const hasTooManyPixels = async (file) =>
  pixelsIn(await file.slice(0, 1_000_000).arrayBuffer()) > MOST_PIXELS;
