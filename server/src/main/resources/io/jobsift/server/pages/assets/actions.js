// Sends the forms that change something to the API. The cookie reaches every port of this host, so it only reads;
// writing takes the key that signing in leaves in the address, and that only this origin's storage then holds.
const KEY = "write-key";

/** Call it before anything reads the address's fragment. */
export function takeWriteKey() {
  const [, key, fragment] = location.hash.match(/^#write-key=(\w+)&?(.*)/) ?? [];
  if (!key) return;
  history.replaceState(null, "", location.pathname + location.search);
  if (fragment) location.replace(`#${fragment}`);
  try {
    localStorage.setItem(KEY, key);
  } catch {
    // Without storage the pages can still be read.
  }
}

export function bindActions() {
  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (form.matches("[action='/sign-out']")) localStorage.removeItem(KEY);
    if (!form.dataset.route) return;
    event.preventDefault();
    act(form);
  });
}

async function act(form) {
  const [button, output] = [form.querySelector("button"), form.querySelector("output")];
  button.disabled = true;
  form.classList.add("opened");
  output.value = "Saving…";
  const answer = await send(form).catch(() => null);
  if (answer?.status === 202) {
    output.value = "It is stored, and will show once the pipeline has caught up.";
    form.classList.remove("opened");
  } else if (answer?.ok) {
    location.reload();
  } else {
    output.value = await problem(answer);
    button.disabled = false;
  }
}

/** A field named a.b goes into the object a. */
async function send(form) {
  const body = {};
  for (const [name, value] of new FormData(form)) {
    const [outer, inner] = name.split(".");
    if (value.trim()) body[outer] = inner ? { ...body[outer], [inner]: value } : value;
  }
  const headers = { "Content-Type": "application/json", "Jobsift-Write-Key": localStorage.getItem(KEY) ?? "" };
  return fetch(form.dataset.route, { method: form.dataset.method, headers, body: JSON.stringify(body) });
}

async function problem(answer) {
  if (answer?.status === 401) return "This browser may only read. Sign out and in again to change things.";
  return (await answer?.json().catch(() => null))?.error ?? "The server does not answer. Try again.";
}
