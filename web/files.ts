// Opens the user's files. They are read in the worker, and never leave this machine.
import type { Param } from "./catalog";
import { byId } from "./dom";
import { CANCELLED, type JobError } from "./jobs";
import type { Lab } from "./lab";

type Files = Map<string, Blob>;

const UNSUPPORTED = 3; // ERROR_UNSUPPORTED, in src/core/error.h.
const MOST_FILES = 4000;
const MOST_PROBLEMS = 8;

// The parameter whose "Open your own…" led to the picker.
let askedFor: Param | undefined;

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

function withOld(files: Files, name: string, old: Blob | undefined): Files {
  const restored = new Map(files);
  if (old) restored.set(name, old);
  else restored.delete(name);
  return restored;
}

async function openFiles(lab: Lab, offered: Files, slot?: Param): Promise<void> {
  if (offered.size > MOST_FILES)
    throw new Error(`That is more than ${MOST_FILES} files. Open a smaller folder.`);
  await lab.needFullCore();
  lab.emit("files", offered);
  const { core } = lab;
  core.call("batch_clear");
  let files = new Map([
    ...lab.jobs.files,
    ...[...offered].filter(([name]) => core.call("batch_add", name)),
  ]);
  const problems: string[] = [];
  for (let name = core.text("batch_next"); name; name = core.text("batch_next")) {
    try {
      files = await checked(lab, name, files);
    } catch (error) {
      if ((error as JobError).code === CANCELLED) throw error;
      problems.push((error as Error).message);
      core.call("batch_refuse");
      files = withOld(files, name, lab.jobs.files.get(name));
    }
  }
  if (core.call("batch_is_usable")) {
    lab.jobs.files = files;
    if (!core.call("batch_open", slot?.file === "picture" ? slot.key : ""))
      problems.push(core.text("error"));
    lab.changed();
  }
  if (problems.length) throw new Error(problems.slice(0, MOST_PROBLEMS).join("\n"));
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
