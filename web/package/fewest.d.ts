// The module that Emscripten makes of binding.cpp.
import type { Library } from "./calls.js";

export default function load(settings?: { wasmBinary: Uint8Array }): Promise<Library>;
