import {
  type CharacterView,
  type ProjectView,
  SKILLS,
  type Undertaking,
  USUAL_DIFFICULTY,
} from "../../../records/pool";
import { Action, Form } from "../../../ui/action";
import { Choice, optionsOf, Select, Stepper } from "../../../ui/choices";
import { useDraft } from "../../../ui/draft";
import { NumberField, TextField } from "../../../ui/fields";
import { Card, Fold } from "../../../ui/Page";
import { counted, dotted } from "../../../ui/words";
import { Meter } from "../../table/Meter";
import { DIFFICULTY_OPTIONS, TALENT_OPTIONS } from "../options";
import { move, successes } from "../playing";
import { RollButton } from "./RollButton";

const STATUS = { going: "", done: "Finished", out_of_time: "Out of time" };

/** Extended rolls, which last from one evening to the next. */
export function Projects({ who }: { who: CharacterView }) {
  const character = who.id;
  const herbs = useDraft(`herbs ${character}`, {
    doses: 1,
    difficulty: USUAL_DIFFICULTY as number,
  });
  const edit = useDraft<Undertaking>(`project ${character}`, {
    name: "",
    talent: "intellect",
    skill: "",
    difficulty: USUAL_DIFFICULTY,
    interval: "an hour",
    target: 10,
    limit: null,
  });
  const { draft: terms, field } = edit;
  const skills = new Set([...Object.keys(SKILLS), ...who.sheet.skills.map(({ name }) => name)]);
  // Begun anew with each project, so that the folds close once they have served.
  return (
    <Card title="Extended rolls">
      {who.projects.map((one) => (
        <Progress key={one.project.id} character={character} {...one} />
      ))}
      <div key={who.projects.length}>
        <Fold title="Gather herbs">
          <Form
            draft={herbs}
            submit="Start gathering"
            does={() => move({ type: "gather_herbs", character, ...herbs.draft })}
          >
            <Stepper label="Doses" least={1} {...herbs.field("doses")} />
            <Choice
              label="The GM’s difficulty"
              options={DIFFICULTY_OPTIONS}
              {...herbs.field("difficulty")}
            />
          </Form>
        </Fold>
        <Fold title="Start something else">
          <Form
            draft={edit}
            submit="Start it"
            does={() => move({ type: "start_project", character, terms })}
          >
            <TextField label="What it is" placeholder="Build a raft" {...field("name")} />
            <div class="columns">
              <Select label="Talent" options={TALENT_OPTIONS} {...field("talent")} />
              <Select
                label="Skill"
                options={[["", "None"], ...optionsOf([...skills])]}
                {...field("skill")}
              />
              <Select label="Difficulty" options={DIFFICULTY_OPTIONS} {...field("difficulty")} />
              <TextField label="Each roll takes" {...field("interval")} />
              <NumberField label="Successes needed" placeholder="No end" {...field("target")} />
              <NumberField label="Most rolls" placeholder="No limit" {...field("limit")} />
            </div>
          </Form>
        </Fold>
      </div>
    </Card>
  );
}

function Progress({ character, project, status }: ProjectView & { character: string }) {
  const { id, terms, progress, rolls } = project;
  const made = counted(rolls, "roll") + (terms.limit ? ` of ${terms.limit}` : "");
  return (
    <section class="stack tight" aria-label={terms.name}>
      <div class="row">
        <h3 class="grow">{terms.name}</h3>
        <Action look="plain" does={() => move({ type: "end_project", character, project: id })}>
          Put away
        </Action>
      </div>
      {terms.target ? (
        <Meter label={dotted(STATUS[status], made)} value={progress} most={terms.target} />
      ) : (
        <p class="small">{dotted(STATUS[status], made, successes(progress))}</p>
      )}
      {status === "going" && (
        <RollButton
          label={`Spend ${terms.interval}`}
          command={{ type: "work", character, project: id }}
        />
      )}
    </section>
  );
}
