// Serves a folder on the loopback address, as the plainest static host would.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = fileURLToPath(new URL("../dist", import.meta.url));

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png", ".webmanifest": "application/json" };

/**
 * @param {{ folder?: string, port?: number, base?: string }} options `base` is the path that the site is found under
 * @returns {Promise<{ url: string, server: import("node:http").Server }>}
 */
export function serve({ folder = DIST, port = 0, base = "/" }) {
  const server = createServer(async (request, response) => {
    try {
      const path = normalize(new URL(request.url ?? "", "http://127.0.0.1").pathname.replace(/\/$/, "/index.html"));
      if (!path.startsWith(normalize(base))) throw new Error("outside the site");
      const body = await readFile(join(folder, path.slice(base.length)));
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const { port: chosen } = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${chosen}${base}`, server });
    });
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  try {
    const { url } = await serve({ port: Number(process.argv[2] ?? 8080) });
    console.log(`Otau is at ${url}`);
  } catch (error) {
    console.error(`Cannot serve the site: ${error}\nTry another port: scripts/run web 8081`);
    process.exitCode = 1;
  }
}
