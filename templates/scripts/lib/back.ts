// Back closes what covers the page, such as a dialog, before it leaves. For that, one entry of the history stands for all
// covers. It stays when they are closed by hand, as going back would race with a link that was just followed; Back then skips it.

const covers: (() => void)[] = [];
let latest = { address: "", state: { cover: false } };

const isOnCover = (): boolean => history.state?.cover === true;

function note(): void {
  latest = { address: location.href, state: history.state };
}

function addEntry(): void {
  if (isOnCover()) return;
  history.replaceState({ ...history.state, covered: true }, "");
  history.pushState({ ...history.state, cover: true }, "");
  note();
}

function goBack(): void {
  const cameBack = latest.state?.cover === true && history.state?.covered === true && !isOnCover();
  if (cameBack) history.replaceState({ ...latest.state, cover: false }, "", latest.address);
  note();
  if (!cameBack) return;
  const close = covers.pop();
  if (close) close();
  else history.back();
  if (covers.length) addEntry();
}

/** Must come before any other listener, which would otherwise see the address of the entry that is skipped. */
function listen(): void {
  note();
  addEventListener("popstate", goBack);
}

if (globalThis.history) listen(); // the tests of logic have no browser

/** Has Back call close. Gives what to call when the cover goes in another way. */
export function closeOnBack(close: () => void): () => void {
  covers.push(close);
  addEntry();
  return () => {
    if (covers.includes(close)) covers.splice(covers.indexOf(close), 1);
  };
}

/** Changes this entry of the history. */
export function replaceAddress(address: string, state: object = {}): void {
  history.replaceState({ ...history.state, ...state }, "", address);
  note();
}

/** Adds an entry to the history. */
export function pushAddress(address: string): void {
  if (isOnCover()) history.replaceState(null, "", address);
  else history.pushState(null, "", address);
  note();
}
