// Compiles Python sources with the Python that will run them: bytecode fits one version only.
import { json } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const COMPILE = `
import base64, marshal
from importlib.util import MAGIC_NUMBER

def compile_file(path, source, optimize):
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    unchecked_header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    return base64.b64encode(unchecked_header + marshal.dumps(code)).decode()

compile_file
`;

const [pyodide, { sources, optimize }] = await Promise.all([loadPyodide(), json(process.stdin)]);
const compileFile = pyodide.runPython(COMPILE);
try {
  const compiled = Object.entries(sources).map(([path, source]) => [path, compileFile(path, source, optimize)]);
  process.stdout.write(JSON.stringify(Object.fromEntries(compiled)));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
