// Joins the style sheets, and rewrites whatever the oldest supported browsers would not understand.
import { json } from "node:stream/consumers";
import { browserslistToTargets, transform } from "lightningcss";

const { sheets, browsers } = await json(process.stdin);
const targets = browserslistToTargets(browsers);

function lower([filename, text]) {
  try {
    return transform({ filename, code: Buffer.from(text), targets, minify: true }).code;
  } catch (error) {
    console.error(`${filename}:${error.loc?.line}: ${error.message}`);
    process.exit(1);
  }
}

const css = Object.entries(sheets).map(lower).join("\n");
process.stdout.write(JSON.stringify({ "style.css": Buffer.from(css).toString("base64") }));
