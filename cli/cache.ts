import { homedir } from "node:os";
import { join } from "node:path";

/** Where downloaded tools and cell libraries are kept, so that every checkout and install shares them. */
export const cacheDir =
  process.env.SHIFTSCOPE_CACHE_DIR ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "shiftscope");
