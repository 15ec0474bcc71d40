// The Share dialog: what goes into the parcel, above the ways to hand it over.

import { styled } from "../later-styles.ts";
import { aside, button, element, present, tip } from "./elements.ts";
import { offer } from "./offer.ts";
import type { Exercise, Work } from "./parcel.ts";
import { language, reason, say } from "./words.ts";

const complaint = (error: unknown) => tip("Bad", reason(error)[language()]);

class ShareDialog {
  private exercises: Exercise[] = [];
  /** Counts the changes, so that a slow offer never replaces a newer one. */
  private revision = 0;
  private readonly work?: Work;
  private readonly offered = element("div", { className: "stack" });
  private readonly attached = element("div", { className: "stack" });
  private readonly withWork = element("input", { type: "checkbox", checked: true, onchange: () => this.renew() });
  private readonly picker = element("input", { type: "file", multiple: true, onchange: () => this.attach() });
  private readonly choice = element("label", { className: "line" }, this.withWork, say("with-work"));

  constructor(work?: Work) {
    this.work = work;
  }

  async show(): Promise<void> {
    await Promise.all([this.renew(), styled]);
    if (document.querySelector("dialog.share")) return;
    const close = button(say("close"), () => dialog.close(), "tool");
    const dialog: HTMLDialogElement = element(
      "dialog",
      { className: "share", ariaLabel: say("title"), onclose: () => dialog.remove() },
      element("header", {}, element("h2", {}, say("title")), close),
      aside(say(this.work ? "about" : "about.exercises")),
      this.offered,
      element(
        "footer",
        { className: "stack" },
        this.attached,
        this.choice,
        element("label", { className: "button picker" }, say("exercise.add"), this.picker),
      ),
    );
    dialog.setAttribute("closedby", "any");
    document.body.appendChild(dialog).showModal();
    dialog.querySelector<HTMLElement>(".primary")?.focus();
  }

  private async attach(): Promise<void> {
    const files = [...(this.picker.files ?? [])];
    // Lets the same file be chosen again.
    this.picker.value = "";
    const complaints = [];
    for (const file of files) {
      try {
        const exercise = await (await import("./exercise-file.ts")).readExercise(file);
        if (!this.exercises.some(({ file }) => file === exercise.file)) this.exercises.push(exercise);
      } catch (error) {
        complaints.push(complaint(error));
      }
    }
    await this.renew();
    this.attached.append(...complaints);
  }

  private row(exercise: Exercise): HTMLElement {
    const remove = () => {
      this.exercises = this.exercises.filter((other) => other !== exercise);
      this.picker.focus();
      this.renew();
    };
    const title = element("span", {}, exercise.title[language()]);
    return element("p", { className: "line" }, title, button(say("exercise.remove"), remove, "tool"));
  }

  private async renew(): Promise<void> {
    const { exercises } = this;
    const revision = ++this.revision;
    const work = this.withWork.checked || exercises.length === 0 ? this.work : undefined;
    const isEmpty = !work && exercises.length === 0;
    const ways = isEmpty ? [] : await offer({ work, exercises }).catch((error) => [complaint(error)]);
    if (revision !== this.revision) return;
    this.offered.replaceChildren(...present(ways));
    const rows = exercises.map((exercise) => this.row(exercise));
    this.attached.replaceChildren(...present([...rows, rows.length > 0 && aside(say("exercise.solutions"))]));
    this.choice.hidden = !this.work || exercises.length === 0;
  }
}

export function showDialog(work?: Work): Promise<void> {
  return new ShareDialog(work).show();
}
