import { toasts } from "../lib/notices.ts";

interface Change {
  version: string;
  problems: string[] | null;
  failed: boolean;
}

/** Under `scenarium serve`, reloads the page when the content changes and shows its errors. */
function startLive(version: string): void {
  let changes: EventSource | undefined;
  // A browser opens only six connections to a server, so a hidden tab gives its own up.
  const listen = (): void => {
    changes?.close();
    if (document.hidden) return;
    changes = new EventSource("/_changes");
    changes.onmessage = ({ data }) => {
      const change: Change = JSON.parse(data);
      if (change.version !== version && !change.failed) location.reload();
      else if (change.problems) toasts[change.failed ? "warn" : "tell"]("content", change.problems.join("\n"), toasts.closer("content"));
    };
  };
  document.addEventListener("visibilitychange", listen);
  listen();
}

startLive(document.documentElement.dataset.live ?? "");
