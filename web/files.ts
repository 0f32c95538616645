// Opens the user's files. They are read in the worker, and never leave this machine.
import type { Param } from "./catalog";
import { byId } from "./dom";
import { CANCELLED, type JobError } from "./jobs";
import type { Lab } from "./lab";

type Files = Map<string, Blob>;

const UNSUPPORTED = 3; // ERROR_UNSUPPORTED, in src/core/error.h.
const MOST_FILES = 4000;
// Of a larger batch, each picture is checked when it is first shown.
const MOST_CHECKED = 8;
const MOST_DECODED = 128;

// The parameter whose "Open your own…" led to the picker.
let askedFor: Param | undefined;

const isModel = (name: string): boolean => /\.obj$/i.test(name);
const isLibrary = (name: string): boolean => /\.mtl$/i.test(name);
const baseName = (name: string): string => name.replace(/.*\//, "");

async function decodedByBrowser(file: Blob): Promise<Blob> {
  const bitmap = await createImageBitmap(file, {
    premultiplyAlpha: "none",
    colorSpaceConversion: "none",
  });
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
  return canvas.convertToBlob();
}

// Returns the files, with this one in a form that the core reads.
async function checked(lab: Lab, name: string, files: Files): Promise<Files> {
  const recipe = lab.core.text("file_check", name);
  try {
    if (recipe) await lab.jobs.run(recipe, files);
    return files;
  } catch (error) {
    if ((error as JobError).code !== UNSUPPORTED) throw error;
    const png = await decodedByBrowser(files.get(name) ?? new Blob()).catch(() =>
      Promise.reject(error),
    );
    const converted = new Map(files).set(name, png);
    await lab.jobs.run(recipe, converted);
    return converted;
  }
}

function unlessCancelled<Value>(error: JobError, instead: Value): Value {
  if (error.code === CANCELLED) throw error;
  return instead;
}

function withOld(files: Files, name: string, old: Blob | undefined): Files {
  const restored = new Map(files);
  if (old) restored.set(name, old);
  else restored.delete(name);
  return restored;
}

// The rest of a batch is read when it is shown, but only the page can call the browser's decoder.
async function withRestDecoded(lab: Lab, names: string[], files: Files): Promise<Files> {
  for (const name of names.filter((name) => /\.(webp|avif)$/i.test(name)).slice(0, MOST_DECODED))
    files = await checked(lab, name, files).catch((error) => unlessCancelled(error, files));
  return files;
}

// Many models come as an OBJ and one picture, with no MTL to join them.
async function pictureOfModel(
  lab: Lab,
  names: string[],
  files: Files,
): Promise<string | undefined> {
  const libraries = names.filter(isModel).map((name) => name.replace(/obj$/i, "mtl"));
  if (
    names.length > MOST_CHECKED ||
    names.some(isLibrary) ||
    libraries.some((name) => files.has(name))
  )
    return undefined;
  const pictures: string[] = [];
  for (const name of names.filter((name) => !isModel(name)))
    if (await checked(lab, name, files).catch((error) => unlessCancelled(error, undefined)))
      pictures.push(name);
  return pictures.length === 1 ? pictures[0] : undefined;
}

async function openFiles(lab: Lab, offered: Files, slot?: Param): Promise<void> {
  if (offered.size > MOST_FILES)
    throw new Error(`That is more than ${MOST_FILES} files. Open a smaller folder.`);
  await lab.needFullCore();
  lab.emit("files", offered);
  const names = [...offered.keys()].filter((name) => !baseName(name).startsWith(".")).sort();
  const models = names.filter(isModel);
  const candidates = models.length ? models : names.filter((name) => !isLibrary(name));
  const problems: string[] = [];
  let files = new Map([...lab.jobs.files, ...offered]);
  let shown: string | undefined;
  const rest = new Set(names);
  for (const name of candidates) {
    if (shown && candidates.length > MOST_CHECKED) break;
    rest.delete(name);
    try {
      files = await checked(lab, name, files);
      shown ??= name;
    } catch (error) {
      problems.push(unlessCancelled(error as JobError, (error as Error).message));
      files = withOld(files, name, lab.jobs.files.get(name));
    }
  }
  if (shown || (names.length && !candidates.length)) {
    files = await withRestDecoded(lab, [...rest], files);
    const picture = models.length ? await pictureOfModel(lab, names, files) : undefined;
    // A file that the scene was missing goes where it was missed.
    const missed =
      shown && lab.report?.notices.toLowerCase().includes(baseName(shown).toLowerCase());
    lab.jobs.files = files;
    for (const name of names) if (files.has(name)) lab.core.call("file_add", name);
    if (shown && slot?.file === "picture" && !isModel(shown))
      lab.core.must("set", `${slot.key}.file=${encodeURIComponent(shown)}`);
    else if (shown && !missed) lab.core.must("file_show", shown);
    if (picture) lab.core.must("file_show", picture);
    lab.changed();
  }
  if (problems.length) throw new Error(problems.slice(0, MOST_CHECKED).join("\n"));
}

async function gather(entry: FileSystemEntry, into: Files): Promise<void> {
  if (into.size > MOST_FILES) return;
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    into.set(entry.fullPath.slice(1), file);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (!batch.length) return;
    for (const child of batch) await gather(child, into);
  }
}

const named = (files: Iterable<File>): Files =>
  new Map([...files].map((file) => [file.webkitRelativePath || file.name, file]));

async function dropped({ items }: DataTransfer): Promise<Files> {
  // The items can be read only before the first wait.
  const parts = [...items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  const files = named(
    parts.flatMap(({ entry, file }) => (file && !entry?.isDirectory ? [file] : [])),
  );
  for (const { entry } of parts) if (entry?.isDirectory) await gather(entry, files);
  return files;
}

export function pickFiles(lab: Lab, slot?: Param): void {
  askedFor = slot;
  byId("picker").click();
  lab.redraw();
}

export function bindFiles(lab: Lab): void {
  // One opening at a time, so that each starts from what the last one left.
  let queue: Promise<void> = Promise.resolve();
  const open = (files: Files | Promise<Files>, slot?: Param): void => {
    queue = queue.catch(() => {}).then(async () => openFiles(lab, await files, slot));
    lab.attempt(queue);
  };
  for (const picker of [
    byId<HTMLInputElement>("picker"),
    byId<HTMLInputElement>("folder-picker"),
  ]) {
    picker.onchange = () => {
      open(named(picker.files ?? []), askedFor);
      askedFor = undefined;
      picker.value = "";
    };
  }
  byId("open").onclick = () => pickFiles(lab);
  byId("open-folder").onclick = () => byId("folder-picker").click();
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    open(dropped(event.dataTransfer));
  });
  addEventListener("paste", ({ clipboardData }) => {
    if (clipboardData?.files.length) open(named(clipboardData.files));
  });
}
