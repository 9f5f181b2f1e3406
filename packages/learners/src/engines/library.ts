import type { LibraryHandle } from "koffi";
import { libraryPath, type LibraryName } from "./environment.ts";

// koffi unloads a library once its handle is collected, so handles are kept for the life of the thread.
const libraries = new Map<LibraryName, Promise<LibraryHandle>>();

async function open(name: LibraryName): Promise<LibraryHandle> {
  const { load } = await import("koffi");
  const library = load(libraryPath(name));
  if (name === "openblas") library.func("void openblas_set_num_threads(int threads)")(1);
  return library;
}

/**
 * Opens a shared library from the engines' environment. OpenBLAS is set to use one thread. XGBoost and
 * LightGBM can be opened only in a sidecar, because they need a newer C++ runtime than Node may have loaded.
 */
export function loadLibrary(name: LibraryName): Promise<LibraryHandle> {
  const library = libraries.get(name) ?? open(name);
  libraries.set(name, library);
  return library;
}
