// RFC 9285: bytes in the 45 characters that a QR code packs most tightly.

const ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:";

export function toBase45(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += 2) {
    const group = bytes.subarray(at, at + 2);
    const number = group.reduce((sum, byte) => sum * 256 + byte, 0);
    for (let place = 0; place <= group.length; place++) {
      text += ALPHABET[Math.floor(number / 45 ** place) % 45];
    }
  }
  return text;
}

/** Null if no bytes would give this text. */
export function fromBase45(text: string): Uint8Array | null {
  const bytes: number[] = [];
  for (let at = 0; at < text.length; at += 3) {
    const digits = [...text.slice(at, at + 3)].map((letter) => ALPHABET.indexOf(letter));
    const number = digits.reduceRight((sum, digit) => sum * 45 + digit, 0);
    if (digits.length < 2 || digits.includes(-1) || number >= 256 ** (digits.length - 1))
      return null;
    if (digits.length === 3) bytes.push(number >> 8);
    bytes.push(number & 255);
  }
  return Uint8Array.from(bytes);
}
