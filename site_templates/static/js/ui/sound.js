// Short, quiet tones, made on the spot.

const VOLUME = 0.05;
const NOTE_SECONDS = 0.09;

/** Each sound's notes, in hertz. */
const SOUNDS = {
  tick: [620],
  untick: [440],
  place: [523, 784],
  hint: [880, 1175],
  mistake: [233, 175],
  win: [523, 659, 784, 1047],
  lose: [392, 330, 262],
};

/** @type {AudioContext | undefined} */
let context;

/** @typedef {keyof typeof SOUNDS} Sound */

/** @param {Sound} name */
export function play(name) {
  const notes = SOUNDS[name];
  context ??= new AudioContext();
  context.resume().catch(() => {});
  for (const [index, frequency] of notes.entries()) {
    const start = context.currentTime + index * NOTE_SECONDS;
    const end = start + NOTE_SECONDS * (notes.length > 1 ? 2.5 : 0.6);
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.0001, end);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  }
}
