// Offers fields and their values under the query bar. Arrows choose; Enter or Tab accepts.
const PAUSE = 120;

export function completeQueries() {
  const input = document.querySelector(".completer input");
  if (!input) return;
  const list = document.getElementById("completions");
  let chosen = -1;
  let timer;

  function choose(index) {
    chosen = index;
    [...list.children].forEach((option, i) => option.setAttribute("aria-selected", i === index));
    input.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
  }

  function offer(queries) {
    const option = (query, i) => Object.assign(document.createElement("li"), { id: `completion-${i}`, role: "option", textContent: query });
    list.replaceChildren(...queries.map(option));
    list.hidden = queries.length === 0;
    input.setAttribute("aria-expanded", !list.hidden);
    choose(-1);
  }

  async function ask() {
    const typed = input.value;
    const response = await fetch(`/api/v1/search/completions?${new URLSearchParams({ q: typed })}`).catch(() => null);
    const queries = response?.ok ? (await response.json()).items : [];
    if (input.value === typed && document.activeElement === input) offer(queries.filter((query) => query !== typed));
  }

  function accept(option) {
    input.value = option.textContent;
    offer([]);
    ask();
  }

  input.addEventListener("input", () => {
    choose(-1);
    clearTimeout(timer);
    timer = setTimeout(ask, PAUSE);
  });
  input.addEventListener("blur", () => offer([]));
  input.addEventListener("keydown", (event) => {
    const options = list.children.length;
    if (event.key === "ArrowDown") {
      options ? choose((chosen + 1) % options) : ask();
    } else if (event.key === "ArrowUp" && options) {
      choose(chosen <= 0 ? options - 1 : chosen - 1);
    } else if ((event.key === "Enter" || event.key === "Tab") && chosen >= 0) {
      accept(list.children[chosen]);
    } else if (event.key === "Escape" && options) {
      offer([]);
    } else {
      return;
    }
    event.preventDefault();
  });
  list.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (event.target !== list) accept(event.target);
  });
}
