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
    const date = readTime(element.textContent, "Z");
    if (date) element.textContent = formatTime(date, "second");
  }
  for (const element of root.querySelectorAll("[data-zone]")) element.textContent = formats.day.resolvedOptions().timeZone;
}

/** A date or a time, or null for an age or a mistake. Without an offset it is in `zone`: "Z", or "" for the browser's. */
export function readTime(text, zone) {
  const parts = /^(\d{4}-\d\d-\d\d)(?:[T ]+(\d\d?)(:\d\d(?::[\d.]+)?))? *(Z|[-+]\d\d:\d\d)?$/.exec(text.trim());
  if (!parts) return null;
  const [, date, hour = "0", rest = ":00", offset = zone] = parts;
  const time = new Date(`${date}T${hour.padStart(2, "0")}${rest}${offset}`);
  // Date takes the 30th of February for a day in March.
  return isNaN(time) || !new Date(date).toISOString().startsWith(date) ? null : time;
}

/** As a person would type it, in the browser's zone. */
export function typedTime(date) {
  return new Date(date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19).replace("T", " ").replace(/:00$/, "");
}
