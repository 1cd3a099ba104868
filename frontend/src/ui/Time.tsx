// Times are shown as the device's own clock would read them, so that they match a glance at it.

import { MINUTE, now } from "../device/clock";

export const DAY = 24 * 60 * MINUTE;

export function clockTime(time: number): string {
  // By hand, because starting Intl costs a slow phone a tenth of a second.
  const date = new Date(time);
  const reading = `${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
  if (Math.abs(time - now.peek()) < DAY / 2) return reading;
  return `${date.toLocaleDateString(undefined, { day: "numeric", month: "short" })}, ${reading}`;
}

export function twoDigits(number: number): string {
  return String(number).padStart(2, "0");
}

export function Clock({ at }: { at: number }) {
  return <time dateTime={new Date(at).toISOString()}>{clockTime(at)}</time>;
}

export function Age({ of }: { of: number }) {
  const minutes = Math.floor((now.value - of) / MINUTE);
  if (minutes < -1) return <>at {clockTime(of)}</>;
  if (minutes < 1) return <>just now</>;
  if (minutes < 120) return <>{minutes} min ago</>;
  const hours = Math.floor(minutes / 60);
  return <>{hours < 48 ? `${hours} h` : `${Math.floor(hours / 24)} days`} ago</>;
}

/** `from` stops the count, for a pause. */
export function Countdown({ to, from }: { to: number; from?: number | undefined }) {
  const seconds = Math.max(0, Math.ceil((to - (from ?? now.value)) / 1000));
  return (
    <span role="timer">
      {Math.floor(seconds / 60)}:{twoDigits(seconds % 60)}
    </span>
  );
}
