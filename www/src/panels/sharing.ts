// The ways out: the link, and exported files.
import type { App } from "../app.ts";
import { button, byId, grouped } from "../dom.ts";
import { copy, download, notice, toast } from "../notices.ts";
import type { Playback } from "../tools/playback.ts";

const LONGEST_IN_CHAT = 2000;
/** Firefox opens no address over 1 MiB, and Chromium none over 2. */
const LONGEST_IN_BROWSER = 1_000_000;

const FILES = [
  ["SVG drawing", "svg", "mazemole.svg", "image/svg+xml"],
  ["Text", "map", "mazemole.txt", "text/plain"],
  ["Text with the route", "route", "mazemole-route.txt", "text/plain"],
  ["Moves", "moves", "mazemole-moves.txt", "text/plain"],
  ["Cells as JSON", "cells", "mazemole-cells.json", "application/json"],
] as const;

export function setUpSharing(app: App, playback: Playback): void {
  const whenSolved = (work: () => unknown) => () => {
    if (app.solved) app.attempt(work);
    else toast("There is no answer to share yet.");
  };
  const save = ([, format, name, type]: (typeof FILES)[number]) =>
    whenSolved(async () => download(name, new Blob([await app.engine.ask("Exporting", "export", format)], { type })));
  const savePng = whenSolved(() => {
    app.board
      .portrait()
      .toBlob((blob) => (blob ? download("mazemole.png", blob) : toast("The browser has no room for the picture.")));
  });
  byId("exports").append(button("PNG picture", savePng), ...FILES.map((file) => button(file[0], save(file))));

  byId("share").onclick = whenSolved(async () => {
    const fragment = await app.engine.ask("Making the link", "link", playback.bookmark);
    const link = `${location.href.split("#")[0]}#${fragment}`;
    const length = `${grouped(link.length)} characters`;
    if (link.length > LONGEST_IN_BROWSER) {
      return notice(`The link would have ${length}, more than browsers open. Send the map as a file instead.`, {
        save: save(FILES[1]),
      });
    }
    await copy(
      link,
      link.length > LONGEST_IN_CHAT ? `Link copied. It has ${length}, so chat apps may cut it.` : "Link copied.",
    );
  });
}
