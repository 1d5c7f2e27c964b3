import { lockName } from "../lib/storage.ts";

// Each tab reads its own copy of the storage, which hears of another tab's write a moment late, lock or no lock. So a tab
// that has written says which revision, by holding a lock of that name, and the next waits until its copy has caught up.

const [announcedFor, pause, mostPauses] = [3000, 10, 100]; // ms, ms, times

const sleep = (time: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, time));

async function latestRevision(name: string): Promise<number> {
  const { held = [] } = await navigator.locks.query();
  const revisions = held.flatMap((lock) => (lock.name?.startsWith(`${name}@`) ? Number(lock.name.slice(name.length + 1)) : []));
  return Math.max(0, ...revisions);
}

function announce(name: string, revision: number): Promise<void> {
  return new Promise((held, failed) => {
    const hold = (): Promise<void> => {
      held();
      return sleep(announcedFor);
    };
    navigator.locks.request(`${name}@${revision}`, { mode: "shared" }, hold).catch(failed);
  });
}

/** Browsers give no locks to a page over plain HTTP. */
export const hasLocks = (): boolean => navigator.locks !== undefined;

/** Calls write while no other tab can, once stored gives the latest revision. write gives the revision that it leaves. */
export async function underLock(key: string, stored: () => number, write: () => number): Promise<void> {
  const name = lockName(key);
  await navigator.locks.request(name, async () => {
    const latest = await latestRevision(name);
    for (let i = 0; i < mostPauses && stored() < latest; i++) await sleep(pause);
    await announce(name, write());
  });
}
