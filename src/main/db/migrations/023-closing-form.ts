import { addColumn } from './helpers.ts';

export const closingForm = [addColumn('defects', 'closed_by_form', 'text')];
