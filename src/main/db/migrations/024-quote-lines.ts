export const quoteLines: string[] = [];
