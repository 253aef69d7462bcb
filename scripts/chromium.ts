import { resolve } from "node:path";
import type { LaunchOptions } from "@playwright/test";

/** The Chromium that ./dev found, kept off the network, and with the same font on every machine. */
export const launchOptions: LaunchOptions = {
  executablePath: process.env.CHROMIUM_SHELL || process.env.CHROMIUM,
  env: { ...process.env, FONTCONFIG_FILE: resolve("tests/fonts.conf") },
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
  ],
};
