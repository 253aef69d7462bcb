import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium";

export default defineConfig({
  testDir: "tests/e2e",
  outputDir: "target/e2e",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: "dot",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions, viewport: { width: 900, height: 800 } },
});
