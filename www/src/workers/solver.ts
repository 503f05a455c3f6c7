// Holds the session, and does all the work that could take long.
import { expose, transfer } from "comlink";
import { initSync, Session, type Summary } from "../../../pkg/mazemole.js";
import { type Doc, isPicture } from "../doc.ts";
import type { Reply, Solver } from "../protocol.ts";

let session: Session;

async function pixels(blob: Blob): Promise<ImageData> {
  const bitmap = await createImageBitmap(blob).catch(() => {
    throw {
      code: "bad-picture",
      message: "This picture cannot be opened. Use PNG, JPEG, GIF, BMP or WebP.",
      choices: [],
    };
  });
  const { width, height } = bitmap;
  Session.checkPicture(width, height);
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new RangeError("No room for the picture");
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

async function open({ source, options }: Doc): Promise<Summary> {
  switch (source.type) {
    case "text":
      return session.openInput(source.text, options);
    case "file":
      Session.checkBytes(source.blob.size);
      return session.openInput(
        isPicture(source) ? await pixels(source.blob) : new FileReaderSync().readAsText(source.blob),
        options,
      );
    case "link":
      return session.openLink(source.fragment, options);
    case "recipe":
      return session.openRecipe(source.recipe, options);
    case "blank":
      return session.openBlank(source.kind, source.rows, source.cols, options);
  }
}

/** An error with a code is the input's fault, and goes back as a value. Any other means that the worker is spoilt. */
async function reply(work: () => unknown): Promise<Reply> {
  let outcome: Reply;
  try {
    outcome = { value: await work() };
  } catch (error) {
    const thrown = error as Reply["problem"];
    if (typeof thrown?.code !== "string") throw error;
    outcome = { problem: { ...thrown, message: thrown.message } };
  }
  const patches = session.takePatches();
  const buffers = [outcome.value, patches].flatMap((part) => (part instanceof Uint8Array ? [part.buffer] : []));
  return transfer({ ...outcome, patches }, buffers);
}

expose({
  start(module) {
    initSync({ module });
    session = new Session();
  },
  open(doc) {
    session.free();
    session = new Session();
    return reply(() => open(doc));
  },
  call: (name, args) => reply(() => Reflect.apply(session[name], session, args)),
} satisfies Solver);
