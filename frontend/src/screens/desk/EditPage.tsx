import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Form } from "../../ui/action";
import { Page, Warnings } from "../../ui/Page";
import { leaveFor } from "../../ui/route";
import type { Editing } from "./editing";

interface EditPageProps<R> {
  title: string;
  back: string;
  edit: Editing<R>;
  /** It may resolve to the path to go on to. Otherwise that is `back`, or with null, nowhere. */
  save: () => Promise<unknown>;
  submit?: string;
  /** What saving would overrule. */
  warnings?: readonly string[] | undefined;
  children: ComponentChildren;
}

/** A screen that is one form, and can be left and taken up again. */
export function EditPage<R>(props: EditPageProps<R>) {
  const { title, back, edit, submit = "Save", warnings = [], children } = props;
  const [resumed, setResumed] = useState(Object.keys(edit.changes).length > 0);
  const save = async () => {
    const onward = await props.save();
    if (onward === null) return;
    edit.forget();
    leaveFor(typeof onward === "string" ? onward : back);
  };
  const discard = () => {
    edit.forget();
    setResumed(false);
  };
  return (
    <Page title={title} back={back}>
      {resumed && (
        <p class="notice row spread">
          <span>You left this unsaved.</span>
          <button type="button" onClick={discard}>
            Discard it
          </button>
        </p>
      )}
      <Form
        submit={warnings.length ? `${submit} anyway` : submit}
        does={save}
        hint={inBrief(warnings)}
        thumb
      >
        {children}
        <Warnings of={warnings} />
      </Form>
    </Page>
  );
}

/** For under a button that says "anyway", since the warnings themselves may be out of sight. */
export function inBrief([first, ...more]: readonly string[]): string | undefined {
  return more.length ? `${first} And ${more.length} more.` : first;
}
