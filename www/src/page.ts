import init from "../../pkg/mazemole.js";
import wasmUrl from "../../pkg/mazemole_bg.wasm";
import { App } from "./app.ts";
import { Board } from "./board.ts";
import { byId, setUpMenus, setUpPanels } from "./dom.ts";
import { Engine } from "./engine.ts";
import { OPENING } from "./examples.ts";
import { recall } from "./keeping.ts";
import { setUpAnswer } from "./panels/answer.ts";
import { setUpBusy } from "./panels/busy.ts";
import { setUpMaking } from "./panels/making.ts";
import { setUpPicture } from "./panels/picture.ts";
import { setUpReading } from "./panels/reading.ts";
import { setUpSharing } from "./panels/sharing.ts";
import { setUpSource } from "./panels/source.ts";
import { Player } from "./player.ts";
import { Pointer } from "./pointer.ts";
import { setUpCheck } from "./tools/check.ts";
import { setUpCompare } from "./tools/compare.ts";
import { setUpDrawing } from "./tools/drawing.ts";
import { Playback } from "./tools/playback.ts";
import { setUpUndo } from "./tools/undo.ts";
import { setUpWhy } from "./tools/why.ts";

async function start(): Promise<void> {
  // Compiled once, and run twice: here to draw, and in the worker to solve.
  const module = await WebAssembly.compileStreaming(fetch(wasmUrl));
  await init({ module_or_path: module });

  const board = new Board();
  const app = new App(new Engine(module), board);
  const pointer = new Pointer(board);
  setUpMenus();
  setUpPanels();
  setUpBusy(app);
  setUpReading(app);
  setUpPicture(app);
  setUpMaking(app);
  setUpUndo(app);
  // In the order that they get a press on the map.
  setUpAnswer(app, pointer);
  setUpCheck(app, pointer);
  setUpDrawing(app, pointer);
  setUpWhy(app, pointer);
  const playback = new Playback(app, new Player(board), pointer);
  setUpCompare(app, playback);
  setUpSharing(app, playback);

  const restore = async () => app.open((await recall()) ?? OPENING, "recalled");
  addEventListener("popstate", restore);
  setUpSource(app, (await recall()) ?? OPENING);
  void navigator.serviceWorker?.register("offline.js").catch(() => {
    // Private windows may refuse, and the page works all the same while online.
  });
}

start().catch((error: unknown) => {
  byId("problem").textContent = "mazemole could not start. Reload the page, in a browser from 2024 or later.";
  reportError(error);
});
