// Light or dark: the system's choice until the reader makes one. Canvases listen for `themechange`.

import { recall, remember } from "./preferences.js";

const system = matchMedia("(prefers-color-scheme: dark)");
let chosen = recall("theme");

export const isDark = () => (chosen ? chosen === "dark" : system.matches);

function apply() {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  document.dispatchEvent(new Event("themechange"));
}

export function toggleTheme() {
  chosen = isDark() ? "light" : "dark";
  remember("theme", chosen);
  apply();
}

export function followTheme() {
  system.addEventListener("change", apply);
  apply();
}
