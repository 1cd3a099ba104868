// Mirrors webapp/engine/games/lives/timers.py.

import type { Pause, Persona, Settings, Timer, Times } from "../records/lives";
import { did } from "./persona";

export const MINUTE = 60_000;

export function times(persona: Persona, settings: Settings, now: number, utcOffset: number): Times {
  const endsAt = notedOr(persona, "end", settings.ends_at);
  const nextMagic = notedOr(persona, "magic", persona.next_magic);
  return {
    running: running(persona, now),
    pause: pauseOf(persona),
    next_magic: nextMagic !== null && nextMagic > now ? nextMagic : null,
    next_meeting: nextMeeting(settings, endsAt, now, utcOffset),
    ends_at: endsAt,
  };
}

export function timers(persona: Persona): Timer[] {
  const found = new Map<string, Timer>();
  for (const { id, time, own, data } of did(persona, "harm.suffered")) {
    const { kind, cause, until } = data;
    found.set(id, { harm: id, kind, cause, since: time, until, own, latest: id, ruled: false });
  }
  for (const { id, time, data } of did(persona, "harm.retimed")) {
    const timer = found.get(data.harm);
    const ruled = data.why === "ruled";
    if (timer && (ruled || !timer.ruled || data.previous === timer.latest)) {
      found.set(timer.harm, {
        ...timer,
        since: Math.min(timer.since, time),
        until: data.until,
        latest: id,
        ruled: ruled || timer.ruled,
      });
    }
  }
  return [...found.values()];
}

export function running(persona: Persona, now: number): Timer[] {
  const clock = pauseOf(persona)?.since ?? now;
  const ended = endedEarly(persona);
  return timers(persona).filter(
    ({ until, latest }) => until === null || (until > clock && !ended.has(latest)),
  );
}

export function endedEarly(persona: Persona): Set<string> {
  const endings = did(persona, "harm.retimed").filter(({ time, data }) => data.until <= time);
  return new Set(endings.map(({ id }) => id));
}

export function pauseOf(persona: Persona): Pause | null {
  let pause: Pause | null = null;
  for (const done of persona.deeds.filter((one) => !one.void)) {
    if (done.type === "play.paused") pause ??= { id: done.id, since: done.time };
    if (done.type === "play.resumed") pause = null;
  }
  return pause;
}

export function freeAt(persona: Persona, settings: Settings, now: number): number {
  const ends = running(persona, now).flatMap(({ until }) => until ?? []);
  return ends.length ? Math.max(...ends) : now + settings.idle_minutes * MINUTE;
}

function notedOr(persona: Persona, what: string, known: number | null): number | null {
  const note = did(persona, "time.noted").findLast(({ data }) => data.what === what);
  if (!note) return known;
  const superseded = known !== note.data.replaces && (known === null || known > note.time);
  return superseded ? known : note.data.at;
}

function nextMeeting(settings: Settings, endsAt: number | null, now: number, utcOffset: number) {
  if (!settings.meeting_minutes) return null;
  const every = settings.meeting_minutes * MINUTE;
  const meeting = now + every - ((now + utcOffset * MINUTE) % every);
  return endsAt !== null && meeting > endsAt ? null : meeting;
}
