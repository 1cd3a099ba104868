import type { BeatRow, GmView } from "../../../records/lives";
import { useDraft } from "../../../ui/draft";
import { ListField, NumberField, TextArea, TextField } from "../../../ui/fields";
import { Card, LinkLine } from "../../../ui/Page";
import { counted } from "../../../ui/words";
import { EditPage } from "../../desk/EditPage";
import { AddLink } from "../../desk/Index";
import { type Running, run } from "../gm/commands";
import { Notes } from "./Notes";
import { clueNames } from "./names";
import { ClueChoices, PieceForm } from "./PieceForm";

export function PlotPart({ play }: Running) {
  const { plot, beats } = play.mystery;
  return (
    <div class="columns broad topped">
      <div class="stack">
        <a class="button" href="#/mystery/plot/edit">
          Edit the plot
        </a>
        <Card title="What is going on">
          <p class="prose">{plot.truth || "Not written yet."}</p>
        </Card>
        <Card title="The solution">
          <p class="prose">{plot.solution || "Not written yet."}</p>
          <Notes
            of={{
              "It needs": clueNames(play, plot.needs),
              "The ending calls for": plot.calls_for.join(", "),
              "Time allowed": plot.minutes > 0 ? counted(plot.minutes, "minute") : "",
            }}
          />
        </Card>
      </div>
      <div class="stack">
        <AddLink to="/mystery/plot/new">Add a beat</AddLink>
        <p class="quiet small">
          A beat is something that you make happen, so many minutes after the start.
        </p>
        {beats.length > 0 && (
          <ul class="list" aria-label="Beats">
            {beats.map(({ id, beat }) => (
              <LinkLine key={id} to={`/mystery/plot/${id}`} hint={`Minute ${beat.minute}`}>
                {beat.name}
              </LinkLine>
            ))}
          </ul>
        )}
        <ul class="list">
          <LinkLine to="/game/day" hint="What every player may read">
            Briefing, meetings and safety
          </LinkLine>
        </ul>
      </div>
    </div>
  );
}

export function PlotForm({ play }: { play: GmView }) {
  const edit = useDraft("plot", play.mystery.plot);
  const { field, changes } = edit;
  const save = () => run({ type: "write_plot", changes });
  return (
    <EditPage title="The plot" back="/mystery/plot" edit={edit} save={save}>
      <TextArea label="What is going on" hint="For GMs only." {...field("truth")} />
      <TextArea label="The solution" {...field("solution")} />
      <ClueChoices label="Clues that it needs" play={play} {...field("needs")} />
      <ListField
        label="The ending calls for"
        hint="Skills, spells or disciplines that someone must have, such as Summoning."
        {...field("calls_for")}
      />
      <NumberField
        label="Minutes to solve it"
        hint="Starting the hunt sets the end from this. 0 leaves the end alone."
        {...field("minutes")}
      />
    </EditPage>
  );
}

export function BeatForm({ row }: { row: BeatRow | undefined }) {
  const record = row?.beat ?? { name: "", minute: 30, text: "" };
  return (
    <PieceForm noun="beat" back="/mystery/plot" row={row} record={record}>
      {(field) => (
        <>
          <TextField label="Name" {...field("name")} />
          <NumberField label="Minutes after the start" {...field("minute")} />
          <TextArea label="What happens" {...field("text")} />
        </>
      )}
    </PieceForm>
  );
}
