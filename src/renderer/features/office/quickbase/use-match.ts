import { useState } from 'react';
import { forEachTable, type TableName } from '#shared/office/quickbase/app-tables.ts';
import type { Words } from '#shared/office/quickbase/mapping.ts';
import { proposeWords } from '#shared/office/quickbase/proposal.ts';
import type { FieldChoice, Proposal } from '#shared/office/quickbase/survey.ts';
import { useAction } from '#renderer/bridge/use-action.ts';

/** Kept outside the component, so that visiting another page does not lose a half-made match. */
let kept: Proposal | null = null;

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
  const [proposal, setProposal] = useState(kept);
  const keep = (next: Proposal | null): void => setProposal((kept = next));

  const lookAgain = useAction('quickbase.propose', {
    failure: 'Failed to read the QuickBase app',
    onDone(fresh) {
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
