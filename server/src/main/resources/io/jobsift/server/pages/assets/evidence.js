// Opens the raw lines around a table's row beneath it, where the link alone would lead to the log's own page.
import { fetchPage } from "./fetch-page.js";

const AROUND = 6;

export function openEvidenceInPlace() {
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-opens]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    toggle(link);
  });
}

async function toggle(link) {
  const row = link.closest("tr");
  const open = link.getAttribute("aria-expanded") === "true";
  link.setAttribute("aria-expanded", !open);
  if (open) {
    row.nextElementSibling.remove();
    return;
  }
  const opened = Object.assign(document.createElement("tr"), { className: "opened" });
  const cell = Object.assign(opened.insertCell(), { colSpan: row.cells.length, textContent: "Reading the log…" });
  row.after(opened);
  const { page } = await fetchPage(link.href).catch(() => ({}));
  const marked = page?.querySelector(".marked");
  if (!marked) {
    cell.textContent = page?.getElementById("problem")?.textContent ?? "The line could not be read. Try again, or reload the page.";
    return;
  }
  const excerpt = marked.parentElement;
  const lines = [...excerpt.children];
  const at = lines.indexOf(marked);
  excerpt.replaceChildren(...lines.slice(Math.max(0, at - AROUND), at + AROUND + 1));
  const links = Object.assign(document.createElement("p"), { className: "links" });
  const search = page.getElementById("search-line");
  search.removeAttribute("id");
  links.append(Object.assign(document.createElement("a"), { href: link.href, textContent: "Open the log here" }), search);
  cell.replaceChildren(excerpt, links);
}
