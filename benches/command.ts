import { execFileSync } from "node:child_process";

export function boardlet(parameters: string[], input = ""): string {
  return execFileSync("target/release/boardlet", parameters, { input, encoding: "utf8" });
}
