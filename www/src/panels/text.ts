// The text box. It shows the puzzle as text, whatever it came from, and what is typed there becomes the puzzle.
import { computed, effect } from "@preact/signals-core";
import type { Summary } from "../../../pkg/mazemole.js";
import { byId, el, showWhile } from "../dom.ts";
import { attempt, engine, latestOnly, Refusal } from "../engine.ts";
import { type } from "../state/actions.ts";
import { isSameReading, LONGEST_TEXT } from "../state/doc.ts";
import { isStroking, photo, puzzle, ready, summary, written } from "../state/store.ts";
import { sizeOf } from "../words.ts";
import { openText } from "./intake.ts";

const box = byId<HTMLTextAreaElement>("text");
const marks = byId("marks");

/** The source's own text, where no edit has changed it. */
const ownText = computed(() => {
  const { source, edits } = puzzle.value;
  return source.type === "text" && edits.length === 0 ? source.text : undefined;
});

function fitsTheBox({ answer, account, tracing }: Summary): boolean {
  if (!answer || tracing) return false;
  const lettersPerCell = account?.isThin || answer.kind === "costs" ? 8 : 1;
  return puzzle.peek().source.type === "text" || answer.rows * (answer.cols + 1) * lettersPerCell <= LONGEST_TEXT;
}

const rewrite = latestOnly(async () => {
  const [read, wanted] = [ready.peek(), puzzle.peek()];
  if (!read) return;
  const ask = () => engine.ask("Writing the map", "rewrite");
  const askAgain = (error: unknown) => (error instanceof Refusal ? ask() : Promise.reject(error));
  try {
    written.value = { puzzle: wanted, draft: fitsTheBox(read) ? await ask().catch(askAgain) : undefined };
  } catch (error) {
    if (wanted === puzzle.peek()) written.value = { puzzle: wanted, draft: undefined };
    throw error;
  }
});

function placeholder(): string {
  const { source, edits } = puzzle.value;
  if (ownText.value !== undefined) return "# is wall, . is floor,\nA is the start and B is the goal";
  const answer = summary.value?.answer;
  const name = source.type === "file" ? source.name : edits.length > 0 ? "Your drawing" : "This map";
  const size = answer ? `\n${sizeOf(answer)}\n\nToo large to show as text.` : "\n";
  return `${name}${size}\nPaste or type to replace it.`;
}

function showText(): void {
  const isCurrent = written.value?.puzzle === puzzle.value;
  const text = ownText.value ?? (isCurrent ? written.value?.draft?.text : undefined);
  // For a moment after a stroke the box holds older text, and typing in that would lose the stroke.
  const isBehind = text === undefined && !isCurrent && !summary.value?.problem && box.value !== "";
  box.readOnly = isBehind && (puzzle.value.edits.length > 0 || isSameReading(written.value?.puzzle, puzzle.value));
  if (!box.readOnly && box.value !== (text ?? "").replaceAll(/\r\n?/g, "\n")) box.value = text ?? "";
  box.placeholder = placeholder();
}

/** Rings the character at fault, on an unseen copy of the text that lies under the box. */
function markFault(): void {
  const { line, column } = summary.value?.problem ?? {};
  marks.replaceChildren();
  if (!line || !column || ownText.value === undefined) return;
  const lines = box.value.split("\n");
  const letters = [...(lines[line - 1] ?? "")];
  const before = [...lines.slice(0, line - 1), letters.slice(0, column - 1).join("")].join("\n");
  const after = [letters.slice(column).join(""), ...lines.slice(line)].join("\n");
  const mark = el("mark", {}, letters[column - 1] ?? " ");
  marks.replaceChildren(before, mark, `${after}\n\n\n`);
  if (document.activeElement !== box)
    box.scrollTo(mark.offsetLeft - box.clientWidth / 2, mark.offsetTop - box.clientHeight / 2);
  marks.scrollTo(box.scrollLeft, box.scrollTop);
}

export function setUpText(): void {
  let replacesAll = false;
  box.addEventListener("beforeinput", ({ inputType }) => {
    const isAllSelected = box.selectionEnd - box.selectionStart === box.value.length;
    // Emptying the box has begun a new map already, so typing into the empty box does not begin another.
    replacesAll = isAllSelected && ownText.peek() !== "" && !inputType.startsWith("history");
  });
  box.addEventListener("input", () => {
    // Text of several lines can arrive as several events, each with the whole of it.
    if (box.value === ownText.peek()) return;
    if (box.value.length > LONGEST_TEXT) openText(box.value);
    else type(box.value, replacesAll);
    replacesAll = false;
  });
  box.addEventListener("scroll", () => marks.scrollTo(box.scrollLeft, box.scrollTop));

  effect(showText);
  effect(markFault);
  effect(() => {
    if (ready.value && ownText.value === undefined && !isStroking.value) attempt(rewrite);
  });
  showWhile("editor", () => !photo.value);
}
