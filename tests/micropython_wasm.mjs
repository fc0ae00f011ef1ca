// Runs one script on MicroPython's WebAssembly build. micropython_runner.py sends the job on stdin.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { pathToFileURL } from 'node:url';

const job = JSON.parse(readFileSync(0, 'utf8'));
const { loadMicroPython } = await import(pathToFileURL(process.argv[2]));
const python = await loadMicroPython({ heapsize: 16 << 20 });

// The build cannot see the host's files, so it gets copies.
for (const [inside, outside] of Object.entries(job.files)) {
  python.FS.mkdirTree(posix.dirname(inside));
  python.FS.writeFile(inside, readFileSync(outside));
}
python.FS.chdir(job.cwd);

try {
  python.runPython(`
import sys
sys.argv[:] = ${JSON.stringify(job.argv)}
sys.path[:] = ${JSON.stringify(job.path)}
try:
    with open(sys.argv[0]) as script:
        exec(compile(script.read(), sys.argv[0], "exec"), {"__name__": "__main__"})
except SystemExit as stop:
    if stop.args and stop.args[0]:
        raise RuntimeError("exit status %s" % stop.args[0])
`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
