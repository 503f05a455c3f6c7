// The worker's lifetime. It holds nothing of value, so cancelling is ending it, and the next question starts another.
import { type Remote, wrap } from "comlink";
import type { Presenter, Problem, Summary } from "../../pkg/mazemole.js";
import { describeCrash, stopped } from "./faults.ts";
import { toast } from "./notices.ts";
import type { Photo, Question, Reply, Scene, Solver } from "./protocol.ts";
import type { Puzzle } from "./state/doc.ts";
import { activity, decoded } from "./state/store.ts";

/** The awaited work was ended, by newer work or by the person. It is never shown as an error. */
export class Cancelled extends Error {}

export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

export const problemOf = (error: unknown): Problem => (error instanceof Refusal ? error.problem : describeCrash(error));

/** Work on an older map gets this long to end by itself, which is quicker than starting another worker. */
const GRACE_MS = 60;

class Engine {
  module: WebAssembly.Module | undefined;
  onPatches = (_patches: Uint8Array): void => {};

  private running: { worker: Worker; solver: Remote<Solver> } | undefined;
  /** The puzzle that the worker holds, or will once `opened` settles. */
  private puzzle: Puzzle | undefined;
  private opened: Promise<Summary> | undefined;
  /** Goes up with each `open`, so that replies about an older map are dropped. */
  private generation = 0;
  private readonly waiting = new Map<Promise<Reply>, (reason: Error) => void>();

  /** Ends any older work, and reads and solves the puzzle. */
  open(puzzle: Puzzle): Promise<Summary> {
    this.puzzle = puzzle;
    this.generation++;
    this.opened = this.read(puzzle);
    return this.opened;
  }

  /** Sends the edits that the worker has not had yet. */
  async edit(puzzle: Puzzle): Promise<Summary> {
    const solver = await this.holding();
    const edits = puzzle.edits.slice(this.puzzle?.edits.length);
    this.puzzle = puzzle;
    const summary = await this.track<Summary>("Solving", solver.edit(edits));
    if (summary.revision !== puzzle.edits.length) throw new Error("The worker has missed an edit");
    return summary;
  }

  async scene(): Promise<Scene> {
    return this.track("Drawing", (await this.holding()).scene());
  }

  async ask<Name extends Question>(
    doing: string,
    name: Name,
    ...args: Parameters<Presenter[Name]>
  ): Promise<ReturnType<Presenter[Name]>> {
    return this.track(doing, (await this.holding()).call(name, args));
  }

  /** Takes away what a tool has drawn. */
  clear(): void {
    attempt(
      () => this.ask("Clearing", "clear"),
      () => {},
    );
  }

  cancel(reason: Error = new Cancelled()): void {
    this.running?.worker.terminate();
    this.running = undefined;
    this.opened = undefined;
    for (const reject of this.waiting.values()) reject(reason);
    this.waiting.clear();
    activity.value = undefined;
  }

  private async read(puzzle: Puzzle): Promise<Summary> {
    const { generation } = this;
    if (this.waiting.size > 0) {
      const grace = new Promise((resolve) => setTimeout(resolve, GRACE_MS));
      await Promise.race([Promise.allSettled(this.waiting.keys()), grace]);
      if (generation !== this.generation) throw new Cancelled();
      // `opened` is this very call's promise, which must outlast the cancelling.
      const { opened } = this;
      if (this.waiting.size > 0) this.cancel();
      this.opened = opened;
    }
    const solver = this.start();
    const { source } = puzzle;
    if (source.type === "file") {
      const photo = await this.track<Photo | undefined>("Opening the file", solver.decode(source.blob));
      if (photo && decoded.peek()?.source !== source) decoded.value = { source, photo };
    }
    return this.track("Reading and solving", solver.open(puzzle));
  }

  /** The worker, once it holds the puzzle. One that was ended is started again. */
  private async holding(): Promise<Remote<Solver>> {
    const { generation } = this;
    if (this.puzzle) this.opened ??= this.read(this.puzzle);
    await this.opened;
    if (!this.running || generation !== this.generation) throw new Cancelled();
    return this.running.solver;
  }

  private start(): Remote<Solver> {
    if (!this.running) {
      const worker = new Worker(import.meta.url, { type: "module" });
      const problem = stopped("The solver could not be started. Your map is kept: try again, or reload the page.");
      worker.onerror = () => this.running?.worker === worker && this.cancel(new Refusal(problem));
      this.running = { worker, solver: wrap<Solver>(worker) };
      if (this.module) void this.running.solver.start(this.module);
    }
    return this.running.solver;
  }

  private track<T>(doing: string, reply: Promise<Reply>): Promise<T> {
    const { generation } = this;
    return new Promise((resolve, reject) => {
      this.waiting.set(reply, reject);
      activity.value = doing;
      const settle = ({ value, problem, isSpoilt, patches }: Reply) => {
        if (problem && isSpoilt) return this.cancel(new Refusal(problem));
        if (!this.waiting.delete(reply)) return;
        if (this.waiting.size === 0) activity.value = undefined;
        if (generation !== this.generation) return reject(new Cancelled());
        if (patches) this.onPatches(patches);
        if (problem) reject(new Refusal(problem));
        else resolve(value as T);
      };
      reply.then(settle).catch((error: unknown) => {
        const refusal = new Refusal(describeCrash(error));
        reject(refusal);
        this.cancel(refusal);
      });
    });
  }
}

export const engine = new Engine();

/** Runs work that may be cancelled or refused. A refusal is told to the person. */
export function attempt(work: () => unknown, tell: (message: string) => void = toast): void {
  (async () => work())().catch((error: unknown) => {
    if (error instanceof Refusal) tell(error.message);
    else if (!(error instanceof Cancelled)) reportError(error);
  });
}

/** Wraps work that is asked for faster than it ends: one run at a time, and one more for whatever came meanwhile. */
export function latestOnly(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let isWanted = false;
  const drain = async () => {
    try {
      // The work begins outside the effect that asked for it, so that effect does not follow what the work reads.
      await Promise.resolve();
      while (isWanted) {
        isWanted = false;
        await work().catch((error: unknown) => {
          if (!isWanted) throw error;
        });
      }
    } finally {
      running = undefined;
    }
  };
  return () => {
    isWanted = true;
    running ??= drain();
    return running;
  };
}
