import { toast } from "../lib/notices.ts";
import { t } from "../lib/words.ts";

/** Keeps the screen on while the box is ticked. The browser lets go whenever the page is hidden. */
export function startAwake(box: HTMLInputElement, signal: AbortSignal): void {
  box.closest("label")?.toggleAttribute("hidden", !("wakeLock" in navigator));
  let lock: WakeLockSentinel | undefined;
  const follow = async (): Promise<void> => {
    await lock?.release();
    if (!box.checked || document.hidden) return;
    try {
      lock = await navigator.wakeLock.request("screen");
    } catch {
      box.checked = false;
      toast(t("Ce navigateur ne permet pas de garder l’écran allumé.", "This browser will not keep the screen awake."));
    }
  };
  box.addEventListener("change", follow);
  document.addEventListener("visibilitychange", follow, { signal });
}
