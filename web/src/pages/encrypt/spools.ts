// Large results are spooled to the origin-private file system, in a folder for each tab.
// A tab holds a lock named after its folder, which shows other tabs that the folder is still in use.

const PREFIX = "shiftscope-spool-";
const RETRIES = 20;
const thisTab = `${PREFIX}${Math.random().toString(36).slice(2)}`;
let spools = 0;

export async function spoolFolder(tab: string): Promise<FileSystemDirectoryHandle> {
  return (await navigator.storage.getDirectory()).getDirectoryHandle(tab, { create: true });
}

/** The folder and the file name for one more result. */
export function newSpool(): [tab: string, name: string] {
  if (spools === 0) void navigator.locks?.request(thisTab, () => new Promise(() => {}));
  return [thisTab, String(++spools)];
}

/** Deletes this tab's spools so far, but for `keep`, and whatever closed tabs left. It does nothing without storage. */
export async function deleteSpools(keep?: string): Promise<void> {
  const last = spools;
  const root = await navigator.storage?.getDirectory().catch(() => undefined);
  if (!root) return;
  const { held = [] } = await navigator.locks.query();
  for await (const [tab, folder] of root.entries()) {
    if (tab === thisTab && folder.kind === "directory") {
      for await (const name of folder.keys()) if (name !== keep && Number(name) <= last) await remove(folder, name);
    } else if (tab.startsWith(PREFIX) && !held.some((lock) => lock.name === tab)) {
      await remove(root, tab);
    }
  }
}

/** A Worker that was just stopped holds its file for a moment longer. */
async function remove(folder: FileSystemDirectoryHandle, name: string): Promise<void> {
  for (let tries = 0; tries < RETRIES; tries++) {
    try {
      return await folder.removeEntry(name, { recursive: true });
    } catch (error) {
      if (error instanceof DOMException && error.name === "NotFoundError") return;
      await new Promise((resume) => setTimeout(resume, 250));
    }
  }
}
