/** What passes between the page and the server: studio/commands.py, and `Desk.state` in studio/desk.py. */

// biome-ignore lint/suspicious/noExplicitAny: a scene that is being edited may hold anything anywhere
export type Data = any;
export type Path = (string | number)[];

export interface Change {
  act: "set" | "add" | "remove" | "rename";
  path: Path;
  value?: Data;
}

export type Command =
  | { do: "edit"; changes: Change[]; gesture?: string }
  | { do: "retype"; text: string; base: number }
  | { do: "undo" | "redo" | "save" | "overwrite" | "reload" | "retry" | "cancel" }
  | { do: "open" | "saveAs"; name: string }
  | { do: "begin"; example?: string }
  | { do: "deliver"; order: Record<string, string | number> };

export interface SceneDocument {
  name: string;
  revision: number;
  text: string;
  /** Null if the text cannot be read. From YAML, numbers come as text. */
  data: Data;
  isSaved: boolean;
  isOnDisk: boolean;
  /** New, and not yet edited. */
  isBlank: boolean;
  canUndo: boolean;
  canRedo: boolean;
  inConflict: boolean;
  wasRecovered: boolean;
  trouble: string | null;
}

export interface Fault {
  message: string;
  path?: Path;
  line?: number | null;
}

export interface Report {
  faults: { agent: number; group: string; frame: number; text: string }[];
  count: number;
  arrived: number;
  withGoals: number;
  deadlines: { group: string; goal: number; verdict: string }[];
}

export interface Run {
  id: string;
  stage: "empty" | "starting" | "running" | "judging" | "done" | "fault" | "crashed" | "cancelled";
  frames: number;
  total: number;
  fault: Fault | null;
  warnings: Fault[];
  report: Report | null;
}

export interface Delivery {
  id: string;
  file: string;
  stage: "waiting" | "working" | "done" | "fault" | "crashed" | "cancelled";
  progress: number | null;
  message: string | null;
}

export interface State {
  moment: number;
  document: SceneDocument;
  /** The number of each tab's last request that was dealt with. */
  receipts: Record<string, number>;
  run: Run;
  isCompiling: boolean;
  /** The latest run that has frames. */
  good: Run | null;
  delivery: Delivery | null;
}
