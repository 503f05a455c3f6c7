// The one flow of the page: a document is opened, solved in the worker, and shown. Panels listen and redraw.
import type { Options, Problem, Solved, Summary } from "../../pkg/mazemole.js";
import type { Board } from "./board.ts";
import { type Doc, withOptions } from "./doc.ts";
import { Cancelled, type Engine, outOfMemory, Refusal } from "./engine.ts";
import { keep, showAddress } from "./keeping.ts";
import { toast } from "./notices.ts";

/** How a document came about, which decides what becomes of history, undo and the view. */
export type Cause = "opened" | "typed" | "changed" | "undone" | "recalled";

interface Events {
  /** A document is being opened, so the answer on show is no longer current. */
  opening: Cause;
  /** `summary` is new. */
  answered: undefined;
  /** The map is on the board, and tools may draw on it. */
  shown: Cause | "drawn";
  /** One tool takes the board from the others. */
  claimed: string;
}

/** The address bar follows the map while its link is quick to make and to show. */
const LINKED_CELLS = 300_000;
const LONGEST_ADDRESS = 20_000;

export class App {
  doc: Doc = { source: { type: "text", text: "" }, options: {} };
  summary: Summary = {};
  /** Whether the board holds the present document's map. */
  isShown = false;
  readonly past: Doc[] = [];
  readonly future: Doc[] = [];

  private readonly events = new EventTarget();
  private lastCause: Cause = "recalled";

  constructor(
    readonly engine: Engine,
    readonly board: Board,
  ) {
    engine.onPatches = (patches) => board.patch(patches);
  }

  get solved(): Solved | undefined {
    return this.summary.solved;
  }

  on<Name extends keyof Events>(name: Name, listener: (detail: Events[Name]) => unknown): void {
    this.events.addEventListener(name, (event) => this.attempt(() => listener((event as CustomEvent).detail)));
  }

  emit<Name extends keyof Events>(name: Name, detail: Events[Name]): void {
    this.events.dispatchEvent(new CustomEvent(name, { detail }));
  }

  /** Runs work that may be cancelled or refused. A refusal is told to the user. */
  attempt(work: () => unknown, tell: (message: string) => void = toast): void {
    (async () => work())().catch((error: unknown) => {
      if (error instanceof Refusal) tell(error.message);
      else if (!(error instanceof Cancelled)) reportError(error);
    });
  }

  open(doc: Doc, cause: Cause): void {
    this.remember(doc, cause);
    [this.summary, this.isShown] = [{}, false];
    this.emit("opening", cause);
    this.attempt(() => this.load(doc, cause));
  }

  change(options: Options): void {
    this.open(withOptions(this.doc, options), "changed");
  }

  /** Takes the document for a drawing that the board and the worker already hold. */
  settle(doc: Doc): void {
    this.remember(doc, "changed");
    this.engine.assume(doc);
    this.attempt(() => this.updateAddress());
  }

  answer(summary: Summary): void {
    this.summary = summary;
    this.emit("answered", undefined);
  }

  /** Notes a change that needs no new answer and no undo. */
  annotate(change: Partial<Doc>): void {
    this.doc = { ...this.doc, ...change };
    void keep(this.doc, false, location.href);
  }

  travel(from: Doc[], to: Doc[]): void {
    const doc = from.pop();
    if (!doc) return;
    to.push(this.doc);
    this.open(doc, "undone");
  }

  fail(problem: Problem): void {
    this.answer({ problem });
    this.board.show(undefined, false);
    this.emit("shown", "changed");
  }

  private remember(doc: Doc, cause: Cause): void {
    const isStillTyping = cause === "typed" && this.lastCause === "typed";
    if (cause !== "undone" && cause !== "recalled" && !isStillTyping) {
      this.past.push(this.doc);
      this.past.splice(0, this.past.length - 200);
      this.future.length = 0;
    }
    if (cause !== "recalled") {
      // Changing a link or an example makes it the user's own, and Back returns to the original.
      const isFirstChange = this.lastCause === "recalled" && cause !== "undone";
      void keep(doc, cause === "opened" || (cause === "typed" && !isStillTyping) || isFirstChange).then((isKept) => {
        if (!isKept) toast("The browser has no room to keep this map over a reload. Export it to be safe.");
      });
    }
    this.doc = doc;
    this.lastCause = cause;
  }

  private async load(doc: Doc, cause: Cause): Promise<void> {
    try {
      this.answer(await this.engine.open(doc));
      this.board.show(await this.engine.ask("Drawing", "scene"), cause === "opened" || cause === "recalled");
    } catch (error) {
      if (error instanceof Cancelled) return;
      return this.fail((error instanceof Refusal ? error : outOfMemory()).problem);
    }
    this.isShown = true;
    this.emit("shown", cause);
    if (cause !== "recalled") await this.updateAddress();
  }

  private async updateAddress(): Promise<void> {
    const [doc, answer] = [this.doc, this.solved?.answer];
    if (!answer || (answer.rows * answer.cols > LINKED_CELLS && doc.source.type !== "recipe")) return;
    const fragment = await this.engine.ask("Making the link", "link", undefined);
    if (this.doc.source === doc.source && fragment.length <= LONGEST_ADDRESS) showAddress(fragment);
  }
}
