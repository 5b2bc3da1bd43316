/** A fault in what a person typed or saved. The message names the cause and is fit to show as it is. */
export class InputError extends Error {
  override name = "InputError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
