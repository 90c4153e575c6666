// The server writes UTC, and the browser shows its own zone.
const day = { month: "short", day: "numeric" };
const minute = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
const second = { ...minute, second: "2-digit" };
const formats = Object.fromEntries(
  Object.entries({
    day,
    tick: minute,
    clock: second,
    minute: { ...day, ...minute },
    second: { ...day, ...second },
    full: { year: "numeric", ...day, ...second, timeZoneName: "short" },
  }).map(([name, options]) => [name, new Intl.DateTimeFormat("en", options)]),
);

export function formatTime(date, form) {
  return formats[form].format(date);
}

export function localiseTimes(root) {
  for (const element of root.querySelectorAll("time")) {
    const date = new Date(element.dateTime);
    if (isNaN(date)) continue;
    element.title = formatTime(date, "full");
    if (element.dataset.form) element.textContent = formatTime(date, element.dataset.form);
  }
  for (const element of root.querySelectorAll("[data-time]")) {
    const date = new Date(element.textContent);
    if (element.textContent.endsWith("Z") && !isNaN(date)) element.textContent = formatTime(date, "second");
  }
}
