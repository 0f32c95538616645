// The C functions of src/platform/web, without their "texelscope_".
// A feature adds its own with `declare module "../core"`.
export interface CoreExports {
  init: [];
  release: [];
  catalog: [];
  state: [];
  load: [state: string];
  set: [patch: string];
  visit: [state: string];
  compare: [];
  number: [key: string];
  camera: [yaw: number, pitch: number, zoom: number];
  advance: [seconds: number];
  frame: [width: number, height: number];
  report: [editedSide: number];
  probe: [x: number, y: number];
  point: [x: number, y: number, pins: boolean];
  step_probe: [right: number, down: number];
  act: [id: string, x: number, y: number, pressed: boolean];
  video: [width: number, height: number];
  file_check: [name: string];
  batch_clear: [];
  batch_add: [name: string];
  batch_next: [];
  batch_refuse: [];
  batch_is_usable: [];
  batch_open: [slot: string];
  job_next: [];
  job_wanted: [recipe: string];
  job_finish: [recipe: string, blob: number, failure: string];
  shader: [name: string];
  worker_list: [name: string];
  worker_run: [recipe: string];
  bytes_offset: [];
  error: [];
  error_code: [];
}

export interface CoreModule {
  HEAPU8: Uint8Array;
  UTF8ToString(address: number): string;
  _malloc(size: number): number;
  _free(address: number): void;
  video?: TexImageSource;
  [exported: `_texelscope_${string}`]: (...values: number[]) => number;
}

export type CoreFactory = (settings: object) => unknown;

export class Core {
  readonly module: CoreModule;

  constructor(factory: CoreFactory, wasmBinary: Uint8Array, imports: object) {
    // Emscripten fills in the object that it is given, at once.
    const settings = { wasmBinary, ...imports };
    factory(settings);
    this.module = settings as unknown as CoreModule;
  }

  call<Name extends keyof CoreExports>(name: Name, ...values: CoreExports[Name]): number {
    const { module } = this;
    const strings: number[] = [];
    const numbers = (values as unknown[]).map((value) => {
      if (typeof value !== "string") return Number(value);
      const bytes = new TextEncoder().encode(`${value}\0`);
      const address = this.allocate(bytes.length);
      module.HEAPU8.set(bytes, address);
      strings.push(address);
      return address;
    });
    const result = module[`_texelscope_${name}`]?.(...numbers) ?? 0;
    for (const address of strings) module._free(address);
    return result;
  }

  text<Name extends keyof CoreExports>(name: Name, ...values: CoreExports[Name]): string {
    return this.module.UTF8ToString(this.call(name, ...values));
  }

  // Throws the core's own message if the call gives false or NULL.
  must<Name extends keyof CoreExports>(name: Name, ...values: CoreExports[Name]): number {
    const result = this.call(name, ...values);
    if (!result) throw new Error(this.text("error"));
    return result;
  }

  allocate(size: number): number {
    const address = this.module._malloc(size);
    if (!address) throw new Error("out of memory: the result is too large for this page");
    return address;
  }
}
