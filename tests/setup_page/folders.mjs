// Folders in the browser's own file system, which stand in for drives. It has Chrome's real
// methods, so only the picker and the cable are fakes.

const top = () => navigator.storage.getDirectory();
const faults = { shouldCut: () => false, isCut: false, garbles: '' };

async function folderAt(path) {
  let folder = await top();
  for (const name of path) folder = await folder.getDirectoryHandle(name, { create: true });
  return folder;
}

async function filesIn(folder, start = '') {
  const files = {};
  for await (const [name, handle] of folder.entries()) {
    if (handle.kind === 'directory')
      Object.assign(files, await filesIn(handle, `${start}${name}/`));
    else
      files[start + name] = new Uint8Array(await (await handle.getFile()).arrayBuffer()).toBase64();
  }
  return files;
}

async function put(path, content) {
  const folder = await folderAt(path.slice(0, -1));
  const stream = await (await folder.getFileHandle(path.at(-1), { create: true })).createWritable();
  await stream.write(content);
  await stream.close();
}

const pathOf = async (handle) => (await (await top()).resolve(handle)).join('/');

// Once the cable is pulled, Chrome finds nothing on the drive any more.
async function passTheCable(step) {
  faults.isCut ||= faults.shouldCut(step);
  if (faults.isCut) throw new DOMException('The drive has gone.', 'NotFoundError');
}

function watch(prototype, method, stepOf) {
  const real = prototype[method];
  prototype[method] = async function (...given) {
    const step = await stepOf(this, ...given);
    if (step) await passTheCable(step);
    return real.apply(this, given);
  };
}

for (const method of ['getFileHandle', 'getDirectoryHandle']) {
  watch(FileSystemDirectoryHandle.prototype, method, async (folder, name, options) =>
    options?.create && window.isPicked ? `create ${await pathOf(folder)}/${name}` : '',
  );
}
watch(FileSystemDirectoryHandle.prototype, 'removeEntry', async (folder, name) =>
  name.startsWith('._') ? '' : `remove ${await pathOf(folder)}/${name}`,
);
watch(FileSystemFileHandle.prototype, 'move', async (file, _folder, name) => {
  // In a real folder Chrome asks "Save boot.py?", and "Don't save" is the default.
  if (name.endsWith('.py')) throw new DOMException('Not saved.', 'NotAllowedError');
  return `move ${await pathOf(file)}`;
});

// On a real drive, a write that is cut off leaves its .crswap file behind.
const { createWritable } = FileSystemFileHandle.prototype;
FileSystemFileHandle.prototype.createWritable = async function () {
  if (!window.isPicked) return createWritable.call(this);
  const path = await pathOf(this);
  let content;
  return {
    write: async (bytes) => {
      content = path.endsWith(faults.garbles || '\0') ? bytes.map((byte) => byte ^ 1) : bytes;
    },
    close: async () => {
      try {
        await passTheCable(`write ${path}`);
      } catch (error) {
        window.isPicked = false;
        await put(`${path}.crswap`.split('/'), content.slice(0, content.length / 2));
        throw error;
      }
      const stream = await createWritable.call(this);
      await stream.write(content);
      await stream.close();
    },
  };
};

window.showDirectoryPicker = async () => {
  window.isPicked = false;
  const folder = await folderAt([window.folders.next]);
  window.isPicked = true;
  return folder;
};

window.folders = {
  next: '',
  cuts: [],

  async fill(name, files) {
    this.plugIn();
    await (await top()).removeEntry(name, { recursive: true }).catch(() => {});
    await this.put(name, files);
  },

  async put(name, files) {
    window.isPicked = false;
    for (const [path, content] of Object.entries(files)) {
      await put([name, ...path.split('/')], Uint8Array.fromBase64(content));
    }
    window.isPicked = true;
  },

  async read(name) {
    return filesIn(await (await top()).getDirectoryHandle(name));
  },

  plugIn(more = {}) {
    Object.assign(faults, { shouldCut: () => false, isCut: false, garbles: '' }, more);
  },

  /** At the first step at which it has not been pulled before. */
  pullTheCableAtANewStep() {
    this.plugIn({ shouldCut: (step) => !this.cuts.includes(step) && this.cuts.push(step) > 0 });
  },
};
