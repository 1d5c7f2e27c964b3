// The error page takes the language of its address before anything else reads the page's own.
const root = document.documentElement;
const other = document.querySelector<HTMLTemplateElement>("template[data-lang]");
if (other && location.pathname.startsWith(`${root.dataset.base}${other.dataset.lang}/`)) {
  root.lang = other.dataset.lang ?? "";
  document.title = other.dataset.title ?? "";
  document.body.replaceChildren(other.content);
  document.querySelector("main")?.setAttribute("id", "main");
}
void import("../site/start.ts").then(({ startSite }) => startSite());
