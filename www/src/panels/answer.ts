// The answer, or the problem that stands in its way.
import type { Answer, Problem } from "../../../pkg/mazemole.js";
import type { App } from "../app.ts";
import { button, byId, counted, el, grouped } from "../dom.ts";
import { copy } from "../notices.ts";
import type { Pointer } from "../pointer.ts";

/** The headline, then the lesser facts. */
function facts({ kind, solved, steps = 0, dug = 0, oil = 0, cost }: Answer): string[] {
  if (!solved) return ["No route", "The shading is all that the start can reach"];
  const walked = counted(steps, "step");
  if (kind === "mole") return [`${grouped(dug)} dug`, oil ? `${grouped(oil)} oil` : "no oil", walked];
  if (cost === undefined) return [walked];
  return [`${kind === "costs" ? "Cost" : "Length"} ${grouped(cost)}`, walked];
}

function answerLines(answer: Answer): HTMLElement[] {
  const [headline = "", ...rest] = facts(answer);
  const size = answer.solved ? [`${grouped(answer.rows)} × ${grouped(answer.cols)} cells`] : [];
  return [
    el("p", { className: "headline" }, `${headline} `),
    el("p", { className: "facts" }, `${[...rest, ...size].join(" · ")} `),
    el("p", { className: "moves" }, answer.moves ?? ""),
  ];
}

function problemLines(app: App, { message, line, column, missing, choices }: Problem): HTMLElement[] {
  const place = line ? [el("strong", {}, `Line ${line}, column ${column}. `)] : [];
  const ask = missing ? [el("strong", {}, ` Click or tap the ${missing} on the map.`)] : [];
  const isChosen = Object.values(app.doc.options).some((value) => value !== undefined);
  const forget = () => app.open({ ...app.doc, options: {} }, "changed");
  return [
    el("p", {}, ...place, message, ...ask),
    ...choices.map(({ label, options }) => button(label, () => app.change(options))),
    ...(isChosen && !missing ? [button("Forget my choices", forget, "plain")] : []),
  ];
}

export function setUpAnswer(app: App, pointer: Pointer): void {
  const [region, alert, copier] = [byId("answer"), byId("problem"), byId("copy-answer")];
  const { canvas } = app.board;

  app.on("opening", () => {
    copier.hidden = true;
    region.ariaBusy = "true";
    region.classList.add("stale");
    byId("idea").textContent = app.doc.idea ?? "";
  });
  app.on("answered", () => {
    const { solved, problem } = app.summary;
    region.ariaBusy = "false";
    region.classList.remove("stale");
    region.replaceChildren(...(solved ? answerLines(solved.answer) : []));
    alert.replaceChildren(...(problem ? problemLines(app, problem) : []));
    copier.hidden = !solved;
    canvas.classList.toggle("asking", problem?.missing !== undefined);
    pointer.home = solved?.answer.start ?? { row: 0, col: 0 };
  });
  app.on("shown", () => {
    byId("idea").textContent = app.doc.idea ?? "";
  });

  copier.onclick = () =>
    app.attempt(async () => {
      const answer = app.solved?.answer;
      if (!answer) return;
      const moves = await app.engine.ask("Writing the moves", "export", "moves");
      const text = answer.solved ? `${facts(answer).join(", ")}\n${moves}` : "No route";
      await copy(answer.solved && answer.kind === "maze" ? moves : text, "The result is copied, with every move.");
    });

  pointer.handlers.push({
    choose({ x, y }) {
      const missing = app.summary.problem?.missing;
      const [row, col] = (missing && app.board.stage.nearestOpen(x, y, Math.floor(12 / app.board.scale))) ?? [];
      if (missing && row !== undefined && col !== undefined) app.change({ [missing]: { row, col } });
      return missing !== undefined;
    },
  });
}
