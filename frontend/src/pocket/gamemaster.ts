// Mirrors webapp/engine/games/lives/gamemaster: calls.py, times.py.

import { Refusal } from "../device/refusal";
import type { NeedGm, NoteTime, Persona, Settings, Times } from "../records/lives";
import { MINUTE, pauseOf, running } from "./harm";
import { did } from "./persona";
import type { Turn } from "./turn";

export function needGm(persona: Persona, { at, why = "" }: NeedGm, turn: Turn): void {
  if ((at ?? 0) > turn.now + MINUTE) {
    throw new Refusal("The time when you needed a GM is in the future.");
  }
  turn.write("gm.needed", { character: persona.id, at: at ?? turn.now, why });
}

export function noteTime(persona: Persona, settings: Settings, { what, at }: NoteTime, turn: Turn) {
  const replaces = what === "magic" ? persona.next_magic : settings.ends_at;
  turn.write("time.noted", { character: persona.id, what, at, replaces });
}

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
