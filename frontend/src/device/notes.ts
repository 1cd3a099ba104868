// Private notes. They are no part of the log, so no sync ever carries them.

import { token } from "./chance";
import { gameTime } from "./clock";
import { reading, writing } from "./database";
import type { Note } from "./schema";

export async function notesOf(holder: string): Promise<Note[]> {
  const notes = await reading((database) => database.getAllFromIndex("notes", "holder", holder));
  return notes.sort((a, b) => b.time - a.time);
}

export async function addNote(holder: string, text: string): Promise<void> {
  const note = { holder, id: token(8), time: gameTime(), text };
  await writing((transaction) => transaction.objectStore("notes").put(note));
}

export async function deleteNote(note: Note): Promise<void> {
  await writing((transaction) => transaction.objectStore("notes").delete(note.id));
}
