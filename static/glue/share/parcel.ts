// What a link or a shared file holds. Later releases must open every version.

export const VERSION = 1;
export const MOST_MEGABYTES = 20;
export const MOST_EXERCISES = 50;

/** The workbench's `Work`, with its `Outlook`. Other fields travel as they are. */
export interface Work {
  text?: string;
  workspace?: string | null;
  history?: string[];
  outlook?: unknown;
}

export interface Exercise {
  title: { en: string; ko: string };
  /** The text of an exercise file. */
  file: string;
}

export interface Parcel {
  work?: Work;
  exercises: Exercise[];
}

/** Why a parcel cannot be made or opened: a key of static/locales/share.json, and its values. */
export class Refusal extends Error {
  readonly values: (string | number)[];

  constructor(key: string, ...values: (string | number)[]) {
    super(key);
    this.values = values;
  }
}

interface Workspace {
  text?: string;
  steps?: { action?: { terminal?: { line?: string } } }[];
}

/** Empty for one that cannot be read, which is for the engine to report. */
function workspaceOf(work: Work): Workspace {
  try {
    return JSON.parse(work.workspace ?? "") ?? {};
  } catch {
    return {};
  }
}

function commandsOf({ steps }: Workspace): string[] {
  const lines = Array.isArray(steps) ? steps.map((step) => step?.action?.terminal?.line) : [];
  return lines.filter((line) => typeof line === "string");
}

/** The command history stays behind: it reaches back to clusters that the sender has long reset. */
function trimmed(work: Work): Work {
  return { ...work, text: work.text === workspaceOf(work).text ? undefined : work.text, history: undefined };
}

function restored(work: Work): Work {
  const workspace = workspaceOf(work);
  // The editor has one kind of line break, and spans must count as it does.
  const text = (work.text ?? workspace.text ?? "").replace(/\r\n?/g, "\n");
  return { ...work, text, history: commandsOf(workspace) };
}

function assertWithinLimits(json: string, exercises: number): void {
  if (new Blob([json]).size > MOST_MEGABYTES * 1e6) throw new Refusal("too-large", MOST_MEGABYTES);
  if (exercises > MOST_EXERCISES) throw new Refusal("too-many", MOST_EXERCISES);
}

/** The first key is how the playground tells this file from a manifest. */
export function toJson({ work, exercises }: Parcel): string {
  const json = JSON.stringify({ "podlab-share": VERSION, work: work && trimmed(work), exercises });
  assertWithinLimits(json, exercises.length);
  return json;
}

export function fromJson(json: string): Parcel {
  try {
    const { "podlab-share": version, work, exercises = [] } = JSON.parse(json);
    if (version > VERSION) throw new Refusal("newer", version);
    if (version !== VERSION || (!work && !exercises[0])) throw new Refusal("damaged");
    assertWithinLimits(json, exercises.length);
    return { work: work ? restored(work) : undefined, exercises };
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("damaged");
  }
}
