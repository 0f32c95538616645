// Code to take away: the GL calls, a stand-alone page, and the shader to edit.
import "./code.css";
import type { Lab } from "../lab";
import { installCalls } from "./code/calls";
import { installEditors } from "./code/edits";

declare module "../core" {
  interface CoreExports {
    code_listing: [side: number, inC: boolean];
    code_bundle: [side: number];
    shader_revert: [name: string];
    shader_try: [name: string, source: string];
  }
}

export function install(lab: Lab): void {
  installCalls(lab);
  installEditors(lab);
}
