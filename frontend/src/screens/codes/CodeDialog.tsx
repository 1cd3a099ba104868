import { useState } from "preact/hooks";
import type { Plain } from "../../link/codes/packing";
import { Dialog } from "../../ui/Dialog";
import { ShowPlain } from "./ShowCode";

interface Shown {
  title: string;
  body: Plain;
  /** What scanning it will do. */
  words: string;
}

export function CodeDialog({ title, body, words, onClose }: Shown & { onClose: () => void }) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{words}</p>
      <ShowPlain body={body} label={title} />
    </Dialog>
  );
}

export function CodeButton(props: Shown & { label: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {props.label}
      </button>
      {open && <CodeDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
