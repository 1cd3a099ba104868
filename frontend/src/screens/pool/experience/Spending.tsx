import type { CharacterView, Offer } from "../../../records/pool";
import { Action, Form } from "../../../ui/action";
import { useDraft } from "../../../ui/draft";
import { BLANK, NumberField, TextField } from "../../../ui/fields";
import { Card, Fold } from "../../../ui/Page";
import { Clock } from "../../../ui/Time";
import { dotted, signed } from "../../../ui/words";
import { isGm } from "../../table/moves";
import { move } from "../playing";

const GROUPS = [
  ["Talents", ["talent"]],
  ["Skills", ["skill"]],
  ["Resources", ["resource"]],
  ["Domains and Arts", ["domain", "art"]],
] as const;

export function Spending({ who }: { who: CharacterView }) {
  const edit = useDraft(`learn ${who.id}`, { personal: "" });
  const { draft, field } = edit;
  const learn = () => {
    const step = { character: who.id, trait: "skill", name: draft.personal } as const;
    return move({ type: "ask_to_raise", ...step });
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
          <Form draft={edit} submit={isGm() ? "Learn it" : "Ask the GM"} look="" does={learn}>
            <TextField label="Its name" {...field("personal")} />
          </Form>
        </Fold>
      </div>
    </Card>
  );
}

function Step({ character, offer }: { character: string; offer: Offer }) {
  const { trait, name, title, level, cost, needs_gm, needs_patron, objection } = offer;
  const { draft, field, forget } = useDraft(`patron ${character} ${name} ${level}`, { patron: "" });
  const step = { character, trait, name, patron: draft.patron };
  const raise = async () =>
    (await move({ type: needs_gm ? "ask_to_raise" : "raise", ...step })) && forget();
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
      {needs_patron && <TextField label="Patron Deity" {...field("patron")} />}
    </div>
  );
}

export function Ledger({ who }: { who: CharacterView }) {
  const blank = { amount: BLANK, reason: "" };
  const edit = useDraft(`grant ${who.id}`, blank);
  const { draft: grant, field } = edit;
  const give = () => move({ type: "grant", character: who.id, ...grant });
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
          <Form draft={edit} submit="Enter it" look="" does={give}>
            <NumberField label="Experience" negative {...field("amount")} />
            <TextField label="Reason" {...field("reason")} />
          </Form>
        </Fold>
      )}
    </Card>
  );
}
