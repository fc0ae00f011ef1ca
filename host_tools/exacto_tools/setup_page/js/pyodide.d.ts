// What we use of Pyodide's package. The build copies it in under this name.
export interface Action {
  (action: string, given: object): string;
  callPromising(action: string, given: object): Promise<string>;
}

export interface Pyodide {
  unpackArchive(zip: ArrayBuffer, format: 'zip', options: { extractDir: string }): void;
  runPython(code: string): void;
  pyimport(name: string): { act: Action };
}

export function loadPyodide(options: object): Promise<Pyodide>;
