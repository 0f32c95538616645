// The page's end of the worker. Jobs queue, and cancelling ends the worker.
import type { JobReply, JobRequest } from "./job_messages";
import { bytesOf, loadPart } from "./parts";

export class JobError extends Error {
  constructor(
    message: string,
    readonly code = 0,
  ) {
    super(message);
  }
}

export const CANCELLED = -1;

export class Jobs {
  files = new Map<string, Blob>();
  count = 0;
  onChange: (progress?: number) => void = () => {};
  private worker?: Worker;
  private workerFiles?: Map<string, Blob>;
  private queue: Promise<unknown> = Promise.resolve();
  private abort?: (error: JobError) => void;

  // Resolves with the blob's bytes. `files` may differ from the open ones, to try new ones first.
  run(recipe: string, files?: Map<string, Blob>): Promise<Uint8Array<ArrayBuffer>> {
    this.count++;
    this.onChange();
    const job = this.queue
      .then(() => this.perform(recipe, files ?? this.files))
      .finally(() => {
        this.count--;
        this.abort = undefined;
        this.onChange();
      });
    this.queue = job.catch(() => {});
    return job;
  }

  cancel(error = new JobError("Cancelled.", CANCELLED)): void {
    if (!this.abort) return;
    this.worker?.terminate();
    this.worker = this.workerFiles = undefined;
    this.abort(error);
  }

  private async start(): Promise<Uint8Array | undefined> {
    if (this.worker) return undefined;
    const full = await loadPart("full");
    const source = `const createCore=(${full.factory})();${full.worker}`;
    this.worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.cancel(
        new JobError(
          "The background work stopped, perhaps for lack of memory. What was loaded is unchanged.",
        ),
      );
    };
    return bytesOf(full.wasm);
  }

  private ask(request: JobRequest): Promise<JobReply> {
    return new Promise((resolve, reject) => {
      this.abort = reject;
      if (!this.worker) throw new JobError("Cancelled.", CANCELLED);
      this.worker.onmessage = ({ data }: MessageEvent<JobReply>) =>
        "progress" in data ? this.onChange(data.progress) : resolve(data);
      this.worker.postMessage(request);
    });
  }

  private async perform(
    recipe: string,
    files: Map<string, Blob>,
  ): Promise<Uint8Array<ArrayBuffer>> {
    const wasm = await this.start();
    const changed = files !== this.workerFiles;
    this.workerFiles = files;
    let reply = await this.ask({ recipe, wasm, files: changed ? files : undefined });
    while ("needsAsset" in reply) {
      const name = reply.needsAsset;
      reply = await this.ask({ recipe, asset: [name, bytesOf(await loadPart(`assets/${name}`))] });
    }
    if ("blob" in reply) return reply.blob;
    throw "failure" in reply ? new JobError(reply.failure, reply.code) : reply;
  }
}
