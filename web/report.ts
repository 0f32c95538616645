// What src/app/panel.c writes.
export type Markup = string | [string, Record<string, string | number>, ...Markup[]];

export interface ControlState {
  value: string;
  file?: string;
  // Its `when` does not hold.
  idle?: boolean;
  // Side B is being edited, and has its own value.
  own?: boolean;
}

export interface Cards {
  side: Markup[];
  bench: Markup[];
  overlay: Markup[];
  hovers: boolean;
  size: [number, number];
  shaders: string[];
  labels: string[];
}

export interface Report {
  lesson: string;
  // The side that the controls edit.
  side: number;
  controls: Record<string, ControlState>;
  picture: string[];
  model: string[];
  // Absent while the picture is waiting or has failed.
  cards?: Cards;
  notices: string;
  error: string;
}
