/** A fault in what a person typed or saved. The message names the cause and is fit to show as it is. */
export class InputError extends Error {
  override name = "InputError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The tag did not match, so the ciphertext or what was given with it is not what was encrypted. */
export class AuthenticationError extends Error {
  override name = "AuthenticationError";
}
