// What every page has: its heading, and how it was made.

import { html, section } from "./dom.js";
import { plural } from "./format.js";

export function masthead(kind, title, facts) {
  document.title = `${title} · Veer`;
  return html(
    "header",
    { class: "masthead" },
    html("p", { class: "brand" }, html("b", {}, "Veer"), kind),
    html("h1", {}, title),
    html(
      "ul",
      {},
      facts.filter(Boolean).map((fact) => html("li", {}, fact)),
    ),
  );
}

export function aboutSection(entries) {
  const pairs = entries.map(([term, ...text]) => [html("dt", {}, term), html("dd", {}, text)]);
  return section("about", "How this was made", null, html("dl", {}, pairs));
}

export function describeMachine(machine) {
  const { host, processor, cores, system, compiler, build, jobs, date } = machine;
  const hardware = `${host}: ${processor}, ${plural(cores, "core")}, ${system}`;
  return html(
    "p",
    {},
    `${hardware}. Build ${build} by ${compiler}. ${plural(jobs, "job")}, ${date}.`,
  );
}
