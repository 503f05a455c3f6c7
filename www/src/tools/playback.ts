// What the timeline plays: the best route, or a search step by step.
import type { Bookmark, Method, Moment, Run } from "../../../pkg/mazemole.js";
import type { App } from "../app.ts";
import { byId, capital, el, grouped } from "../dom.ts";
import { latestOnly } from "../engine.ts";
import { toast } from "../notices.ts";
import type { Player } from "../player.ts";
import type { Pointer } from "../pointer.ts";

export const METHODS: Record<Method, string> = {
  bfs: "Breadth first",
  flood: "Flood fill",
  rescan: "Fill and rescan",
  dfs: "Depth first",
  blocks: "Blocks",
  cheapest: "Cheapest first",
  astar: "A*",
  taxicab: "A*, taxicab",
};

const FAR_REST_MS = 150;
const NEAR_REST_MS = 25;
const END = Number.POSITIVE_INFINITY;
const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

export class Playback {
  private method: Method | undefined;
  private run: Run | undefined;
  /** Where the user had stopped in a search, before something else took the map. */
  private left: Bookmark | undefined;
  private restTimer = 0;
  private readonly select = byId<HTMLSelectElement>("method");
  private readonly showMoment = latestOnly(() => this.fetchMoment());

  constructor(
    private readonly app: App,
    private readonly player: Player,
    pointer: Pointer,
  ) {
    const options = Object.entries(METHODS).map(([value, name]) => el("option", { value }, name));
    this.select.append(
      el("option", { value: "" }, "The best route"),
      el("optgroup", { label: "Watch a search" }, ...options),
    );
    this.select.onchange = () => this.choose((this.select.value || undefined) as Method | undefined);
    app.board.onMoved = () => this.run && app.attempt(this.showMoment);

    app.on("opening", () => this.stop());
    app.on("claimed", (tool) => {
      if (tool === "playback") return;
      if (this.method) app.annotate({ bookmark: undefined });
      this.stop();
      this.method = undefined;
      this.playRoute(END);
    });
    app.on("shown", (cause) => {
      const isNew = cause === "opened" || cause === "recalled";
      const bookmark = app.doc.bookmark ?? app.solved?.bookmark;
      this.stop();
      if (isNew) [this.method, this.left] = [bookmark?.method, undefined];
      if (!this.method || !app.solved) return this.playRoute(cause === "drawn" ? END : undefined);
      // An example plays its search, and a link stops at its step.
      return this.watch(
        this.method,
        isNew ? (app.doc.idea && !bookmark?.step ? undefined : bookmark?.step) : (this.resumed(this.method) ?? END),
      );
    });
    pointer.handlers.push({
      choose: (at) => {
        const cell = this.run && app.board.cellAt(at);
        const step = cell && app.board.stage.reached(cell.row, cell.col);
        if (step !== undefined) player.seek(step);
        return step !== undefined;
      },
    });
  }

  get bookmark(): Bookmark | undefined {
    return this.run && this.method && { method: this.method, step: this.app.board.step };
  }

  choose(method: Method | undefined): void {
    const { app } = this;
    this.stop();
    this.method = method;
    app.annotate({ bookmark: method && { method, step: 0 } });
    if (!app.solved) return;
    app.attempt(async () => {
      if (method) return this.watch(method, this.resumed(method));
      this.playRoute();
      await app.engine.ask("Clearing", "clear");
    });
  }

  private resumed(method: Method): number | undefined {
    return this.left?.method === method ? this.left.step : undefined;
  }

  private stop(): void {
    const { run, method, app, player } = this;
    if (run && method)
      this.left = player.isPlaying || app.board.step >= run.steps - 1 ? undefined : { method, step: app.board.step };
    [this.run, app.board.isSearching] = [undefined, false];
    clearTimeout(this.restTimer);
    this.player.load(undefined);
  }

  private playRoute(position?: number): void {
    const { board } = this.app;
    const steps = this.app.solved?.answer.steps;
    this.stop();
    [board.step, this.select.value] = [0, this.method ?? ""];
    byId("narration").hidden = byId("waiting").hidden = true;
    const show = (progress: number) => {
      board.progress = progress;
    };
    if (steps !== undefined) this.player.load({ last: steps, seconds: clamp(steps / 9, 3, 8), show }, position);
  }

  private async watch(method: Method, position?: number): Promise<void> {
    const { app } = this;
    app.emit("claimed", "playback");
    this.stop();
    this.select.value = method;
    const run = await app.engine.ask("Recording the search", "watch", method).catch((error: Error) => {
      if (error.message && this.method === method) {
        toast(error.message);
        app.emit("claimed", "nobody");
      }
    });
    if (!run || this.method !== method) return;
    [this.run, app.board.isSearching] = [run, true];
    const isFlawed = run.standing === "worse" || run.standing === "missing";
    byId("narration").hidden = byId("waiting").hidden = false;
    const ending = `In the end ${run.verdict.replace(/^./, (first) => first.toLowerCase())}`;
    byId("standing").textContent = ending + (isFlawed ? " The last step shows the best in orange." : "");
    byId("standing").classList.toggle("flawed", isFlawed || run.gaveUp);
    const last = run.steps - 1;
    const show = (position: number) => {
      app.board.step = Math.floor(position);
      app.board.progress = position >= last ? END : undefined;
      app.attempt(this.showMoment);
    };
    const rest = (step: number) => {
      clearTimeout(this.restTimer);
      this.restTimer = setTimeout(() => app.annotate({ bookmark: { method, step } }), 150);
    };
    this.player.load({ last, seconds: clamp(last / 3, 3, 24), show, rest }, position);
  }

  private async fetchMoment(): Promise<void> {
    const { run, app } = this;
    if (!run) return;
    const moment = await app.engine.ask("Finding the step", "moment", app.board.step, app.board.stage.window());
    if (this.run !== run) return;
    writeMoment(run, moment);
    // The wave follows every frame. Its words and details can rest between, which leaves the frames more time.
    await new Promise((resolve) => setTimeout(resolve, app.board.scale < 20 ? FAR_REST_MS : NEAR_REST_MS));
  }
}

function writeMoment(run: Run, { text, frontier, waiting }: Moment): void {
  if (byId("sentence").textContent !== text) byId("sentence").textContent = text;
  byId("waiting-title").textContent = `${capital(run.container)} · ${grouped(waiting)}`;
  const rows = frontier.map(([{ row, col }, cost]) =>
    el("li", {}, el("span", {}, `(${row}, ${col})`), " ", el("span", {}, cost)),
  );
  const more = waiting > rows.length ? [el("li", {}, `${grouped(waiting - rows.length)} more`)] : [];
  byId("frontier").replaceChildren(...rows, ...more);
}
