import type { quoteCalls } from '#shared/sales/quotes/calls.ts';
import type { Handlers } from '#main/features/feature.ts';
import { atDesk } from '#main/features/platform/accounts/author.ts';
import { answerQuote } from './answer.ts';
import { draftQuote, reviseQuote, withdrawQuote } from './draft.ts';
import { removeLine, saveLine, saveTerms } from './edit.ts';
import { quotableAt, readOutlook } from './findings.ts';
import { dismissLeftOut, takeLeftOut } from './left-out.ts';
import { describePriceChanges, takePrices } from './new-prices.ts';
import { getQuoteFile, listQuotes, readQuoteFile } from './queries.ts';
import { setOrder } from './repair-ticket.ts';
import { sendQuote } from './send.ts';

export const quoteHandlers: Handlers<typeof quoteCalls> = {
  'quotes.list': (input, { db }) => listQuotes(db, input),
  'quotes.get': ({ id }, { db }) => readQuoteFile(db, id),
  'quotes.findings': ({ site_id }, { db }) => quotableAt(db, site_id),
  'quotes.outlook': (_input, { db }) => readOutlook(db),
  'quotes.draft': atDesk('dispatch', draftQuote),
  'quotes.saveLine': atDesk('dispatch', saveLine),
  'quotes.removeLine': atDesk('dispatch', removeLine),
  'quotes.saveTerms': atDesk('dispatch', saveTerms),
  'quotes.send': atDesk('dispatch', sendQuote),
  'quotes.revise': atDesk('dispatch', reviseQuote),
  'quotes.takeLeftOut': atDesk('dispatch', takeLeftOut),
  'quotes.dismissLeftOut': atDesk('dispatch', dismissLeftOut),
  'quotes.priceChanges': async ({ id }, { db, now }) =>
    describePriceChanges(db, (await getQuoteFile(db, id)).quote, now),
  'quotes.takePrices': atDesk('dispatch', takePrices),
  'quotes.setOrder': atDesk('dispatch', setOrder),
  'quotes.withdraw': atDesk('dispatch', withdrawQuote),
  'quotes.answer': atDesk('dispatch', answerQuote),
};
