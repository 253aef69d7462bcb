// Builds the second wasm. Trunk cannot, because it needs flags of its own: speed before size.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const TARGET = "wasm32-unknown-unknown";
const NAME = "boardlet-strong";
const STRONG_FOLDER = "target/wasm-bindgen/strong";

export function buildStrong(): { glue: string; wasm: Buffer } {
  const features = ["--no-default-features", "--features", "worker,strong"];
  const build = ["build", "--locked", "--profile", "strong", "--target", TARGET, "--bin", NAME];
  const env = { ...process.env, RUSTFLAGS: "-Ctarget-feature=+simd128" };
  execFileSync("cargo", [...build, ...features], { env, stdio: "inherit" });

  const built = `${process.env.CARGO_TARGET_DIR ?? "target"}/${TARGET}/strong/${NAME}.wasm`;
  const trimmed = ["--no-typescript", "--remove-name-section", "--remove-producers-section"];
  const flags = ["--target", "no-modules", "--out-dir", STRONG_FOLDER, ...trimmed];
  execFileSync("wasm-bindgen", [...flags, built], { stdio: "inherit" });
  return {
    glue: readFileSync(`${STRONG_FOLDER}/${NAME}.js`, "utf8"),
    wasm: readFileSync(`${STRONG_FOLDER}/${NAME}_bg.wasm`),
  };
}
