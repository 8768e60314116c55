// The built book or an exported game, served from a sub-path on loopback.

import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const book = path.join(root, "book/book");

const SUB_PATH = "/some/course/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** `prelude` is HTML to put first in every page's head. */
export async function serve(folder, prelude = "") {
    const server = http.createServer((request, response) => {
        const { pathname } = new URL(request.url, "http://localhost");
        const file = path.join(folder, pathname.slice(SUB_PATH.length));
        if (!pathname.startsWith(SUB_PATH) || !fs.existsSync(file)) return response.writeHead(404).end();
        response.setHeader("Content-Type", TYPES[path.extname(file)] ?? "application/octet-stream");
        const bytes = fs.readFileSync(file);
        response.end(file.endsWith(".html") ? String(bytes).replace("<head>", `<head>${prelude}`) : bytes);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    return { base: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, close: () => server.close() };
}
