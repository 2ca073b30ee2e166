// Runs before the first paint, so that a chosen theme never flashes the other. The styles follow the system by themselves.
try {
  const theme = localStorage.getItem("tilewise-theme");
  if (theme === "day" || theme === "night") document.documentElement.dataset.theme = theme;
} catch {
  // With storage blocked, the system's theme stands.
}
