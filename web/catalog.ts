// What src/app/catalog.c writes.
export interface Param {
  key: string;
  label: string;
  type: "choice" | "toggle" | "number" | "integer" | "point" | "text" | "preset";
  default: string | number;
  choices?: string[];
  labels?: string[];
  min?: number;
  max?: number;
  step?: number;
  logarithmic?: boolean;
  file?: "picture" | "model";
  hidden?: boolean;
}

export interface Lesson {
  id: string;
  title: string;
  chapter: string;
  controls: string;
  compare: string;
  steering: "orbit" | "zoom" | "none";
  moves: boolean;
  truth: boolean;
  params: Param[];
}

export interface Catalog {
  lessons: Lesson[];
}

// HTML, made at build time from our own Markdown.
export interface LessonText {
  intro: string;
  steps: string;
  notes: string;
}
