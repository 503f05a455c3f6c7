// The ways in besides typing: pasting anywhere, dropping, opening a file and taking a photo.
import { Presenter } from "../../../pkg/mazemole.js";
import { byId, el, isTyping } from "../dom.ts";
import { isProblem } from "../faults.ts";
import { open, openSource } from "../state/actions.ts";
import { LONGEST_TEXT, type Source, textSource } from "../state/doc.ts";
import { findFragment, readFragment } from "../state/fragment.ts";
import { readText } from "../text-file.ts";

const SVG_SIDE = 2000;
const BEGINS_AS_SVG = /^\s*(<\?xml[^>]*>\s*)?(<!--[^>]*-->\s*|<!doctype[^>]*>\s*)*<svg[\s>]/i;

/** Only a page can draw SVG, so it becomes a PNG here. As an image it runs no script and loads nothing. */
async function drawSvg(file: Blob): Promise<Blob> {
  const image = el("img", { src: URL.createObjectURL(new Blob([file], { type: "image/svg+xml" })) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const [wide, tall] = [image.naturalWidth || SVG_SIDE, image.naturalHeight || SVG_SIDE];
  const zoom = SVG_SIDE / Math.max(wide, tall);
  const canvas = new OffscreenCanvas(Math.ceil(wide * zoom), Math.ceil(tall * zoom));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

async function sourceOf(file: Blob, name: string): Promise<Source> {
  Presenter.checkBytes(file.size);
  if (BEGINS_AS_SVG.test(await file.slice(0, 2000).text())) return { type: "file", blob: await drawSvg(file), name };
  // Where it is no text, the worker will find that it is a picture, or say what is wrong with it.
  const text = file.size <= LONGEST_TEXT ? await readText(file).catch(() => undefined) : undefined;
  if (text !== undefined) return { type: "text", text };
  // A `File` is read from the disk each time, and would fail once it was renamed or changed there.
  return { type: "file", blob: await new Response(file.stream()).blob(), name };
}

let filesOpened = 0;

async function openFile(file: Blob, name: string): Promise<void> {
  const turn = ++filesOpened;
  try {
    const source = await sourceOf(file, name);
    if (turn === filesOpened) openSource(source);
  } catch (error) {
    byId("problem").textContent = isProblem(error) ? error.message : `${name} could not be read. Try opening it again.`;
  }
}

export function openText(text: string): void {
  const fragment = findFragment(text);
  filesOpened++;
  if (fragment) open(readFragment(fragment));
  else if (BEGINS_AS_SVG.test(text.slice(0, 2000))) void openFile(new Blob([text]), "The pasted drawing");
  else openSource(textSource(text, "The pasted text"));
}

/** A spreadsheet puts both its text and a picture of it on the clipboard, and the text is the better. */
function take(data: DataTransfer, isPaste: boolean): void {
  const [file] = data.files;
  const text = data.getData("text/plain");
  if (file && !(isPaste && /[\t\n]/.test(text.trim()))) void openFile(file, file.name);
  else if (text) openText(text);
}

function setUpPasting(): void {
  const box = byId<HTMLTextAreaElement>("text");
  let copied = "";
  for (const type of ["copy", "cut"]) {
    box.addEventListener(type, () => {
      copied = box.value.slice(box.selectionStart, box.selectionEnd);
    });
  }
  /** A piece goes in at the caret. Anything else is a map of its own, which must not be joined to the one in the box. */
  const isPiece = (text: string): boolean => {
    const selected = box.selectionEnd - box.selectionStart;
    if (!text || text.length > LONGEST_TEXT || findFragment(text) || selected === box.value.length) return false;
    const fitsOneRow =
      !text.trim().includes("\n") && box.value.split("\n").some((row) => row.length >= text.trim().length);
    return selected > 0 || fitsOneRow || text.replaceAll("\r", "") === copied;
  };
  addEventListener("paste", (event) => {
    const data = event.clipboardData;
    if (!data || (event.target === box ? isPiece(data.getData("text/plain")) : isTyping(event))) return;
    event.preventDefault();
    take(data, true);
  });
}

function setUpDropping(): void {
  // Text that is dragged within the page is being moved, and is no new map.
  let isFromPage = false;
  addEventListener("dragstart", () => {
    isFromPage = true;
  });
  addEventListener("dragend", () => {
    isFromPage = false;
  });
  addEventListener("dragover", (event) => {
    if (isFromPage) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    if (isFromPage) return;
    event.preventDefault();
    document.body.classList.remove("dropping");
    if (event.dataTransfer) take(event.dataTransfer, false);
  });
}

export function setUpIntake(): void {
  setUpPasting();
  setUpDropping();
  for (const id of ["file", "camera"]) {
    const picker = byId<HTMLInputElement>(id);
    picker.onchange = () => {
      const [file] = picker.files ?? [];
      picker.value = "";
      if (file) void openFile(file, file.name);
    };
    byId(`pick-${id}`).onclick = () => picker.click();
    // A file may have been chosen while the page was loading.
    picker.dispatchEvent(new Event("change"));
  }
}
