// The Share dialog's building blocks. Strings become text nodes, and never markup.

export type Child = Node | string | false | undefined;

export const present = (children: Child[]) => children.filter((child) => child !== false && child !== undefined);

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...present(children));
  return made;
}

export function button(label: string, onclick: () => void, className = "button"): HTMLButtonElement {
  return element("button", { className, onclick }, label);
}

export function aside(text: string): HTMLElement {
  return element("p", { className: "aside" }, text);
}

export function tip(tone: "Warning" | "Bad", text: string): HTMLElement {
  const made = element("p", { className: "tip", role: "alert" }, text);
  made.dataset.tone = tone;
  return made;
}
