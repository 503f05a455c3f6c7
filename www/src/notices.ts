// Ways of telling the user something, or handing them something.
import { byId, el } from "./dom.ts";

let toastTimer = 0;

export function toast(text: string): void {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), 2000 + 60 * text.length);
}

export function notice(text: string, offer: { toCopy?: string; save?: () => void }): void {
  const [byHand, save] = [byId<HTMLTextAreaElement>("by-hand"), byId("notice-save")];
  byId("notice-text").textContent = text;
  byHand.value = offer.toCopy ?? "";
  byHand.hidden = offer.toCopy === undefined;
  save.onclick = offer.save ?? null;
  save.hidden = !offer.save;
  byId<HTMLDialogElement>("notice").showModal();
  byHand.select();
}

export async function copy(text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    notice("The browser would not allow copying, so here it is to copy by hand.", { toCopy: text });
  }
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
