// Not a module: it has to run before the first paint, or a dark page would flash white.
try {
  document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "";
} catch {
  // Without storage the system's theme applies.
}
