/** A client may be on any system, so either slash ends a folder. */
export function fileName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

export function fileStem(path: string): string {
  return fileName(path).replace(/\.\w+(\.gz)?$/i, "");
}
