// Keeps addresses short, and makes the time picker behave like a menu.
import { readTime, typedTime } from "./times.js";

export function tidyForms() {
  for (const form of document.querySelectorAll(".filters, .query")) {
    form.addEventListener("formdata", ({ formData }) => {
      [...formData].filter(([, value]) => value === "").forEach(([name]) => formData.delete(name));
    });
  }
  // An alert's link has its incident in the fragment, which the server has not seen.
  const signIn = document.querySelector(".sign-in");
  if (signIn && location.hash) signIn.elements.next.value = signIn.elements.next.value.split("#")[0] + location.hash;
  const picker = document.querySelector(".picker");
  if (picker) bindPicker(picker);
}

/** An address holds times in UTC, and its boxes show and take them in the browser's zone. */
function localiseInput(input) {
  const served = readTime(input.value, "Z");
  if (served) input.value = typedTime(served);
  input.form.addEventListener("formdata", ({ formData }) => {
    const typed = served && input.value === typedTime(served) ? served : readTime(input.value, "");
    if (typed) formData.set(input.name, typed.toISOString().replace(".000", ""));
  });
}

function bindPicker(picker) {
  picker.querySelectorAll("input").forEach(localiseInput);
  document.addEventListener("click", (event) => {
    if (!picker.contains(event.target)) picker.open = false;
  });
  picker.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    picker.open = false;
    picker.querySelector("summary").focus();
  });
  // Through the form, so that what was typed but not yet sent goes along.
  picker.querySelector("ul").addEventListener("click", (event) => {
    if (!event.target.href) return;
    event.preventDefault();
    const form = picker.closest("form");
    form.elements.since.value = new URL(event.target.href).searchParams.get("since") ?? "";
    form.elements.until.value = "";
    form.requestSubmit();
  });
}
