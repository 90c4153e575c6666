// Every page can be read without scripts. They add local times, charts, completion, keys, updates and actions.
import { bindActions, takeWriteKey } from "./actions.js";
import { drawCharts } from "./charts.js";
import { completeQueries } from "./completion.js";
import { openEvidenceInPlace } from "./evidence.js";
import { tidyForms } from "./forms.js";
import { followIncidentLinks, markLinkedIncident } from "./incidents.js";
import { bindKeys } from "./keys.js";
import { keepFresh } from "./live.js";
import { localiseTimes } from "./times.js";

function enhance(root) {
  localiseTimes(root);
  drawCharts(root);
  markLinkedIncident();
}

function switchTheme() {
  const root = document.documentElement;
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
  drawCharts(document);
  localStorage.setItem("theme", root.dataset.theme);
}

takeWriteKey();
keepFresh(enhance);
bindActions();
enhance(document);
bindKeys();
tidyForms();
completeQueries();
openEvidenceInPlace();
followIncidentLinks();
document.getElementById("theme").addEventListener("click", switchTheme);
document.querySelector(".raw .marked")?.scrollIntoView({ block: "center" });
