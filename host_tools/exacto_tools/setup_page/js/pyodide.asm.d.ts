// Pyodide's WebAssembly loader, which we only hand back to it.
export default function createPyodideModule(): unknown;
