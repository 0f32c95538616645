// What passes between the page and the worker.
export interface JobRequest {
  recipe: string;
  // Each of these is sent only when the worker lacks it.
  wasm?: Uint8Array;
  files?: Map<string, Blob>;
  asset?: [name: string, bytes: Uint8Array];
}

export type JobReply =
  | { progress: number }
  | { needsAsset: string }
  | { blob: Uint8Array<ArrayBuffer> }
  | { failure: string; code: number };
