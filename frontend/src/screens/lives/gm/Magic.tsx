// Building a magic draw's bag. The draw itself is the player's, on a screen of its own.

import { signal } from "@preact/signals";
import { Refusal } from "../../../device/refusal";
import { type Cast, type CastPlan, KA_VISION, type Retry } from "../../../records/lives";
import { Action, Form, Problem } from "../../../ui/action";
import { Check, Choice, optionsOf, Stepper } from "../../../ui/choices";
import { fieldsOf, useDraft } from "../../../ui/draft";
import { NumberField, TextField, TimeField } from "../../../ui/fields";
import { Empty, Facts, Fold, Warnings } from "../../../ui/Page";
import { Age, Clock, clockTime } from "../../../ui/Time";
import { percent, signed } from "../../../ui/words";
import { usePreview } from "../../desk/command";
import { useHandOver } from "../../desk/Lock";
import { type About, run } from "./commands";
import type { MagicLock } from "./MagicDraw";

type Draft = Required<Pick<Cast, "spell" | "stones" | "adjustment" | "at">>;

/** By character, so that a GM with a queue can switch between half-built bags. */
const drafts = signal<Record<string, Draft | undefined>>({});

export function forgetDraft(character: string): void {
  drafts.value = { ...drafts.value, [character]: undefined };
}

export function Magic({ member, play }: About) {
  const { id: character, sheet } = member;
  const { difficulties } = play.settings;
  const [easiest = 0, usual = easiest] = difficulties;
  const draft = drafts.value[character] ?? { spell: "", stones: usual, adjustment: 0, at: null };
  const onChange = (next: Draft) => {
    drafts.value = { ...drafts.value, [character]: next };
  };
  const field = fieldsOf({ value: draft, onChange });
  const spells = sheet.lives.flatMap((life) => life.spells);
  const choose = (spell: string) => {
    const set = spells.find(({ name }) => name === spell)?.stones;
    onChange({ ...draft, spell, stones: set ?? (spell === KA_VISION ? easiest : draft.stones) });
  };

  const command: Cast = { type: "cast", character, ...draft };
  const { value: plan, problem } = usePreview<CastPlan>(draft.spell ? command : null);
  const { handOver, asking } = useHandOver();
  const lock = (what: Cast | Retry): MagicLock => ({
    command: what,
    name: sheet.name,
    colour: sheet.colour,
  });
  const begin = () => {
    if (!draft.spell) throw new Refusal("Choose a spell first.");
    if (problem) throw new Refusal(problem);
    return handOver(lock(command));
  };
  const enter = (entered: Cast["entered"]) =>
    run({ ...command, entered }).then(() => forgetDraft(character));

  return (
    <>
      <LastDraw member={member} retry={() => handOver(lock({ type: "retry", character }))} />
      <Form
        submit={plan?.warnings.length ? "Hand over anyway" : "Hand over to draw"}
        does={begin}
        hint={plan && `${plan.bag.own} own stones against ${plan.bag.neutral} neutral`}
        thumb
      >
        <Choice
          label="Spell"
          options={optionsOf([...spells.map(({ name }) => name), KA_VISION])}
          value={draft.spell}
          onChange={choose}
        />
        <Choice
          label="Difficulty, in neutral stones"
          options={optionsOf(difficulties)}
          {...field("stones")}
        />
        <div class="columns">
          <NumberField label="Or any number" {...field("stones")} />
          <Stepper label="Adjustment" least={-100} {...field("adjustment")} />
        </div>
        <Problem>{problem}</Problem>
        {plan ? (
          <Itemised plan={plan} />
        ) : (
          !draft.spell && <Empty>Choose a spell to see the bag.</Empty>
        )}
        <Warnings of={plan?.warnings ?? []} />
        <Fold title="Backdate, another spell, real stones">
          <TimeField
            label="Backdate to"
            hint="The wait then runs from that time."
            {...field("at")}
          />
          {member.calls.map(({ id, at }) => (
            <button type="button" key={id} onClick={() => field("at").onChange(at)}>
              Use {clockTime(at)}, when a GM was needed
            </button>
          ))}
          <TextField label="Another spell" {...field("spell")} />
          {plan && <RealStones enter={enter} />}
        </Fold>
        <Override member={member} />
      </Form>
      {asking}
    </>
  );
}

function Itemised({ plan: { bag, wait_until } }: { plan: CastPlan }) {
  return (
    <section class="card sum" aria-label="The bag">
      <Facts
        of={[
          ["Own stones", bag.own],
          ...bag.handfuls.map(
            ({ reason, stones }) => [reason, `${signed(stones)} neutral`] as const,
          ),
          ["Chance", `${bag.own} in ${bag.own + bag.neutral} (${percent(bag.chance)})`],
        ]}
      />
      <p class="quiet small">
        {wait_until === null ? (
          "It costs no wait."
        ) : (
          <>
            Win or lose, the next magic is at <Clock at={wait_until} />.
          </>
        )}
      </p>
    </section>
  );
}

function RealStones({ enter }: { enter: (stone: Cast["entered"]) => unknown }) {
  return (
    <div class="columns">
      <Action does={() => enter("own")}>Own stone came out</Action>
      <Action does={() => enter("neutral")}>Neutral stone came out</Action>
    </div>
  );
}

function LastDraw({ member, retry }: Pick<About, "member"> & { retry: () => unknown }) {
  const { last_draw: last, can_retry } = member.magic;
  const again: Retry = { type: "retry", character: member.id };
  const { value: plan } = usePreview<CastPlan>(can_retry ? again : null);
  if (!last) return null;
  const { spell, success, attempt } = last.fact;
  const summary = (
    <p class="quiet">
      {spell} {success ? "worked" : `failed on try ${attempt}`}, <Age of={last.time} />.
    </p>
  );
  if (!can_retry) return summary;
  return (
    <div class="card">
      {summary}
      <Fold title="Try it again">
        <Warnings
          of={plan?.risks_burnout ? [`Another failure burns ${member.sheet.name} out.`] : []}
        />
        <Action does={retry}>Hand over for try {attempt + 1}</Action>
        <RealStones enter={(entered) => run({ ...again, entered })} />
      </Fold>
    </div>
  );
}

function Override({ member: { id, magic } }: Pick<About, "member">) {
  const [draft, field] = useDraft({
    wait_until: null as number | null,
    burnt_out: magic.burnt_out,
    reason: "",
  });
  return (
    <Fold title="Override the wait or burnout">
      <TimeField
        label="Next magic at"
        hint="Leave it empty for no wait."
        {...field("wait_until")}
      />
      <Check label="Burnt out" {...field("burnt_out")} />
      <TextField label="Reason" placeholder="Optional" {...field("reason")} />
      <Action does={() => run({ type: "set_magic", character: id, ...draft })}>Override</Action>
    </Fold>
  );
}
