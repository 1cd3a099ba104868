// An answer leaves out each field of its news that is as the asker would expect.

import type { News, Offer } from "../../records/common";

type Known = Pick<News, "game" | "seat">;
type Said = Partial<Pick<Offer, "holdings" | "outline" | "carrying">>;

export function shortened(news: News, said: Said): Partial<News> {
  const usual: Partial<News> = expected(news, said);
  const differs = ([name, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(usual[name as keyof News]);
  return Object.fromEntries(Object.entries(news).filter(differs));
}

export function lengthened(news: Partial<News>, known: Known, said: Said): News {
  return { ...expected(known, said), ...news };
}

function expected({ game, seat }: Known, { holdings, outline, carrying }: Said): News {
  return {
    ...{ game, seat, holdings: holdings ?? [], outline: outline ?? null, spare: carrying ?? [] },
    ...{ view: null, patches: null, unsure: false, order: 0, introduction: null },
    ...{ events: [], parcels: [], more: null, wanted: [] },
  };
}
