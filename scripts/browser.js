// Opens the built page in Chromium, for the benchmark and the screenshots.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";

/**
 * Serves the page, opens it with no GPU, and closes everything once `work` is over.
 * @template T
 * @param {import("@playwright/test").BrowserContextOptions} options
 * @param {(page: import("@playwright/test").Page) => Promise<T>} work
 */
export async function withPage(options, work) {
  const args = ["--disable-gpu", "--disable-background-networking"];
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined, args });
  const server = spawn(process.execPath, ["lib/serve.js", "--port", "0"]);
  try {
    const [url] = String(await once(server.stdout, "data")).match(/http\S+/) ?? [""];
    const page = await browser.newPage(options);
    await page.goto(url);
    return await work(page);
  } finally {
    server.kill();
    await browser.close();
  }
}
