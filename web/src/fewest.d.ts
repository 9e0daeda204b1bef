// The module that Emscripten makes of binding.cpp.
import type { Library } from "./library.js";

export default function load(): Promise<Library>;
