import { useState } from "preact/hooks";
import { Refusal } from "../device/refusal";
import { Action } from "./action";

export function Copy({
  text,
  look = "",
  children,
}: {
  text: string;
  look?: string;
  children: string;
}) {
  const [copied, setCopied] = useState("");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      throw new Refusal("This browser would not copy it. Pass it on in another way.");
    }
    setCopied(text);
  };
  return (
    <Action look={look} does={copy}>
      {copied === text ? "Copied" : children}
    </Action>
  );
}
