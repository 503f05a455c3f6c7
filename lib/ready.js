// Loads the module, and gives a plain error to whoever calls it before that.
import load, { initSync } from "../pkg/mazemole.js";

/** @type {WebAssembly.Memory | undefined} */
let memory;
let numbers = new Float64Array();

/** @type {typeof load} */
export async function init(options) {
  const output = await load(options);
  memory = output.memory;
  return output;
}

/** @param {BufferSource} module */
export function initAtOnce(module) {
  memory = initSync({ module }).memory;
}

export function checkReady() {
  if (!memory) throw new Error("mazemole is not loaded yet. Call `await init()` before anything else.");
}

/** The module's memory. When the memory grows, the old view becomes empty, so a new one is made. */
export function memoryAsNumbers() {
  if (memory && !numbers.length) numbers = new Float64Array(memory.buffer);
  return numbers;
}

/**
 * @template {unknown[]} Args
 * @template Result
 * @param {(...args: Args) => Result} call
 * @returns {(...args: Args) => Result}
 */
export function onceReady(call) {
  return (...args) => {
    checkReady();
    return call(...args);
  };
}
