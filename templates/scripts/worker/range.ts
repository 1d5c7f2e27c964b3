/** Answers a Range request from a whole file. Safari plays no film that is answered whole. */
export async function rangeOf(whole: Response, range: string | null): Promise<Response> {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/i.exec(range ?? "") ?? [];
  if (!from && !to) return whole;
  const file = await whole.blob();
  const start = from ? Number(from) : Math.max(file.size - Number(to), 0);
  const end = from && to ? Math.min(Number(to) + 1, file.size) : file.size;
  if (start >= end) return new Response(null, { status: 416, headers: { "content-range": `bytes */${file.size}` } });
  const headers = {
    "content-type": whole.headers.get("content-type") ?? "",
    "content-range": `bytes ${start}-${end - 1}/${file.size}`,
    "content-length": String(end - start),
    "accept-ranges": "bytes",
  };
  return new Response(file.slice(start, end), { status: 206, headers });
}
