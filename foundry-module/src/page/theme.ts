const THEME = "city-jaunt.theme";
const prefersLight = matchMedia("(prefers-color-scheme: light)");

function theme(): string {
  return localStorage.getItem(THEME) ?? (prefersLight.matches ? "light" : "dark");
}

/** The page wears the same classes as Foundry does. It follows the device until someone chooses. */
export function showTheme(): void {
  document.body.className = `theme-${theme()}`;
  prefersLight.onchange = showTheme;
}

export function switchTheme(): void {
  localStorage.setItem(THEME, theme() === "light" ? "dark" : "light");
  showTheme();
}
