// Numbers, times and names, as people read them.

export const number = new Intl.NumberFormat("en").format;

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string | undefined} name */
export const orNone = (name) => name || "(none)";

/** @param {string} text */
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text one of the server's messages, which start small and have no full stop */
export const sentence = (text) => capitalized(text) + (/[.!?]$/.test(text) ? "" : ".");

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds < 60) return "<1m";
  if (seconds < 2 * 3600) return `${Math.floor(seconds / 60)}m`;
  return seconds < 2 * 86_400 ? `${Math.floor(seconds / 3600)}h` : `${Math.floor(seconds / 86_400)}d`;
}

/**
 * Nothing for a time that is unreadable or well in the future.
 * @param {string | undefined} time
 */
export function age(time) {
  const seconds = (Date.now() - Date.parse(time ?? "")) / 1000;
  return seconds > -60 ? duration(seconds) : undefined;
}

const MOMENT = new Intl.DateTimeFormat(undefined, {
  month: "short", day: "numeric", hour: "2-digit", minute: "2-digit", second: "2-digit", hourCycle: "h23",
});

/** @param {string} time */
export const moment = (time) => (Number.isNaN(Date.parse(time)) ? time : MOMENT.format(new Date(time)));

/**
 * Rounds down, so that only a flawless period reads 100%.
 * @param {number} share
 */
export const percentage = (share) => `${Math.floor(share * 10_000 + 1e-9) / 100}%`;
