// The page and its worker run this one script, so that the code they share is loaded once.
void ("document" in globalThis ? import("./src/page.ts") : import("./src/workers/solver.ts"));
