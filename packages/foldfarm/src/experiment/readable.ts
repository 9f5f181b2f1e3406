import { access, constants, stat } from "node:fs/promises";
import { InputError } from "@foldfarm/core";
import bytes from "bytes";

/** Refuses a path that is not a readable file of at most `mostBytes`. */
export async function checkReadable(path: string, mostBytes = Infinity): Promise<void> {
  const name = JSON.stringify(path);
  const file = await access(path, constants.R_OK)
    .then(() => stat(path))
    .catch(({ code }: NodeJS.ErrnoException) => {
      throw new InputError(
        code === "EACCES"
          ? `There is no permission to read ${name}. Grant it, or copy the file.`
          : `There is no file ${name}. Check the path; an experiment's paths start at its folder, or at --data-dir.`,
      );
    });
  if (!file.isFile()) throw new InputError(`${name} is not a plain file. Name a file on disk.`);
  if (file.size > mostBytes) {
    throw new InputError(
      `${name} has ${bytes(file.size)}, and the limit is ${bytes(mostBytes)}. Use a smaller file.`,
    );
  }
}
