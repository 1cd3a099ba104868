/** Points out of a maximum, as a bar and in figures. */
export function Meter({ label, value, most }: { label: string; value: number; most: number }) {
  const share = most > 0 ? Math.min(Math.max(value / most, 0), 1) : 0;
  return (
    <span class="meter" data-low={share <= 1 / 3}>
      <span>{label}</span>{" "}
      <b>
        {value} of {most}
      </b>
      <i style={{ "--share": share }} />
    </span>
  );
}
