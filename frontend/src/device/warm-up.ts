// Imported first, so that the database opens while the rest of the script is being run.

import { reading } from "./database";

// A failure is met again, and reported, by the first real read.
reading(async () => {}).catch(() => {});
