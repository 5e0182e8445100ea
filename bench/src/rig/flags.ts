/** A flag's whole number above zero, or the usual one. */
export function countFrom(flag: string, given: string | undefined, usual: number): number {
  if (given === undefined) return usual;
  if (/^[1-9]\d{0,8}$/.test(given)) return Number(given);
  throw new Error(`--${flag} must be a whole number above 0, not ${JSON.stringify(given)}`);
}
