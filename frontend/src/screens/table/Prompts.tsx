import { Refusal } from "../../device/refusal";
import type { Die } from "../../records/table";
import { Form } from "../../ui/action";
import { Dialog } from "../../ui/Dialog";
import { useDraft } from "../../ui/draft";
import { BLANK, NumberField, TextField } from "../../ui/fields";
import { counted } from "../../ui/words";
import { DieFace, faceText } from "./Dice";
import { facesIn } from "./faces";
import { type Handful, typing } from "./moves";

const MOST_KEYS = 20;

/** Asks for the real dice that a move needs. */
export function Prompts() {
  const typed = typing.value;
  if (!typed) return null;
  return (
    <Dialog title={typed.handful.title} close="Cancel" onClose={typed.cancel}>
      <RealDice handful={typed.handful} send={typed.send} />
    </Dialog>
  );
}

function RealDice({ handful, send }: { handful: Handful; send(typed: object): Promise<void> }) {
  const { die, hint, total } = handful;
  const { draft, field } = useDraft(`dice ${handful.title}`, { text: "", sum: BLANK });
  const faces = facesIn(draft.text, die);
  const submit = () => {
    if (!total || Number.isNaN(draft.sum)) return send({ faces });
    if (faces.length) throw new Refusal(`Give the faces or “${total.label}”, not both.`);
    return send({ [total.field]: draft.sum });
  };
  const press = (face: number) => field("text").onChange(`${draft.text} ${face}`.trim());
  return (
    <Form submit="Use these dice" does={submit}>
      {hint && <p class="quiet small">{hint}</p>}
      <div class="keypad" data-repeats data-many={die.highest > 6}>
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
      <div class="row faces-typed" data-repeats>
        <TextField
          label="Faces"
          hint={`${counted(faces.length, "die", "dice")} so far`}
          {...field("text")}
        />
        <button
          type="button"
          onClick={() => field("text").onChange(draft.text.replace(/\s*\S+\s*$/, ""))}
        >
          Take back
        </button>
      </div>
      {total && <NumberField label={total.label} hint="In place of the faces" {...field("sum")} />}
    </Form>
  );
}

function keysOf({ lowest, highest }: Die): number[] {
  const length = highest - lowest + 1;
  return length > MOST_KEYS ? [] : Array.from({ length }, (_, place) => lowest + place);
}
