import "./joining.css";
import { useState } from "preact/hooks";
import { Refusal } from "../../device/refusal";
import { Action } from "../../ui/action";

export function CodeToCopy({ code, link }: { code: string; link: string }) {
  const [copied, setCopied] = useState("");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      throw new Refusal("This browser would not copy the link. Select the code and copy that.");
    }
    setCopied(link);
  };
  return (
    <>
      <p class="code">{code}</p>
      <Action does={copy}>{copied === link ? "Copied" : "Copy the link"}</Action>
    </>
  );
}
