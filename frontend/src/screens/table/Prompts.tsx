import { Refusal } from "../../device/refusal";
import type { Die } from "../../records/table";
import { Form } from "../../ui/action";
import { Dialog } from "../../ui/Dialog";
import { useBound } from "../../ui/draft";
import { BLANK, NumberField, TextField } from "../../ui/fields";
import { counted } from "../../ui/words";
import { DieFace, faceText } from "./Dice";
import { facesIn } from "./faces";
import { type Handful, objection, typing } from "./moves";

const MOST_KEYS = 20;

/** The questions that a move raises on its way. */
export function Prompts() {
  const [typed, objected] = [typing.value, objection.value];
  return (
    <>
      {typed && (
        <Dialog title={typed.handful.title} close="Cancel" onClose={typed.cancel}>
          <RealDice handful={typed.handful} send={typed.send} />
        </Dialog>
      )}
      {objected && (
        <Dialog title="The rules say no" close="Leave it" onClose={() => objected.answer(false)}>
          <p>{objected.reason}</p>
          <p class="quiet small">You are the GM. If you overrule this, the timeline notes it.</p>
          <button type="button" class="danger" onClick={() => objected.answer(true)}>
            Do it anyway
          </button>
        </Dialog>
      )}
    </>
  );
}

function RealDice({ handful, send }: { handful: Handful; send(typed: object): Promise<void> }) {
  const { die, hint, total } = handful;
  const [text, sum] = [useBound(""), useBound(BLANK)];
  const faces = facesIn(text.value, die);
  const submit = () => {
    if (!total || Number.isNaN(sum.value)) return send({ faces });
    if (faces.length) throw new Refusal(`Give the faces or “${total.label}”, not both.`);
    return send({ [total.field]: sum.value });
  };
  const press = (face: number) => text.onChange(`${text.value} ${face}`.trim());
  return (
    <Form submit="Use these dice" does={submit}>
      {hint && <p class="quiet small">{hint}</p>}
      <div class="keypad" data-many={die.highest > 6}>
        {keysOf(die).map((face) => (
          <button
            type="button"
            key={face}
            aria-label={faceText(face, die)}
            onClick={() => press(face)}
          >
            <DieFace die={die} face={face} />
          </button>
        ))}
      </div>
      <div class="row faces-typed">
        <TextField
          label="Faces"
          hint={`${counted(faces.length, "die", "dice")} so far`}
          {...text}
        />
        <button type="button" onClick={() => text.onChange(text.value.replace(/\s*\S+\s*$/, ""))}>
          Take back
        </button>
      </div>
      {total && <NumberField label={total.label} hint="In place of the faces" {...sum} />}
    </Form>
  );
}

function keysOf({ lowest, highest }: Die): number[] {
  const length = highest - lowest + 1;
  return length > MOST_KEYS ? [] : Array.from({ length }, (_, place) => lowest + place);
}
