// Puts the lessons, exercises, exam templates and demos into the site, with the table of contents that the course map reads.

import fs from "node:fs";
import path from "node:path";
import { parse } from "yaml";

const read = (...steps) => fs.readFileSync(path.join(...steps), "utf8");

/** Titles are drawn as plain text. */
const title = (text) => Object.fromEntries(["en", "ko"].map((tag) => [tag, String(text(tag)).replaceAll("`", "")]));

/** Each `topic/name` under the folder. */
function exerciseIds(folder) {
  const files = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true }) : [];
  const ids = files.filter((file) => file.endsWith(".yaml")).map((file) => file.slice(0, -".yaml".length));
  return ids.map((id) => id.replaceAll(path.sep, "/")).sort();
}

function entry(id) {
  const exercise = parse(read("exercises", `${id}.yaml`));
  return { id, title: title((tag) => exercise.title[tag]), kind: exercise.kind, level: exercise.level ?? 1 };
}

function topic(id, entries) {
  const heading = (tag) => read("exercises", id, `lesson.${tag}.md`).match(/^# (.*)/)[1];
  const exercises = entries.filter((entry) => entry.id.startsWith(`${id}/`)).sort((a, b) => a.level - b.level);
  return { id, title: title(heading), exercises };
}

function bundleDemos(folder) {
  fs.cpSync("demos", path.join(folder, "demos"), { recursive: true });
  const entries = exerciseIds("demos").map((id) => {
    const { title, about, topics = [], steps } = parse(read("demos", `${id}.yaml`));
    return { id, title, about, topics, steps: steps.length };
  });
  fs.writeFileSync(path.join(folder, "demos.json"), JSON.stringify(entries));
}

export function bundleCourse(site) {
  const folder = path.join(site, "course");
  fs.cpSync("exercises", folder, { recursive: true });
  const entries = exerciseIds("exercises").map(entry);
  const lessons = fs.readdirSync("exercises").filter((id) => fs.existsSync(path.join("exercises", id, "lesson.en.md")));
  const topics = lessons.sort().map((id) => topic(id, entries));
  fs.writeFileSync(path.join(folder, "catalog.json"), JSON.stringify({ topics }));
  const templates = exerciseIds("exam").map((id) => [id, read("exam", `${id}.yaml`)]);
  fs.writeFileSync(path.join(folder, "exam.json"), JSON.stringify(Object.fromEntries(templates)));
  bundleDemos(folder);
}
