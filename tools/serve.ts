// Serves a folder on loopback, and opens it. Usage: serve FOLDER. PORT picks the first port to try.
import { spawn } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, normalize } from "node:path";

const root = process.argv[2] ?? "dist";
const types: Record<string, string> = { ".html": "text/html", ".js": "text/javascript" };

const server = createServer(async (request, response) => {
  try {
    const path = normalize(decodeURIComponent(new URL(request.url ?? "", "http://x").pathname));
    const file = join(root, path.endsWith("/") ? `${path}index.html` : path);
    const bytes = await readFile(file);
    const type = `${types[extname(file)] ?? "text/plain"}; charset=utf-8`;
    response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).end(bytes);
  } catch {
    response.writeHead(404).end("Not found");
  }
});

let port = Number(process.env.PORT ?? 8000);
server.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EADDRINUSE") throw error;
  server.listen(++port, "127.0.0.1");
});
server.listen(port, "127.0.0.1", () => {
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  console.log(`Texelscope is at ${address} (Ctrl+C stops it)`);
  const { BROWSER, DISPLAY, WAYLAND_DISPLAY } = process.env;
  const opener =
    BROWSER ??
    (process.platform === "darwin" ? "open" : (DISPLAY || WAYLAND_DISPLAY) && "xdg-open");
  if (opener)
    spawn(opener, [address], { stdio: "ignore", detached: true })
      .on("error", () => {})
      .unref();
});
