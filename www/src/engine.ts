// The worker's lifetime. It holds nothing of value, so cancelling is ending it, and the next question starts another.
import { type Remote, wrap } from "comlink";
import type { Problem, Session, Summary } from "../../pkg/mazemole.js";
import type { Doc } from "./doc.ts";
import type { Question, Reply, Solver } from "./protocol.ts";

/** Newer work, or the user, has ended the work that was awaited. It is never shown as an error. */
export class Cancelled extends Error {}

export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

export function outOfMemory(): Refusal {
  const message =
    "The work stopped, most likely for lack of memory. Your map is kept: try again, or try a smaller one.";
  return new Refusal({ code: "too-large", message, choices: [{ label: "Try again", options: {} }] });
}

export class Engine {
  onPatches = (_patches: Uint8Array): void => {};
  /** Told what is being done, or undefined when nothing is. */
  onBusy = (_activity: string | undefined): void => {};

  private running: { worker: Worker; solver: Remote<Solver>; opened?: Promise<unknown> } | undefined;
  private readonly waiting = new Set<(reason: Error) => void>();
  private doc: Doc | undefined;

  constructor(private readonly module: WebAssembly.Module) {}

  /** Ends any older work, and reads and solves the document. */
  open(doc: Doc): Promise<Summary> {
    if (this.waiting.size > 0) this.cancel();
    this.doc = doc;
    const running = this.start();
    const opened = this.track<Summary>("Reading and solving", running.solver.open(doc));
    running.opened = opened;
    return opened;
  }

  /** Says that the session already holds this document, after an edit. */
  assume(doc: Doc): void {
    this.doc = doc;
  }

  async ask<Name extends Question>(
    activity: string,
    name: Name,
    ...args: Parameters<Session[Name]>
  ): Promise<ReturnType<Session[Name]>> {
    const doc = this.doc;
    await (this.running?.opened ?? (doc && this.open(doc)));
    if (!this.running || (this.doc?.source !== doc?.source && name !== "adopt")) throw new Cancelled();
    return this.track(activity, this.running.solver.call(name, args));
  }

  cancel(reason: Error = new Cancelled()): void {
    this.running?.worker.terminate();
    this.running = undefined;
    for (const reject of this.waiting) reject(reason);
    this.waiting.clear();
    this.onBusy(undefined);
  }

  private start(): NonNullable<Engine["running"]> {
    if (!this.running) {
      const worker = new Worker(import.meta.url, { type: "module" });
      worker.onerror = () => this.running?.worker === worker && this.cancel(outOfMemory());
      this.running = { worker, solver: wrap<Solver>(worker) };
      void this.running.solver.start(this.module);
    }
    return this.running;
  }

  private track<T>(activity: string, reply: Promise<Reply>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      this.onBusy(activity);
      const settle = ({ value, problem, patches }: Reply) => {
        if (!this.waiting.delete(reject)) return;
        if (this.waiting.size === 0) this.onBusy(undefined);
        if (patches) this.onPatches(patches);
        if (problem) reject(new Refusal(problem));
        else resolve(value as T);
      };
      reply.then(settle).catch(() => this.cancel(outOfMemory()));
    });
  }
}

/** Wraps work that is asked for faster than it ends: one run at a time, and one more for whatever came meanwhile. */
export function latestOnly(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let isWanted = false;
  const drain = async () => {
    while (isWanted) {
      isWanted = false;
      await work().catch((error: unknown) => {
        if (!isWanted) throw error;
      });
    }
  };
  return () => {
    isWanted = true;
    running ??= drain().finally(() => {
      running = undefined;
    });
    return running;
  };
}
