import type { PlaceRow } from "../../../records/lives";
import { TextArea, TextField } from "../../../ui/fields";
import { Empty, LinkLine } from "../../../ui/Page";
import { AddLink } from "../../desk/Index";
import type { Running } from "../gm/commands";
import { PieceForm } from "./PieceForm";

export function PlaceList({ play }: Running) {
  const { places } = play.mystery;
  return (
    <>
      <AddLink to="/mystery/places/new">Add a place</AddLink>
      {places.length ? (
        <ul class="list" aria-label="Places">
          {places.map(({ id, place }) => (
            <LinkLine key={id} to={`/mystery/places/${id}`} hint={place.notes}>
              {place.name}
            </LinkLine>
          ))}
        </ul>
      ) : (
        <Empty>Walk the park, and add each place that could hold a clue. It needs no signal.</Empty>
      )}
    </>
  );
}

export function PlaceForm({ row }: { row: PlaceRow | undefined }) {
  const record = row?.place ?? { name: "", notes: "" };
  return (
    <PieceForm noun="place" back="/mystery/places" row={row} record={record}>
      {(field) => (
        <>
          <TextField label="Name" {...field("name")} />
          <TextArea label="Notes" hint="How to find it, and what is there." {...field("notes")} />
        </>
      )}
    </PieceForm>
  );
}
