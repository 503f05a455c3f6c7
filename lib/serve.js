#!/usr/bin/env node
// Serves the built page on loopback.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

const USAGE =
  "Usage: mazemole-page [--port N]\nServes the mazemole page on this machine only, by default on port 8080.";

/** @returns {number | undefined} the port that was asked for */
function askedPort() {
  try {
    const { values } = parseArgs({ options: { port: { type: "string" }, help: { type: "boolean", short: "h" } } });
    if (values.help) {
      console.log(USAGE);
      process.exit(0);
    }
    const port = values.port ?? process.env.PORT;
    if (port === undefined) return undefined;
    if (/^\d+$/.test(port) && Number(port) < 65536) return Number(port);
  } catch {
    // An unknown flag gets the same help as a bad port.
  }
  console.error(USAGE);
  process.exit(2);
}

const port = askedPort();
const server = createServer(sirv(fileURLToPath(new URL("../dist", import.meta.url)), { dev: true }));
server.on("listening", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`mazemole is at http://127.0.0.1:${address.port}/`);
});
server.once("error", (error) => {
  if (port === undefined) return void server.listen(0, "127.0.0.1");
  console.error(`Cannot serve on port ${port}: ${error.message}`);
  process.exit(1);
});
server.listen(port ?? 8080, "127.0.0.1");
