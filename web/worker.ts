// Runs recipes, one at a time, away from the page.
import { Core, type CoreFactory } from "./core";
import type { JobReply, JobRequest } from "./job_messages";

declare const createCore: CoreFactory;
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

const PIECE = 32 << 20;
const assets = new Map<string, Blob>();
let files = new Map<string, Blob>();
let core: Core;
let missingAsset = "";
let lastPercent = 0;

const reply = (message: JobReply, transfer: Transferable[] = []): void =>
  postMessage(message, { transfer });

// Called by src/platform/web/worker.c.
const host = {
  size(name: string, asset: boolean): number {
    if (asset && !assets.has(name)) missingAsset = name;
    return (asset ? assets : files).get(name)?.size ?? -1;
  },
  read(name: string, asset: boolean, address: number): boolean {
    const blob = (asset ? assets : files).get(name) ?? new Blob();
    try {
      for (let at = 0; at < blob.size; at += PIECE) {
        const piece = new FileReaderSync().readAsArrayBuffer(blob.slice(at, at + PIECE));
        core.module.HEAPU8.set(new Uint8Array(piece), address + at);
      }
      return true;
    } catch {
      return false;
    }
  },
  progress(progress: number): void {
    const percent = Math.floor(100 * progress);
    if (percent !== lastPercent) reply({ progress });
    lastPercent = percent;
  },
};

self.onmessage = ({ data }: MessageEvent<JobRequest>) => {
  if (data.wasm) core = new Core(createCore, data.wasm, { host });
  if (data.asset) assets.set(data.asset[0], new Blob([data.asset[1] as Uint8Array<ArrayBuffer>]));
  if (data.files) {
    files = data.files;
    for (const name of ["", ...files.keys()]) core.call("worker_list", name);
  }
  missingAsset = "";
  const address = core.call("worker_run", data.recipe);
  if (missingAsset) {
    // What was made without it must not be kept.
    for (const name of ["", ...files.keys()]) core.call("worker_list", name);
    reply({ needsAsset: missingAsset });
  } else if (address) {
    const heap = core.module.HEAPU8;
    const blob = heap.slice(address, address + new DataView(heap.buffer).getUint32(address, true));
    reply({ blob }, [blob.buffer]);
  } else {
    reply({ failure: core.text("error"), code: core.call("error_code") });
  }
  core.module._free(address);
};
