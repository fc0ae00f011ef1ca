// A folder that the owner has picked, by paths with slashes. browser/picked_folder.py uses it.

export const opensDrives = 'showDirectoryPicker' in window && 'Suspending' in WebAssembly;

/**
 * Call it at once from a click. Null if the owner cancels.
 * @param {string} id by which the browser remembers where it was
 */
export async function pick(id) {
  try {
    return new Folder(await window.showDirectoryPicker({ id, mode: 'readwrite' }));
  } catch (error) {
    if (isNamed(error, 'AbortError')) return null;
    throw error;
  }
}

export class Folder {
  #root;

  /** @param {FileSystemDirectoryHandle} root */
  constructor(root) {
    this.#root = root;
    this.name = root.name;
  }

  /** @param {string} path */
  async names(path) {
    return namesIn(await this.#folder(path));
  }

  /**
   * Each file's size, and none for a folder.
   * @param {string} path
   * @returns {Promise<[string, number | undefined][]>}
   */
  async listing(path) {
    /** @type {[string, number | undefined][]} */
    const found = [];
    for await (const [name, handle] of (await this.#folder(path)).entries()) {
      const inner = path ? `${path}/${name}` : name;
      try {
        if (handle instanceof FileSystemFileHandle)
          found.push([inner, (await handle.getFile()).size]);
        else found.push([inner, undefined], ...(await this.listing(inner)));
      } catch (error) {
        // macOS and Windows keep folders of their own on a drive, which nobody else may list.
        if (!/^(\.|System Volume Information)/.test(inner)) throw error;
      }
    }
    return found;
  }

  /** @param {string} path */
  async file(path) {
    const [folder, name] = await this.#place(path);
    return (await folder.getFileHandle(name)).getFile();
  }

  /** @param {string} path */
  async read(path) {
    return (await this.file(path)).arrayBuffer();
  }

  /**
   * @param {string} path
   * @param {Uint8Array<ArrayBuffer>} content
   */
  async write(path, content) {
    const [folder, name] = await this.#place(path);
    const stream = await (await folder.getFileHandle(name, { create: true })).createWritable();
    await stream.write(content);
    await stream.close();
    await folder.removeEntry(`._${name}`).catch(() => {}); // macOS gives a new file a 4 KB companion
  }

  /** @param {string} path */
  async makeFolder(path) {
    const [folder, name] = await this.#place(path);
    await folder.getDirectoryHandle(name, { create: true });
  }

  /**
   * A browser can move only files, so a folder goes one file at a time.
   * @param {string} source
   * @param {string} target
   */
  async move(source, target) {
    const [from, name] = await this.#place(source);
    const file = await fileOrNone(from, name);
    // Chrome takes a move to a .py name for a download, and would stop to ask about each one.
    if (file && !/\.py$/i.test(target)) return file.move(...(await this.#place(target)));
    if (file) {
      await this.#copy(source, target);
    } else {
      await this.makeFolder(target);
      for (const inner of await this.names(source)) {
        await this.move(`${source}/${inner}`, `${target}/${inner}`);
      }
    }
    await from.removeEntry(name);
  }

  /**
   * Only what we can see. Chrome hides some kinds of file, and they are the owner's.
   * @param {string} path
   */
  async remove(path) {
    const [folder, name] = await this.#place(path);
    const isFolder = await folder.getDirectoryHandle(name).catch(() => null);
    for (const inner of isFolder ? await this.names(path) : [])
      await this.remove(`${path}/${inner}`);
    // Catching NotFoundError would also hide a drive that has been unplugged, so look first.
    if ((await namesIn(folder)).includes(name)) await folder.removeEntry(name);
  }

  /**
   * @param {string} source
   * @param {string} target
   */
  async #copy(source, target) {
    const content = new Uint8Array(await this.read(source));
    await this.write(target, content);
    if (new Uint8Array(await this.read(target)).join() !== content.join()) {
      throw new DOMException(`${target} reads back differently.`, 'NotReadableError');
    }
  }

  /** @param {string} path */
  async #folder(path) {
    let folder = this.#root;
    for (const name of path ? path.split('/') : []) folder = await folder.getDirectoryHandle(name);
    return folder;
  }

  /**
   * @param {string} path
   * @returns {Promise<[FileSystemDirectoryHandle, string]>} its folder, and its name there
   */
  async #place(path) {
    const at = path.lastIndexOf('/');
    return [await this.#folder(path.slice(0, Math.max(at, 0))), path.slice(at + 1)];
  }
}

/**
 * @param {FileSystemDirectoryHandle} folder
 * @param {string} name
 */
async function fileOrNone(folder, name) {
  try {
    return await folder.getFileHandle(name);
  } catch (error) {
    if (isNamed(error, 'TypeMismatchError')) return null;
    throw error;
  }
}

/** @param {FileSystemDirectoryHandle} folder */
async function namesIn(folder) {
  const names = [];
  for await (const name of folder.keys()) names.push(name);
  return names;
}

/**
 * @param {unknown} error
 * @param {string} name
 */
const isNamed = (error, name) => error instanceof DOMException && error.name === name;
