// What can have a price. An item's key is stored, so its spelling is fixed.
import { v5 } from 'uuid';
import { TIME_LABELS, type TimeKind } from '../../pay/time-cards/kinds.ts';
import { formatMoney, plainRate } from '../../platform/money.ts';
import type { Price } from './tables.ts';

const NAMESPACE = '7c1d6f52-93b0-4d0e-b5a7-2e64c8f01a3d';

/** Its price is a rate, in millionths. */
export const TAX = 'tax';

export const itemOf = {
  part: (partId: string): string => `part:${partId}`,
  /** A part that a technician wrote in by hand. */
  writtenIn: (useId: string): string => `written:${useId}`,
  time: (kind: TimeKind): string => `time:${kind}`,
  inspection: (templateKey: string): string => `inspection:${templateKey}`,
  quoted: (chargeId: string): string => `quoted:${chargeId}`,
};

export function labelOfTime(kind: TimeKind): string {
  return `Labor, ${TIME_LABELS[kind].toLowerCase()}`;
}

export function isPart(item: string): boolean {
  return /^(part|written):/.test(item);
}

/** Goods are taxed and services are not, until the company says otherwise. */
export function isUsuallyTaxable(item: string): boolean {
  return isPart(item);
}

/** The id is the same on every desk, so that an item has only one price in each scope. */
export function priceId(item: string, scopeId: string | null): string {
  return v5(`${item} ${scopeId}`, NAMESPACE);
}

export function partId(key: string): string {
  return v5(`part ${key}`, NAMESPACE);
}

export interface Rate {
  price: number;
  is_taxable: boolean;
}

/** `scopes` has the narrowest first. Null stands for the price list. */
export function rateIn(
  prices: readonly Pick<Price, 'scope_id' | 'price' | 'is_taxable'>[],
  scopes: readonly (string | null)[],
): Rate | null {
  for (const scope of scopes) {
    const found = prices.find(({ scope_id }) => scope_id === scope);
    if (found && found.price !== null) return { price: found.price, is_taxable: found.is_taxable };
  }
  return null;
}

export function describePrice({ item, price }: { item: string; price: number }): string {
  return item === TAX ? `${plainRate(price)}%` : formatMoney(price);
}
