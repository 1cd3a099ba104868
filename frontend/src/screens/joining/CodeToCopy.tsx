import "./joining.css";
import { Copy } from "../../ui/Copy";

export function CodeToCopy({ code, link }: { code: string; link: string }) {
  return (
    <>
      <p class="code">{code}</p>
      <Copy text={link}>Copy the link</Copy>
    </>
  );
}
