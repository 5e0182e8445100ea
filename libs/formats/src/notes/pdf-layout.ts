/** A run of text on a page, with `y` its baseline, counted from the top. */
export interface Piece {
  text: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

// In heights of the type.
const SAME_LINE = 0.5;
const WORD_GAP = 0.15;
const CELL_GAP = 0.9;
const PARAGRAPH_GAP = 2.2;

function lineOf(pieces: Piece[]): string {
  return pieces
    .sort((a, b) => a.x - b.x)
    .map((piece, at) => {
      const before = pieces[at - 1];
      if (!before) return piece.text;
      // Bold is sometimes the same text drawn twice.
      if (before.text === piece.text && piece.x - before.x < piece.width / 4) return '';
      const gap = (piece.x - before.x - before.width) / piece.height;
      const raised = before.text.endsWith('10') && piece.height < before.height * 0.85 && gap < CELL_GAP;
      return (raised ? '^' : gap > CELL_GAP ? '\t' : gap > WORD_GAP ? ' ' : '') + piece.text;
    })
    .join('');
}

/** A page as it is seen, whatever order it was drawn in: a tab between cells, and an empty line between paragraphs. */
export function pageText(pieces: Piece[]): string {
  const rows: { y: number; height: number; pieces: Piece[] }[] = [];
  for (const piece of pieces.filter(({ text }) => text.trim() !== '').sort((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    if (row && piece.y - row.y <= Math.max(row.height, piece.height) * SAME_LINE) row.pieces.push(piece);
    else rows.push({ y: piece.y, height: piece.height, pieces: [piece] });
  }
  const steps = rows.map(({ y }, at) => y - (rows[at - 1]?.y ?? y));
  // A page of wide spacing is not all paragraphs.
  const usual = steps.toSorted((a, b) => a - b)[Math.floor(steps.length / 2)] ?? 0;
  return rows
    .map(
      (row, at) =>
        ((steps[at] ?? 0) > Math.max(row.height * PARAGRAPH_GAP, usual * 1.4) ? '\n' : '') + lineOf(row.pieces),
    )
    .join('\n');
}
