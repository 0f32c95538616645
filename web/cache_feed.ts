// Gets the core the blobs that its frame is waiting for.
import type { Core } from "./core";
import { nextTask } from "./dom";
import { CANCELLED, JobError, type Jobs } from "./jobs";

const PIECE = 12 << 20;
// A job that nobody wants any more is left to finish if it is quick, since the worker is warm.
const PATIENCE_MS = 400;

// In pieces, so that a large picture does not hold up the page.
async function copyInto(core: Core, bytes: Uint8Array): Promise<number> {
  const address = core.allocate(bytes.length);
  for (let at = 0; at < bytes.length; at += PIECE) {
    if (at) await nextTask();
    core.module.HEAPU8.set(bytes.subarray(at, at + PIECE), address + at);
  }
  return address;
}

export async function feedCache(core: Core, jobs: Jobs, recipe: string): Promise<void> {
  const { files } = jobs;
  const isWanted = (): boolean => files === jobs.files && core.call("job_wanted", recipe) !== 0;
  const watch = setInterval(() => {
    if (!isWanted() && jobs.count === 1) jobs.cancel(new JobError("", CANCELLED));
  }, PATIENCE_MS);
  try {
    const blob = await jobs.run(recipe).finally(() => clearInterval(watch));
    const address = isWanted() ? await copyInto(core, blob) : 0;
    if (address && isWanted()) core.call("job_finish", recipe, address, "");
    else core.module._free(address);
  } catch (error) {
    const { message } = error as Error;
    if (message && isWanted()) core.call("job_finish", recipe, 0, message);
  }
}
