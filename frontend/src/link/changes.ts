// Asking a host for only what changed, by HTTP or by code, and making whole news of its reply.
// See webapp/engine/sync/outlines.py and sums.py.

import type { Basis, Summary } from "../device/basis";
import type { News, Span, View } from "../records/common";
import { digest } from "./holdings";

/**
 * How much an offer names: its spare parcels; also those from afield, and the spans of devices in
 * use; or all. The rest is summed, and a host that is `unsure` is told more.
 */
export type Naming = "spare" | "afield" | "all";

interface Holding {
  /** In replay order. */
  readonly events: readonly { device: string }[];
  readonly holdings: readonly Span[];
  readonly parcels: readonly { id: string }[];
}

const SAME = "=";

export function summary(basis: Basis | null, holding: Holding, naming: Naming): Summary {
  const [parcels, outline] = [holding.parcels.map(({ id }) => id), basis?.outline ?? ""];
  const view = basis?.view ?? null;
  if (!basis || naming === "all") {
    const said = { holdings: holding.holdings, carrying: parcels, outline, summed: null };
    return { said, view, parcels, unnamed: [] };
  }
  const named = new Set([...basis.spare, ...(naming === "afield" ? basis.afield : [])]);
  const active = activeIn(holding.events.map(({ device }) => device));
  if (naming === "spare" && active.size === 1) active.clear();
  const unnamed = holding.holdings.filter(({ device }) => !active.has(device));
  const others = [...parcels.filter((id) => !named.has(id)), ...unnamed.map((one) => one.digest)];
  const said = {
    holdings: holding.holdings.filter(({ device }) => active.has(device)),
    carrying: parcels.filter((id) => named.has(id)),
    outline,
    summed: digest(others.map((id) => ({ id }))),
  };
  return { said, view, parcels, unnamed };
}

/** What to name next, after `news` as it came. Release 0.1.0 can make nothing of any sum. */
export function fuller(naming: Naming, news: News | null): Naming {
  return news?.unsure && naming === "spare" ? "afield" : "all";
}

/** The devices that have written since the latest to write began. The rest are likely gone. */
function activeIn(writers: readonly string[]): Set<string> {
  return new Set(writers.slice(writers.indexOf(writers.at(-1) ?? "")));
}

export function madeWhole(news: News, { said, view, parcels, unnamed }: Summary): News {
  if (news.unsure === undefined) {
    // Release 0.1.0 overlooks a sum. It is known to have only the parcels that were named or sent.
    const known = new Set([...said.carrying, ...news.parcels.map(({ id }) => id)]);
    return parcels.every((id) => known.has(id)) ? news : { ...news, view: null, unsure: true };
  }
  if (news.unsure) return news;
  const patch = (whole: unknown, { at, value }: NonNullable<News["patches"]>[number]) =>
    put(whole, at, filled(value, at.reduce(inside, view)));
  return {
    ...news,
    view: news.patches ? (news.patches.reduce(patch, view) as View) : news.view,
    holdings: [...unnamed, ...news.holdings],
  };
}

function inside(outer: unknown, key: string): unknown {
  return (outer as Record<string, unknown> | null | undefined)?.[key];
}

/** A copy, so that the view that is patched stays as it was. */
function put(outer: unknown, [key, ...deeper]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  const inner = put(inside(outer, key), deeper, value);
  return Array.isArray(outer)
    ? outer.map((item, index) => (index === Number(key) ? inner : item))
    : { ...(outer as object), [key]: inner };
}

/** With each gap filled from what was there before. */
function filled(value: unknown, old: unknown): unknown {
  if (value === null || typeof value !== "object") return value;
  if (gapIn(value) === 0) return old;
  if (!Array.isArray(value)) {
    const fields = Object.entries(value);
    return Object.fromEntries(fields.map(([key, one]) => [key, filled(one, inside(old, key))]));
  }
  return value.flatMap((item, index) => {
    const gap = gapIn(item);
    return gap ? (old as unknown[]).slice(...gap) : [filled(item, inside(old, `${index}`))];
  });
}

function gapIn(value: unknown): 0 | [start: number, end: number] | undefined {
  const gap = inside(value, SAME) as 0 | [number, number] | undefined;
  return gap !== undefined && Object.keys(value as object).length === 1 ? gap : undefined;
}
