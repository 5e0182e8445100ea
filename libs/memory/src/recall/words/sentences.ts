const BREAK = /(?<=[。！？；\n])|(?<=……)(?!…)|(?<=[.!?;])(?<!\b(?:Dr|Mr|Mrs|Ms|St|vs|e\.g|i\.e)\.)(?=\s)/;

export const sentencesOf = (text: string): string[] =>
  text
    .split(BREAK)
    .map((sentence) => sentence.trim())
    .filter(Boolean);

export const clausesOf = (text: string): string[] =>
  text.split(/[,?!;，。？！；\n]|\.(?!\d)/).filter((clause) => clause.trim() !== '');
