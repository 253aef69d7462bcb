import type { LaunchOptions } from "@playwright/test";

/** The Chromium that ./dev found, kept off the network. */
export const launchOptions: LaunchOptions = {
  executablePath: process.env.CHROMIUM_SHELL || process.env.CHROMIUM,
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
  ],
};
