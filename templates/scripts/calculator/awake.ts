import { tick } from "../lib/fields.ts";
import { toast } from "../lib/notices.ts";
import type { Child } from "../lib/view.ts";
import { t } from "../lib/words.ts";

let isWanted = false;
let lock: WakeLockSentinel | undefined;

async function follow(wanted: boolean): Promise<void> {
  isWanted = wanted;
  await lock?.release();
  if (!isWanted || document.hidden) return;
  try {
    lock = await navigator.wakeLock.request("screen");
  } catch {
    isWanted = false;
    toast(t("Ce navigateur ne permet pas de garder l’écran allumé.", "This browser will not keep the screen awake."));
  }
}

// The browser lets go whenever the page is hidden.
document.addEventListener("visibilitychange", () => follow(isWanted));

export function keepAwake(): Child {
  return "wakeLock" in navigator && tick(t("Garder l’écran allumé", "Keep the screen awake"), isWanted, follow, { "data-awake": true });
}
