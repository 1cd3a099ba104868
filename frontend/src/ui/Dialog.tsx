import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Action } from "./action";
import { CoverButton } from "./CoverButton";
import { covered } from "./display";
import { focusOn } from "./focus";
import { useBackToClose } from "./route";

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
  useLayoutEffect(() => {
    // It steps aside for the cover, which a modal dialog would otherwise leave dead to the touch.
    if (covered.value) return dialog.current?.close();
    dialog.current?.showModal();
    if (!document.activeElement?.matches("[autofocus]"))
      focusOn(dialog.current?.querySelector("h2"));
  }, [covered.value]);
  useBackToClose(() => dialog.current?.close());
  return (
    <dialog ref={dialog} aria-label={title} onClose={() => covered.peek() || onClose()}>
      <div class="stack">
        <div class="row">
          <h2 class="grow">{title}</h2>
          <CoverButton />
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
