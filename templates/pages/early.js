// Runs before the first paint, so that neither the theme nor the calculator makes the page jump, and starts the calculator's download.
{
  const root = document.documentElement;
  root.classList.add("js");
  const { module } = root.dataset;
  if (module) window.earlyDownload = fetch(module, { priority: "low" }).catch(() => Response.error());
  try {
    root.dataset.theme = localStorage.getItem(`scenarium:${root.dataset.base}:theme`) ?? "";
  } catch {}
}
