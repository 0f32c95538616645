// The page follows the system's theme until this button says otherwise.
import { button, byId } from "../dom";

function switchTheme(): void {
  const { style } = document.documentElement;
  const dark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
}

export function install(): void {
  byId("overflow").append(button("Light or dark", switchTheme));
}
