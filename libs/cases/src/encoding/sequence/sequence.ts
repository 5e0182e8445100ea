import { UnreadableCaseError } from '../../case';

export const LONGEST_SEQUENCE = 100_000;

/** The residues in capitals, from plain letters or one FASTA record. Spaces, gaps and a final stop are dropped. */
export function residuesOf(text: string): string {
  if (text.length > 2 * LONGEST_SEQUENCE) throw tooLong();
  const lines = text.trim().split(/[\r\n]+/);
  if (lines.filter((line) => line.startsWith('>')).length > 1) {
    throw new UnreadableCaseError('The sequence holds several FASTA records, and a case is one.');
  }
  const body = lines.filter((line) => !/^[>;]/.test(line)).join('');
  const residues = body.replace(/[\s\u200b-]/g, '').replace(/\*$/, '');
  const stray = /[^A-Za-z]/u.exec(residues);
  if (stray) {
    throw new UnreadableCaseError(
      `The sequence has ${JSON.stringify(stray[0])} at residue ${stray.index + 1}. A residue is a letter from A to Z.`,
    );
  }
  if (residues === '') throw new UnreadableCaseError('The sequence is empty.');
  if (residues.length > LONGEST_SEQUENCE) throw tooLong();
  return residues.toUpperCase();
}

/** A short peptide may be spelled with the same few letters by chance. */
export const isNucleic = (residues: string): boolean => residues.length >= 20 && /^[ACGTUN]+$/.test(residues);

const tooLong = () => new UnreadableCaseError(`The sequence is longer than the limit of ${LONGEST_SEQUENCE} residues.`);
