// What the page and its worker say to each other.
import type { Problem, Session } from "../../pkg/mazemole.js";
import type { Doc } from "./doc.ts";

export type Question = Exclude<keyof Session, symbol | "free" | "takePatches" | `open${string}`>;

export interface Reply {
  value?: unknown;
  problem?: Problem;
  patches?: Uint8Array | undefined;
}

export interface Solver {
  start(module: WebAssembly.Module): void;
  open(doc: Doc): Promise<Reply>;
  call(name: Question, args: unknown[]): Promise<Reply>;
}
