// Two screens take files: the scanner, and "Open a game file". Each passes on what is the other's.

import { useEffect } from "preact/hooks";
import { leaveFor } from "../../ui/route";

let passed: Blob | null = null;

export function passTo(screen: "/codes/scan" | "/join/file", file: Blob): void {
  passed = file;
  leaveFor(screen);
}

export function usePassedFile(read: (file: Blob) => unknown): void {
  useEffect(() => {
    const file = passed;
    passed = null;
    if (file) read(file);
  }, []);
}
