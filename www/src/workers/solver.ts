// Holds the open puzzle, and does all the work that could take long.
import { expose, transfer } from "comlink";
import { initSync, Presenter } from "../../../pkg/mazemole.js";
import { describeCrash, isProblem } from "../faults.ts";
import type { Reply, Solver } from "../protocol.ts";
import type { Puzzle } from "../state/doc.ts";
import { readText } from "../text-file.ts";
import { decodePicture, type Pixels } from "./pixels.ts";

let presenter: Presenter | undefined;
let pixels: Pixels | undefined;

function opened(): Presenter {
  if (!presenter) throw new Error("No map is open");
  return presenter;
}

async function present({ source, options, edits }: Puzzle): Promise<Presenter> {
  if (source.type === "text") return Presenter.ofInput(source.text, options, edits);
  if (source.type !== "file") return Presenter.ofMade(source, options, edits);
  return Presenter.ofInput(pixels ?? (await readText(source.blob)), options, edits);
}

function close(): void {
  presenter?.free();
  presenter = undefined;
}

/** An error with a code is the input's fault. Any other means that the worker is spoilt. */
async function reply(work: () => Reply | Promise<Reply>): Promise<Reply> {
  try {
    return await work();
  } catch (error) {
    if (!isProblem(error)) return { problem: describeCrash(error), isSpoilt: true };
    return { problem: { ...error, message: error.message }, patches: presenter?.takePatches() };
  }
}

const buffers = (...parts: unknown[]) => parts.flatMap((part) => (part instanceof Uint8Array ? [part.buffer] : []));

function withPatches(value: unknown): Reply {
  const patches = opened().takePatches();
  return transfer({ value, patches }, buffers(value, patches));
}

expose({
  start: (module) => void initSync({ module }),
  decode: (file) =>
    reply(async () => {
      close();
      Presenter.checkBytes(file.size);
      const decoded = await decodePicture(file);
      pixels = decoded?.pixels;
      return transfer({ value: decoded?.photo }, decoded ? [decoded.photo.bitmap] : []);
    }),
  open: (puzzle) =>
    reply(async () => {
      close();
      presenter = await present(puzzle);
      pixels = undefined;
      return { value: presenter.summary() };
    }),
  edit: (edits) =>
    reply(() => {
      opened().apply(edits);
      return withPatches(opened().summary());
    }),
  scene: () =>
    reply(() => {
      const value = { map: opened().scene(), patches: opened().takePatches() };
      return transfer({ value }, buffers(value.map, value.patches));
    }),
  call: (name, args) => reply(() => withPatches(Reflect.apply(opened()[name], presenter, args))),
} satisfies Solver);
