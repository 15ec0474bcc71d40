// Draws the shapes of `view::Drawing` in SVG. A shape keeps its element for as long as it keeps its key.

import type { Span } from "./view.ts";

type Points = [number, number][];

export interface Shape {
  key: string;
  x: number;
  y: number;
  form:
    | { Box: { width: number; height: number } }
    | { Dot: { radius: number } }
    | { Line: Points }
    | { Area: Points }
    | { Text: { text: string; anchor: string; font: string } };
  paint: { Tone: string } | { Fill: string } | { Series: number } | "Track";
  look: string;
  spans: Span[];
  label: string;
  command?: unknown;
}

type Attributes = Record<string, string | number | undefined>;

const SERIES = 4;
const GLIDE = { duration: 450, easing: "ease-in-out" };
const FADE = { duration: 300, easing: "ease-out" };
const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

function create(tag: string, attributes: Attributes = {}): SVGElement {
  return set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
}

function set(element: SVGElement, attributes: Attributes): SVGElement {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
  return element;
}

function outline({ form }: Shape): [tag: string, Attributes] {
  if ("Box" in form) return ["rect", { ...form.Box, rx: Math.min(3, form.Box.width / 4) }];
  if ("Dot" in form) return ["circle", { r: form.Dot.radius }];
  if ("Line" in form) return ["polyline", { points: form.Line.join(" ") }];
  if ("Area" in form) return ["polygon", { points: form.Area.join(" ") }];
  return ["text", { "text-anchor": form.Text.anchor.toLowerCase(), "data-font": form.Text.font, dy: "0.35em" }];
}

function colour({ paint }: Shape): Attributes {
  const is = paint === "Track" ? {} : paint;
  return {
    "data-tone": "Tone" in is ? `${is.Tone}` : undefined,
    "data-fill": "Fill" in is ? `${is.Fill}`.toLowerCase() : undefined,
    "data-series": "Series" in is ? Number(is.Series) % SERIES : undefined,
  };
}

/** What glides, as CSS. */
function placement({ x, y, form }: Shape): Keyframe {
  const size = "Box" in form && { width: `${form.Box.width}px`, height: `${form.Box.height}px` };
  return { transform: `translate(${x}px, ${y}px)`, ...size };
}

function isStop({ label, spans, command }: Shape): boolean {
  return label !== "" && (spans.length > 0 || Boolean(command));
}

let hatchings = 0;

class Picture {
  #svg: SVGSVGElement;
  #definitions = create("defs");
  #layer = create("g");
  #hatchings = new Map<string, string>();
  #drawn = new Map<string, { element: SVGElement; shape: Shape }>();
  #viewWidth = 0;
  /** The shapes that the arrow keys go through. Only `#stop` is in the page's tab order. */
  #stops: SVGElement[] = [];
  #stop: SVGElement | undefined;

  constructor(svg: SVGSVGElement) {
    this.#svg = svg;
    svg.replaceChildren(this.#definitions, this.#layer);
    svg.addEventListener("keydown", (event) => this.#press(event));
  }

  draw(shapes: Shape[]): void {
    const [before, { width }] = [this.#drawn, this.#svg.viewBox.baseVal];
    const hadFocus = this.#svg.contains(document.activeElement);
    // A new layout for another width is no event in the cluster.
    const moves = width === this.#viewWidth && !stillness.matches;
    [this.#drawn, this.#stops, this.#viewWidth] = [new Map(), [], width];
    const repeats = new Map<string, number>();
    for (const [place, shape] of shapes.entries()) {
      const [tag, geometry] = outline(shape);
      // Stops without a key are counted apart, so that one more label on an axis does not move the focus.
      const name = `${tag} ${shape.key || isStop(shape)}`;
      repeats.set(name, (repeats.get(name) ?? 0) + 1);
      const id = `${repeats.get(name)} ${name}`;
      const old = before.get(id);
      before.delete(id);
      const element = this.#dress(set(old?.element ?? create(tag), geometry), shape, place);
      this.#drawn.set(id, { element, shape });
      if (!moves || !shape.key) continue;
      if (!old) element.animate({ opacity: [0, 1] }, FADE);
      else if (JSON.stringify(placement(old.shape)) !== JSON.stringify(placement(shape))) {
        element.animate([placement(old.shape), placement(shape)], GLIDE);
      }
    }
    for (const { element, shape } of before.values()) this.#dismiss(element, moves && shape.key !== "");
    this.#order();
    document.dispatchEvent(new Event("redrawn"));
    this.#rest(this.#stops.find((stop) => stop === this.#stop) ?? this.#stops[0]);
    if (hadFocus && !this.#svg.contains(document.activeElement)) {
      this.#stop?.focus({ preventScroll: true });
    }
  }

  #dress(element: SVGElement, shape: Shape, place: number): SVGElement {
    const { form, label, spans, command } = shape;
    const text = "Text" in form ? form.Text.text : "";
    if (element.textContent !== text + label) {
      element.replaceChildren(text);
      if (label) element.appendChild(create("title")).textContent = label;
    }
    if (isStop(shape)) this.#stops.push(element);
    return set(element, {
      ...colour(shape),
      transform: `translate(${shape.x} ${shape.y})`,
      fill: shape.look === "Hatched" ? this.#hatching(shape) : undefined,
      role: command ? "button" : label ? "img" : undefined,
      tabindex: isStop(shape) ? -1 : undefined,
      "aria-label": label || undefined,
      "aria-hidden": label ? undefined : "true",
      "data-look": shape.look,
      "data-key": shape.key || undefined,
      "data-spans": spans.map(({ from, to }) => `${from}-${to}`).join(" ") || undefined,
      "data-command": command ? place : undefined,
    });
  }

  #hatching(shape: Shape): string {
    const paint = JSON.stringify(shape.paint);
    let id = this.#hatchings.get(paint);
    if (!id) {
      id = `hatching-${hatchings++}`;
      const tile = { id, width: 6, height: 6, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" };
      const pattern = this.#definitions.appendChild(create("pattern", { ...tile, ...colour(shape) }));
      pattern.append(create("path", { d: "M0 0h6v6H0z" }), create("path", { d: "M0 0h2v6H0z" }));
      this.#hatchings.set(paint, id);
    }
    return `url(#${id})`;
  }

  /** What fades out lies outside the layer, and no longer answers to anything. */
  #dismiss(element: SVGElement, fades: boolean): void {
    element.remove();
    if (!fades) return;
    for (const name of ["role", "tabindex", "aria-label", "data-key", "data-spans", "data-command"]) {
      element.removeAttribute(name);
    }
    this.#svg.append(set(element, { "aria-hidden": "true", opacity: 0 }));
    element.animate({ opacity: [1, 0] }, FADE).onfinish = () => element.remove();
  }

  /** Moves only what is out of place, since a move closes a tooltip and loses a click. */
  #order(): void {
    let next = this.#layer.firstChild;
    for (const { element } of this.#drawn.values()) {
      if (element === next) next = next.nextSibling;
      else this.#layer.insertBefore(element, next);
    }
  }

  #rest(stop: SVGElement | undefined): void {
    if (this.#stop?.hasAttribute("tabindex")) this.#stop.tabIndex = -1;
    if (stop) stop.tabIndex = 0;
    this.#stop = stop;
  }

  #press(event: KeyboardEvent): void {
    const place = this.#stops.indexOf(event.target as SVGElement);
    const step = STEPS[event.key];
    if (event.key === "Enter" || event.key === " ") {
      event.target?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    } else if (step) {
      this.#rest(this.#stops.at((place + step) % this.#stops.length));
      this.#stop?.focus();
    } else {
      return;
    }
    event.preventDefault();
    // A page may have its own use for these keys.
    event.stopPropagation();
  }
}

const pictures = new WeakMap<SVGSVGElement, Picture>();

export function draw(svg: SVGSVGElement, shapes: Shape[]): void {
  const picture = pictures.get(svg) ?? new Picture(svg);
  pictures.set(svg, picture);
  picture.draw(shapes);
}
