// A square wave, like a piezo's.

const LOUDEST = 0.09; // of full scale, as in the desktop's window
const FADE_S = 0.001; // or each note would begin and end with a click

export class Speaker {
  /** How much later than now the next note falls. A frame runs several passes at once. */
  delayMs = 0;
  /** @type {{ context: AudioContext, pitch: AudioParam, gain: AudioParam } | null} */
  #voice = null;

  /** A browser allows sound only in answer to a key or a touch. Call it at each. */
  allow() {
    this.#voice ??= newVoice();
    this.#voice.context.resume();
  }

  /**
   * @param {number} hertz 0 is silence
   * @param {number} volume in percent
   */
  tone(hertz, volume) {
    if (!this.#voice) return;
    const { context, pitch, gain } = this.#voice;
    const when = context.currentTime + this.delayMs / 1000;
    if (hertz) pitch.setValueAtTime(hertz, when);
    gain.cancelScheduledValues(when);
    gain.setTargetAtTime(hertz ? (LOUDEST * volume) / 100 : 0, when, FADE_S);
  }

  hush() {
    this.delayMs = 0;
    this.tone(0, 0);
  }
}

function newVoice() {
  const context = new AudioContext();
  const oscillator = new OscillatorNode(context, { type: 'square' });
  const amplifier = new GainNode(context, { gain: 0 });
  oscillator.connect(amplifier).connect(context.destination);
  oscillator.start();
  return { context, pitch: oscillator.frequency, gain: amplifier.gain };
}
