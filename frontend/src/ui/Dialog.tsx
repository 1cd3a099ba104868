import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Action } from "./action";
import { covered } from "./display";
import { Icon } from "./Icon";

interface DialogProps {
  title: string;
  onClose: () => void;
  /** The words on the button that closes it. */
  close?: string;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, close = "Close", children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  // It steps aside for the cover, which a modal dialog would otherwise leave dead to the touch.
  useLayoutEffect(() => dialog.current?.[covered.value ? "close" : "showModal"](), [covered.value]);
  const cover = () => {
    covered.value = true;
  };
  return (
    <dialog ref={dialog} aria-label={title} onClose={() => covered.peek() || onClose()}>
      <div class="stack">
        <div class="row">
          <h2 class="grow">{title}</h2>
          <button type="button" class="plain" aria-label="Cover" onClick={cover}>
            <Icon name="moon" />
          </button>
        </div>
        {children}
        <button type="button" onClick={() => dialog.current?.close()}>
          {close}
        </button>
      </div>
    </dialog>
  );
}

interface ConfirmProps {
  label: string;
  question: string;
  yes: string;
  does: () => unknown;
  children: ComponentChildren;
}

/** A button for what cannot be undone. Its children say what will follow. */
export function Confirm({ label, question, yes, does, children }: ConfirmProps) {
  const [asking, setAsking] = useState(false);
  const confirm = async () => {
    await does();
    setAsking(false);
  };
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Dialog title={question} close="Cancel" onClose={() => setAsking(false)}>
          <p>{children}</p>
          <Action look="danger" does={confirm}>
            {yes}
          </Action>
        </Dialog>
      )}
    </>
  );
}
