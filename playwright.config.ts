import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium";

export default defineConfig({
  projects: [
    { name: "site", testDir: "tests/e2e" },
    // These use Playwright only as a runner. Each starts one browser, for all of its tests.
    ...(["firefox", "webkit"] as const).map((browserName) => ({
      name: browserName,
      testDir: "tests/browsers",
      workers: 1,
      use: { browserName },
    })),
    { name: "packages", testDir: "tests/packages", timeout: 900_000 },
  ],
  outputDir: "target/e2e",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: "dot",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions, serviceWorkers: "block", viewport: { width: 900, height: 800 } },
});
