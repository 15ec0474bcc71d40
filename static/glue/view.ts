// The parts of the `view` crate that the editor draws.

export type Tone = "Plain" | "Muted" | "Good" | "Info" | "Warning" | "Bad";
export type Span = { from: number; to: number };
export type TextEdit = { span: Span; insert: string };
export type Note = { line: number; tone: Tone; text: string };
export type Diagnostic = { span: Span; tone: Tone; message: string; fixes: { label: string }[] };
export type Completions = { from: number; items: { label: string; insert: string; detail: string }[] };
export type Hover = { span: Span; paragraphs: { text: string; style: "Text" | "Strong" | "Code" | "Secret" }[][] };

/** Asks the engine about a place in the text. */
export type Ask<Answer> = (offset: number) => Promise<Answer | undefined>;
