// What we use of MicroPython's package, which has no types. The build copies it in under this name.
export interface MicroPython {
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, content: Uint8Array | string): void;
  };
  registerJsModule(name: string, module: object): void;
  pyimport<Module>(name: string): Module;
}

export function loadMicroPython(): Promise<MicroPython>;
