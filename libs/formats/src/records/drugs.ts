// From a product's name ("24 HR Metformin hydrochloride 500 MG Extended Release Oral Tablet [Glucophage]") to its drug.
import type { Concept, Mention } from '@carethread/clinical';
import { languageOf, type Quantity, type Term } from '@carethread/contracts';
import { formIn, readDirections } from '@carethread/language';
import type { ReadContext } from '../reader';
import { tidy } from './codes';
import { besides, hasWords, holdsWords, mentionsIn, termFor, unlistedTerm } from './terms';
import { cues } from './wording';

export interface Product {
  drug: Term;
  brand?: string;
  form?: string;
  strength?: Quantity;
}

const BRACKETED = /\[([^[\]]{2,60})\]/;
const FIGURE = /(?<![\p{Script=Latin}\d-])[\d.]{0,9}\d/u;
const CONCENTRATION = /\d ?[a-z]{1,5} ?(?:\/|per) ?[\d.]{0,6} ?(?:ml|l|g|mg|hr?|actuat|inh|dose|spray|puff|day)\b/i;
const STRENGTH = /(?<![\d.])(\d{1,6}(?:\.\d{1,4})?) ?(mg|mcg|meq|g)?(?= ?[-/] ?\d|(?<=[gq])\b)/gi;

/** `names` are one product's, and the first that the vocabulary knows names the drug. */
export function productOf(names: readonly string[], context: ReadContext): Product | undefined {
  const labels = names.map((name) => tidy(cues.packaging.blank(name))).filter(hasWords);
  const read = labels.map((label) => ({ label, ingredients: ingredientsOf(label.replace(BRACKETED, ''), context) }));
  const known = read.filter(({ ingredients }) => ingredients.some((term) => term.known));
  const best = known.find(({ ingredients }) => ingredients.length > 1) ?? known[0] ?? read[0];
  if (!best?.ingredients[0]) return undefined;
  const drug = best.ingredients.length > 1 ? combinationOf(best.ingredients, context) : best.ingredients[0];
  const language = languageOf(context.locale);
  const brand = brandOf(labels, drug, context);
  const form = labels.map((label) => formIn(label, language)).find(Boolean);
  const strength = [inOrderOf(drug, best.label, context), ...labels]
    .map((label) => strengthOf(label, context))
    .find(Boolean);
  return { drug, ...(brand && { brand }), ...(form && { form }), ...(strength && { strength }) };
}

function drugsIn(label: string, context: ReadContext): Mention[] {
  const mentions = mentionsIn(label, ['drug', 'drug-class'], context);
  // "Losartan potassium" holds no potassium to speak of, and "Lantus (insulin)" one drug.
  const active = mentions.filter(
    ({ said, start }, at) =>
      !cues.salt.is(said) ||
      (at === 0 && mentions.length === 1) ||
      /[/+,&-] ?$/.test(label.slice(0, start)) ||
      (at === 0 && /[/+,&-]/.test(label)),
  );
  const drugs = active.filter(
    ({ concept }) =>
      !active.some((other) => other.concept.id !== concept.id && other.concept.broader.includes(concept.id)),
  );
  return drugs.some(({ concept }) => concept.kind === 'drug')
    ? drugs.filter(({ concept }) => concept.kind === 'drug')
    : drugs;
}

function ingredientsOf(label: string, context: ReadContext): Term[] {
  const mentions = drugsIn(label, context);
  // What follows the strength or the form ("in sodium chloride", "vaginal ring") is no ingredient, unless a slash says so.
  const terms = label.split(/(?<= \/ )(?=\p{L})/u).flatMap((part, at, parts) => {
    const start = parts.slice(0, at).join('').length;
    const name = plainName(part);
    const own = mentions.filter((mention) => mention.start >= start && mention.start < start + part.length);
    const leading = own.filter(
      (mention, index) => index === 0 || /(?:[/+&,-]|\b(?:and|with)) ?$/i.test(label.slice(0, mention.start)),
    );
    if (leading.length > 0) return leading.map((mention) => termFor(mention, context));
    return name && mentionsIn(name, ['drug'], context).length === 0 ? [unlistedTerm(name)] : [];
  });
  const distinct = [...new Map(terms.map((term) => [term.key, term])).values()];
  return distinct.length > 0 ? distinct : [unlistedTerm(label)];
}

/** The words before the strength and the form. */
function plainName(label: string): string {
  const ends = [FIGURE.exec(label)?.index, cues.doseForm.first(label)?.start].filter((at): at is number => Boolean(at));
  const name = label.slice(0, Math.min(label.length, ...ends));
  return tidy(hasWords(cues.salt.blank(name)) ? cues.salt.blank(name) : name).replace(/[ ,(/-]{1,9}$/, '');
}

/** The vocabulary's combination of just these, or else a name of their own that does not depend on their order. */
function combinationOf(ingredients: Term[], { lexicon, locale }: ReadContext): Term {
  const keys = ingredients.map(({ key }) => key);
  const partsOf = ({ broader }: Concept) => broader.filter((id) => lexicon.get(id, 'drug'));
  const namesNoMore = ({ id }: Concept) => id.split('-').every((word) => word === 'with' || keys.join().includes(word));
  const said = ingredients.map((term) => term.said).join(' / ');
  const concept =
    lexicon.get(keys.join('-'), 'drug') ??
    lexicon
      .narrower(keys[0] ?? '')
      .find(
        (whole) =>
          partsOf(whole).length === keys.length &&
          keys.every((key) => whole.broader.includes(key)) &&
          namesNoMore(whole),
      );
  if (concept) return { key: concept.id, name: concept.name[languageOf(locale)], said, known: true };
  return {
    key: keys.toSorted().join('-'),
    name: ingredients.map(({ name }) => name).join(' / '),
    said,
    known: false,
    parts: keys,
  };
}

/** A brand, or else the record's own name for the drug when the vocabulary's is another. */
function brandOf(labels: string[], drug: Term, context: ReadContext): string | undefined {
  const [first = ''] = labels;
  const own = plainName(first);
  const mentions = drugsIn(own, context);
  const branded = labels.flatMap((label) => drugsIn(label, context)).find(({ brand }) => brand);
  const candidates = [
    // "Tylenol PM" is not Tylenol.
    mentions.length === 1 &&
    mentions[0]?.brand &&
    /^[\w -]+$/.test(own) &&
    hasWords(besides(own, mentions)) &&
    !formIn(own, 'en')
      ? own
      : undefined,
    branded?.brand,
    ...labels.map((label) => BRACKETED.exec(label)?.[1]).filter((name) => name && !/\d{3}/.test(name)),
    mentions.length === 0 && !holdsWords(drug.said, own) ? own : undefined,
    drug.known && /^[^/\p{Script=Han}]+$/u.test(drug.said + drug.name) && !holdsWords(drug.said, drug.name)
      ? drug.said
      : undefined,
  ];
  return candidates.find((name) => name && !holdsWords(drug.name, name));
}

/** A combination's parts in the order of its standard name, so that each figure stays with its ingredient. */
function inOrderOf({ key, known }: Term, label: string, context: ReadContext): string {
  const place = (part: string) => key.indexOf(drugsIn(part, context)[0]?.concept.id ?? key);
  return known
    ? label
        .split(' / ')
        .sort((a, b) => place(a) - place(b))
        .join(' / ')
    : label;
}

/** What one tablet holds. A concentration is not a dose. A combination's other figures stay with the unit: "25 /100 mg". */
function strengthOf(label: string, { locale }: ReadContext): Quantity | undefined {
  if (CONCENTRATION.test(label)) return undefined;
  const figures = [...label.matchAll(STRENGTH)];
  const [first, ...others] = figures;
  const unit = figures.at(-1)?.[2]?.toLowerCase();
  if (first && unit && others.some((other) => other[1] !== first[1] || /[-/]/.test(label))) {
    const isUniform = figures.every((figure) => (figure[2]?.toLowerCase() ?? unit) === unit);
    return isUniform
      ? { value: Number(first[1]), unit: `/${others.map((other) => other[1]).join('/')} ${unit}` }
      : undefined;
  }
  const [dose] = readDirections(label.replace(/\bUNT\b/, 'units'), languageOf(locale)).doses;
  return dose && /^(?:mg|mcg|g|IU|mEq|units|单位)$/.test(dose.unit) ? dose : undefined;
}
