/** Remarks for a GM, each under its label. Blank ones are left out. */
export function Notes({ of }: { of: Record<string, string> }) {
  return (
    <>
      {Object.entries(of).map(
        ([label, text]) =>
          text && (
            <p class="quiet small prose" key={label}>
              <b>{label}:</b> {text}
            </p>
          ),
      )}
    </>
  );
}
