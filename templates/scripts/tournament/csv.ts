/** A spreadsheet runs a cell that starts with one of these. */
const formulaStart = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

/** Writes rows as a spreadsheet of that language opens them. Text stays text. */
export function csvOf(rows: (string | number)[][], french: boolean): string {
  const write = (cell: string | number): string => {
    if (typeof cell === "number") return french ? String(cell).replace(".", ",") : String(cell);
    const text = formulaStart.test(cell) ? `'${cell}` : cell;
    return `"${text.replaceAll('"', '""')}"`;
  };
  // Without the byte-order mark, Excel misreads accents.
  return `\ufeff${rows.map((row) => `${row.map(write).join(french ? ";" : ",")}\r\n`).join("")}`;
}
