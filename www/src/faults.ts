// Puts a crash into words. A lack of memory comes from the map's size, and any other crash is a bug.
import { type Problem, panicMessage } from "../../pkg/mazemole.js";

/** Rust aborts without a panic when memory runs out, and JavaScript throws a RangeError. */
function isLackOfMemory(error: unknown): boolean {
  const hasAborted = error instanceof WebAssembly.RuntimeError && /unreachable/i.test(error.message);
  return panicMessage() === undefined && (hasAborted || error instanceof RangeError);
}

/** Whether an error is one that the wasm throws for bad input, as against a crash. */
export const isProblem = (error: unknown): error is Problem => typeof (error as Problem | undefined)?.code === "string";

export function stopped(message: string): Problem {
  return { code: "too-large", message, choices: [{ label: "Try again", options: {} }] };
}

export function describeCrash(error: unknown): Problem {
  if (isLackOfMemory(error))
    return stopped("The browser ran out of memory. Your map is kept: try again, or try a smaller one.");
  const cause = panicMessage() ?? String(error);
  return stopped(`This is a fault in mazemole, and not in your map, which is kept. Please report it: ${cause}`);
}
