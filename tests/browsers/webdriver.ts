// Playwright drives only its own builds of Firefox and WebKit. The ones that people have speak
// WebDriver (https://www.w3.org/TR/webdriver2/), of which these tests need a few commands.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

const HOST = "127.0.0.1";

/** The code points that stand for keys with no character. */
const KEYS = {
  Enter: "\uE007",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

async function freePort() {
  const server = createServer().listen(0, HOST);
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function send(method, address, body) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(address, { method, headers, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** Starts a driver and its browser, lends `use` the window, and then ends both. */
export async function withWindow({ driver, environment, capabilities }, use) {
  const port = await freePort();
  const child = spawn(driver, [`--host=${HOST}`, `--port=${port}`], {
    env: { ...process.env, ...environment },
    stdio: "ignore",
  });
  await once(child, "spawn");
  try {
    const root = `http://${HOST}:${port}`;
    await expect(() => send("GET", `${root}/status`)).toPass({ timeout: 20_000 });
    const { sessionId } = await send("POST", `${root}/session`, {
      capabilities: { alwaysMatch: capabilities },
    });
    const session = `${root}/session/${sessionId}`;
    await use(windowOf(session)).finally(() => send("DELETE", session));
  } finally {
    child.kill();
  }
}

function windowOf(session) {
  const post = (command, body) => send("POST", `${session}/${command}`, body);
  const perform = (type, actions) => post("actions", { actions: [{ type, id: type, actions }] });
  const moveTo = ([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  const mouse = (button, ...path) =>
    perform("pointer", [
      moveTo(path[0]),
      { type: "pointerDown", button },
      ...path.slice(1).map(moveTo),
      { type: "pointerUp", button },
    ]);
  return {
    resize: (width, height) => post("window/rect", { width, height }),
    visit: (url) => post("url", { url }),
    reload: () => post("refresh", {}),
    /** Calls a function in the page, and waits for its promise. */
    run: (script, ...args) =>
      post("execute/sync", { script: `return (${script})(...arguments)`, args }),
    click: (point) => mouse(0, point),
    rightClick: (point) => mouse(2, point),
    drag: (from, to) => mouse(0, from, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], to),
    press: (...keys) =>
      perform(
        "key",
        keys.flatMap((key) =>
          ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key })),
        ),
      ),
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
  };
}
