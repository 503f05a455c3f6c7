// The ways in: the text box, pasting anywhere, dropping, and opening a file.
import type { App } from "../app.ts";
import { type Doc, LONGEST_TEXT, type Source, textSource } from "../doc.ts";
import { byId, el, grouped, isTyping } from "../dom.ts";

const box = byId<HTMLTextAreaElement>("text");
const marks = byId("marks");

/** Also opens the first document, unless the user has typed while the page was loading. */
export function setUpSource(app: App, first: Doc): void {
  const open = (source: Source) => app.open({ source, options: {} }, "opened");
  const openText = (text: string) => open(textSource(text, "The pasted text"));
  const openFile = (file: File) => {
    if (file.type.startsWith("image/") || file.size > LONGEST_TEXT)
      return open({ type: "file", blob: file, name: file.name });
    const reader = new FileReader();
    reader.onload = () => openText(String(reader.result));
    reader.onerror = () => open({ type: "file", blob: file, name: file.name });
    reader.readAsText(file);
  };
  /** A spreadsheet puts both its text and a picture of it on the clipboard, and the text is the better. */
  const take = (data: DataTransfer, isPaste: boolean) => {
    const [file, text] = [data.files[0], data.getData("text/plain")];
    const link = /^\s*https?:\/\/\S*#(\d+\.\S+)\s*$/.exec(text)?.[1];
    if (link) open({ type: "link", fragment: link });
    else if (file && !(isPaste && /[\t\n]/.test(text.trim()))) openFile(file);
    else if (text) openText(text);
  };

  let replacesAll = false;
  let lastSeen: string | undefined;
  box.addEventListener("beforeinput", () => {
    lastSeen = undefined;
    replacesAll = box.selectionEnd - box.selectionStart === box.value.length;
  });
  box.addEventListener("input", () => {
    // Text of several lines can arrive as several events, each with the whole of it.
    if (box.value === lastSeen) return;
    lastSeen = box.value;
    if (box.value.length > LONGEST_TEXT || (replacesAll && box.value.length > 1)) return openText(box.value);
    // What was chosen for a picture or a link does not carry over to its text, which says all of it.
    const options = app.doc.source.type === "text" && !replacesAll ? app.doc.options : {};
    app.open({ source: { type: "text", text: box.value }, options }, "typed");
  });
  box.addEventListener("scroll", () => marks.scrollTo(box.scrollLeft, box.scrollTop));

  addEventListener("paste", (event) => {
    const data = event.clipboardData;
    if (!data || (isTyping(event) && event.target !== box)) return;
    const text = data.getData("text/plain");
    // Several lines pasted into an untouched example are a new map, not an insertion.
    const isNewMap = app.doc.idea !== undefined && text.trim().includes("\n");
    if (event.target === box && text && text.length <= LONGEST_TEXT && !isNewMap && !text.startsWith("http")) return;
    event.preventDefault();
    take(data, true);
  });
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    if (event.dataTransfer) take(event.dataTransfer, false);
  });
  const picker = byId<HTMLInputElement>("file");
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) openFile(picker.files[0]);
    picker.value = "";
  });

  app.on("opening", () => showText(app.doc.source.type === "text" ? app.doc.source.text : "", ""));
  app.on("answered", () => markFault(app));
  app.on("shown", (cause) => (cause === "drawn" || app.doc.source.type !== "text") && showSource(app));

  if (picker.files?.[0]) picker.dispatchEvent(new Event("change"));
  else if (box.value) openText(box.value);
  else app.open(first, "recalled");
}

function showText(text: string, placeholder: string): void {
  if (box.value !== text) box.value = text;
  box.placeholder = placeholder;
  marks.replaceChildren();
}

/** A map that did not come as text is shown as text all the same, if it is small enough. */
async function showSource(app: App): Promise<void> {
  const { source } = app.doc;
  if (source.type === "text") return showText(source.text, "");
  const name = source.type === "file" ? source.name : "This map";
  if (!app.solved) return showText("", source.type === "file" ? `${name}\n\nPaste or type to replace it.` : "");
  const { rows, cols, kind } = app.solved.answer;
  const lettersPerCell = app.solved.isThin || kind === "costs" ? 8 : 1;
  if (rows * (cols + 1) * lettersPerCell <= LONGEST_TEXT)
    return showText(await app.engine.ask("Writing", "export", "map"), "");
  showText(
    "",
    `${name}\n${grouped(rows)} × ${grouped(cols)} cells\n\nToo large to show as text.\nPaste or type to replace it.`,
  );
}

/** Rings the character at fault, on an unseen copy of the text that lies under the box. */
function markFault(app: App): void {
  const { line, column } = app.summary.problem ?? {};
  if (!line || !column || app.doc.source.type !== "text") return;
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
