import "./joining.css";
import { Copy } from "../../ui/Copy";

export function KeyToCopy({ link, children }: { link: string; children: string }) {
  return (
    <>
      <p class="key">{children}</p>
      <Copy text={link}>Copy the link</Copy>
    </>
  );
}
