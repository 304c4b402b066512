const QUIET_AFTER_MS = 3000;

let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;
let rest: ReturnType<typeof setTimeout> | undefined;

/** A running context costs CPU even in silence, so it is suspended between sounds. */
function audio(): AudioContext {
  const awake = (context ??= new AudioContext());
  void awake.resume();
  clearTimeout(rest);
  rest = setTimeout(() => void awake.suspend(), QUIET_AFTER_MS);
  return awake;
}

/** Starts `source` in `at` seconds, and lets `output` die away. */
function strike(
  source: AudioScheduledSourceNode,
  output: AudioNode,
  at: number,
  seconds: number,
  volume: number,
): void {
  const start = source.context.currentTime + at;
  const envelope = new GainNode(source.context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.003);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  output.connect(envelope).connect(source.context.destination);
  source.start(start);
  source.stop(start + seconds);
}

/** Bone on wood: a burst of noise that rings at about `hertz`. */
export function knock(at: number, hertz: number, volume: number): void {
  const context = audio();
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate / 10, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  const ring = new BiquadFilterNode(context, { type: 'bandpass', frequency: hertz, Q: 5 });
  strike(source, source.connect(ring), at, 0.07, volume);
}

/** A plucked note, `semitones` above middle C. */
export function pluck(at: number, semitones: number, seconds: number = 0.5, volume: number = 0.14): void {
  const frequency = 261.63 * 2 ** (semitones / 12);
  const string = new OscillatorNode(audio(), { type: 'triangle', frequency });
  const overtone = new OscillatorNode(audio(), { frequency: 2 * frequency });
  strike(string, string, at, seconds, volume);
  strike(overtone, overtone, at, seconds / 2, volume / 3);
}
