import "./styles/qr.css";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";

interface QrProps {
  text: string;
  label: string;
  /** A frame of a loop may be missed, so it trades error correction for larger dots. */
  looped?: boolean;
}

/** Always black on white with its full margin, whatever the theme: cameras need both. */
export function Qr({ text, label, looped }: QrProps) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { ecc: looped ? "L" : "M", border: 4 });
    const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: dots.join("") };
  }, [text, looped]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={path} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
