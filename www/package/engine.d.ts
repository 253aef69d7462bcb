// scripts/bundle/package.ts writes this module.
import type { Payload } from "../element/engine";

declare const payload: Payload;
export default payload;
