import { Parcel } from "../../../pkg/mazemole.js";

/** About 20 ms of work. */
const PIECE_BYTES = 4 << 20;

/** Copies a packed scene into the page's wasm, with a pause after each piece of a large one. */
export async function parcelOf(bytes: Uint8Array): Promise<Parcel> {
  const parcel = new Parcel(bytes.length);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    // Unlike a timer, a message is not held back in a hidden tab.
    if (at > 0) await nextTask();
    parcel.add(bytes.subarray(at, at + PIECE_BYTES));
  }
  return parcel;
}

function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(undefined);
  }).finally(() => port1.close());
}
