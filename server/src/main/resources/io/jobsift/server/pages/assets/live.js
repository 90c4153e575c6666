// Keeps a page fresh by fetching it again and swapping those of its data-live parts that changed.
import { fetchPage } from "./fetch-page.js";
import { formatTime } from "./times.js";

const INTERVAL = 3000;
const SETTLED_INTERVAL = 15_000;
const FOCUSABLE = "a[href], button, summary, input, select";
const button = document.getElementById("refresh");
const stale = document.getElementById("stale");
const served = new Map();
let freshAt = new Date();

/** Call it before anything changes the page. `enhance` gets each part that was swapped in. */
export function keepFresh(enhance) {
  if (!document.body.dataset.refreshes) return;
  document.querySelectorAll("[data-live]").forEach((part) => served.set(part.id, part.outerHTML));
  button.hidden = false;
  button.classList.add("on");
  button.addEventListener("click", () => (button.textContent = button.classList.toggle("on") ? "Live" : "Paused"));
  const later = () => setTimeout(tick, document.querySelector("[data-settled]") ? SETTLED_INTERVAL : INTERVAL);
  const tick = async () => {
    if (button.classList.contains("on") && !document.hidden) await refresh(enhance);
    later();
  };
  later();
}

async function refresh(enhance) {
  const { status, page } = await fetchPage(location.href).catch(() => ({}));
  const wasAnError = served.size === 0;
  if (status === 401 || (status === 200 && wasAnError)) {
    location.reload();
  } else if (status === 200) {
    const swapped = [...page.querySelectorAll("[data-live]")].map((part) => swap(part, enhance));
    document.title = page.title;
    stale.textContent = "The part that you are using is out of date. It follows once you close or unselect it.";
    stale.hidden = swapped.every(Boolean);
    freshAt = new Date();
  } else if (!wasAnError) {
    const reason = page?.getElementById("problem")?.textContent ?? "The server does not answer.";
    stale.textContent = `This is how things stood at ${formatTime(freshAt, "clock")}. ${reason} Trying again.`;
    stale.hidden = false;
  }
}

/** False if the part is out of date but in use, in which case it is left as it is. */
function swap(part, enhance) {
  const old = document.getElementById(part.id);
  if (!old || served.get(part.id) === part.outerHTML) return true;
  const selection = getSelection();
  const selected = !selection.isCollapsed && selection.containsNode(old, true);
  if (selected || old.matches(":active") || old.querySelector(".opened, .actions [open]")) return false;
  served.set(part.id, part.outerHTML);
  const refocus = rememberFocus(old);
  const scrolled = old.querySelector(".scrolls")?.scrollLeft;
  old.replaceWith(part);
  enhance(part);
  if (scrolled) part.querySelector(".scrolls")?.scrollTo(scrolled, 0);
  refocus?.(part);
  return true;
}

/** Rows move as new ones come, so the focus is found again by its row, and by its place in the part if that row is gone. */
function rememberFocus(old) {
  const focused = document.activeElement;
  if (!old.contains(focused)) return null;
  const nameOf = (row) => row.id || row.querySelector("[data-row], a")?.getAttribute("href");
  const among = (root) => [...root.querySelectorAll(FOCUSABLE)];
  const row = focused.closest("tr, article, li");
  const [inRow, inPart] = [row ? among(row).indexOf(focused) : -1, among(old).indexOf(focused)];
  return (part) => {
    const same = row && [...part.querySelectorAll(row.localName)].find((other) => nameOf(other) === nameOf(row));
    const next = same
      ? (among(same).find((each) => each.href && each.href === focused.href) ?? among(same)[inRow] ?? among(same)[0])
      : (among(part)[inPart] ?? among(part).at(-1));
    next?.focus({ preventScroll: true });
  };
}
