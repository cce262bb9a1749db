import { useState } from 'react';
import { forEachTable, type TableName } from '#shared/office/quickbase/app-tables.ts';
import type { Words } from '#shared/office/quickbase/mapping.ts';
import { proposeWords } from '#shared/office/quickbase/proposal.ts';
import {
  proposalSchema,
  type FieldChoice,
  type Proposal,
} from '#shared/office/quickbase/survey.ts';
import { newId } from '#shared/platform/values.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { readUnsavedInput, storeUnsavedInput } from '#renderer/components/form/unsaved-input.ts';

const KEPT_AS = 'quickbase match';

function keptProposal(): Proposal | null {
  return proposalSchema.safeParse(readUnsavedInput(KEPT_AS)?.edits).data ?? null;
}

export interface Match {
  proposal: Proposal | null;
  isBusy: boolean;
  /** Starts over, from this proposal. */
  begin: (proposal: Proposal) => void;
  chooseTable: (table: TableName, id: string) => void;
  chooseField: (table: TableName, name: string, choice: FieldChoice) => void;
  chooseWords: (words: Partial<Words>) => void;
  forget: () => void;
}

export function useMatch(): Match {
  const [proposal, setProposal] = useState(keptProposal);
  function keep(next: Proposal | null): void {
    storeUnsavedInput(KEPT_AS, next && { edits: next, newId: newId() });
    setProposal(next);
  }

  const lookAgain = useAction('quickbase.propose', {
    failure: 'Failed to read the QuickBase app',
    onDone(fresh) {
      const kept = keptProposal();
      const isSame = (table: TableName): boolean =>
        kept?.choices.tables[table].id === fresh.choices.tables[table].id;
      const choicesFor = (table: TableName): Proposal['choices'] =>
        (kept && isSame(table) ? kept : fresh).choices;
      keep({
        ...fresh,
        choices: {
          ...choicesFor('assignments'),
          tables: forEachTable((table) => choicesFor(table).tables[table]),
        },
      });
    },
  });

  return {
    proposal,
    isBusy: lookAgain.isBusy,
    begin: keep,
    forget: () => keep(null),

    chooseTable(table, id) {
      if (proposal === null) return;
      const tables = forEachTable((each) => proposal.choices.tables[each].id);
      lookAgain.run({ app: proposal.app, tables: { ...tables, [table]: id } });
    },

    chooseField(table, name, choice) {
      if (proposal === null) return;
      const { survey, choices } = proposal;
      const { id, fields } = choices.tables[table];
      const tables = { ...choices.tables, [table]: { id, fields: { ...fields, [name]: choice } } };
      keep({ ...proposal, choices: { tables, ...proposeWords(survey, tables, choices) } });
    },

    chooseWords(words) {
      if (proposal !== null) keep({ ...proposal, choices: { ...proposal.choices, ...words } });
    },
  };
}
