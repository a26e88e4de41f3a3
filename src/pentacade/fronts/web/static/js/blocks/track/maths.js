/** Small sums that the parts of the track share. */

export function clamp(value, least = 0, most = 1) {
  return Math.min(most, Math.max(least, value));
}

export function mix(from, to, share) {
  return from + (to - from) * share;
}

/** Closes about two thirds of the gap in each `time`, whatever the frame rate. */
export function ease(from, to, elapsed, time) {
  return mix(from, to, 1 - Math.exp(-elapsed / time));
}

const WHOLE = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });

export function figure(distance) {
  return WHOLE.format(distance);
}
