// Runs the tools' own Python. browser/bridge.py has the actions.

import { fetchOurs } from './files.js';
import { opensDrives } from './folder.js';
import { Refusal } from './report.js';

const PATH = ['/tools/firmware/lib', '/tools/host_tools', '/tools/libraries'];

/** @type {Promise<import('./pyodide.js').Action> | undefined} */
let loading;

/** Python is 16 MB, so it is loaded for the first action, and not with the page. */
export function ready() {
  loading ??= load();
  return loading;
}

/**
 * @param {string} action
 * @param {object} given
 */
export async function act(action, given) {
  const run = await ready();
  // Python can wait for a drive only under callPromising, which some browsers lack.
  const answer = JSON.parse(
    await (opensDrives ? run.callPromising(action, given) : run(action, given)),
  );
  if (answer.refusal) throw new Refusal(answer.refusal);
  return answer;
}

async function load() {
  const [python, tools] = await Promise.all([loadPython(), fetchOurs('tools.zip')]);
  python.unpackArchive(tools, 'zip', { extractDir: '/tools' });
  python.runPython(`import sys; sys.path += ${JSON.stringify(PATH)}`);
  return python.pyimport('exacto_tools.setup_page.browser.bridge').act;
}

async function loadPython() {
  try {
    const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
      import('./pyodide.js'),
      import('./pyodide.asm.js'),
      // Pyodide would wait for ever for either of these. It gets them from the browser's cache.
      fetchOurs('pyodide.asm.wasm'),
      fetchOurs('python_stdlib.zip'),
    ]);
    const indexURL = new URL('.', import.meta.url).href;
    return await loadPyodide({ indexURL, createPyodideModule });
  } catch {
    throw new Refusal({ key: 'no_download' });
  }
}
