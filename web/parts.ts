// The scripts that tools/page.ts writes, each loaded when first needed.
import type { Catalog, LessonText } from "./catalog";
import type { CoreFactory } from "./core";
import type { Lab } from "./lab";

export interface CorePart {
  factory: () => CoreFactory;
  wasm: string;
}

interface Parts {
  opening: CorePart;
  full: CorePart & { worker: string };
  catalog: { catalog: Catalog; text: LessonText };
  extras: { texts: Record<string, LessonText>; style: string; features: ((lab: Lab) => void)[] };
  [asset: `assets/${string}`]: string;
}

export class LoadError extends Error {}

export const parts = (self as unknown as { texelscopeParts: Parts }).texelscopeParts;
const loading = new Map<string, Promise<unknown>>();

export async function loadPart<Name extends keyof Parts>(name: Name): Promise<Parts[Name]> {
  if (!loading.has(name)) {
    const script = document.createElement("script");
    const loaded = new Promise((resolve, reject) => {
      script.onload = resolve;
      script.onerror = () => {
        loading.delete(name);
        reject(new LoadError(`${name}.js did not load. Check the connection, and try again.`));
      };
    });
    loading.set(name, loaded);
    script.src = `${name}.js`;
    document.head.append(script);
  }
  await loading.get(name);
  return parts[name];
}

export function bytesOf(packed: string): Uint8Array {
  const bytes = new Uint8Array(packed.length);
  for (let i = 0; i < packed.length; i++) bytes[i] = packed.charCodeAt(i);
  return bytes;
}
