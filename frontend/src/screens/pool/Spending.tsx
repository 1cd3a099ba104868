import type { CharacterView, Offer } from "../../records/pool";
import { Action, Form } from "../../ui/action";
import { useBound, useDraft } from "../../ui/draft";
import { BLANK, NumberField, TextField } from "../../ui/fields";
import { Card, Fold } from "../../ui/Page";
import { Clock } from "../../ui/Time";
import { dotted, signed } from "../../ui/words";
import { isGm } from "../table/moves";
import { act } from "./playing";

const GROUPS = [
  ["Talents", ["talent"]],
  ["Skills", ["skill"]],
  ["Resources", ["resource"]],
  ["Domains and Arts", ["domain", "art"]],
] as const;

export function Spending({ who }: { who: CharacterView }) {
  const personal = useBound("");
  const learn = async () => {
    const step = { character: who.id, trait: "skill", name: personal.value } as const;
    if (await act({ type: "ask_to_raise", ...step })) personal.onChange("");
  };
  return (
    <Card title="Spend">
      <div>
        {GROUPS.map(([title, traits]) => {
          const offers = who.offers.filter(({ trait }) => traits.some((one) => one === trait));
          return (
            <Fold key={title} title={title}>
              {offers.map((offer) => (
                <Step key={offer.trait + offer.name} character={who.id} offer={offer} />
              ))}
              {!offers.length && <p class="quiet">None is on offer. The GM keeps the lists.</p>}
            </Fold>
          );
        })}
        <Fold title="A new Personal Skill">
          <Form submit={isGm() ? "Learn it" : "Ask the GM"} look="" does={learn}>
            <TextField label="Its name" {...personal} />
          </Form>
        </Fold>
      </div>
    </Card>
  );
}

function Step({ character, offer }: { character: string; offer: Offer }) {
  const { trait, name, title, level, cost, needs_gm, needs_patron, objection } = offer;
  const patron = useBound("");
  const step = { character, trait, name, patron: patron.value };
  const raise = () => act({ type: needs_gm ? "ask_to_raise" : "raise", ...step });
  return (
    <div class="row offer">
      <p class="grow">
        {title} {level - 1} → {level}
        <small class="quiet terms">{objection ?? (needs_gm && "With the GM’s agreement")}</small>
      </p>
      <Action
        look={objection ? "plain" : ""}
        label={`Pay ${cost} for ${title} ${level}`}
        does={raise}
      >
        Pay {cost}
      </Action>
      {needs_patron && <TextField label="Patron Deity" {...patron} />}
    </div>
  );
}

export function Ledger({ who }: { who: CharacterView }) {
  const blank = { amount: BLANK, reason: "" };
  const [grant, field, setGrant] = useDraft(blank);
  const give = () =>
    act({ type: "grant", character: who.id, ...grant }).then(() => setGrant(blank));
  return (
    <Card title="Ledger">
      {!who.ledger.length && <p class="quiet">Awards and spending will be listed here.</p>}
      {who.ledger.map(({ id, time, change: { label, value, parts }, balance }) => (
        <div class="line" key={id}>
          <span class="grow">
            {label}
            <small>
              <Clock at={time} />{" "}
              {dotted(...parts.map((one) => one.label !== label && `${one.label} ${one.amount}`))}
            </small>
          </span>
          <b class="centred">
            {signed(value)}
            <small>{balance} left</small>
          </b>
        </div>
      ))}
      {isGm() && (
        <Fold title="Grant or correct">
          <Form submit="Enter it" look="" does={give}>
            <NumberField label="Experience" negative {...field("amount")} />
            <TextField label="Reason" {...field("reason")} />
          </Form>
        </Fold>
      )}
    </Card>
  );
}
