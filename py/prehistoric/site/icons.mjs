// Draws the app's icon as PNG, which home screens ask for.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";
import { Resvg, initWasm } from "@resvg/resvg-wasm";

await initWasm(readFile(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));
const { svg, sizes } = await json(process.stdin);
const draw = (value) => Buffer.from(new Resvg(svg, { fitTo: { mode: "width", value } }).render().asPng());
const icons = sizes.map((size) => [`icon-${size}.png`, draw(size).toString("base64")]);
process.stdout.write(JSON.stringify(Object.fromEntries(icons)));
