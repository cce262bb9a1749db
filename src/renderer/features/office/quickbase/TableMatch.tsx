import { makeStyles, Select } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import {
  definitionsOf,
  DIRECTIONS,
  TABLE_LABELS,
  type FieldDefinition,
} from '#shared/office/quickbase/app-tables.ts';
import { canBeCreated, hasFittingType } from '#shared/office/quickbase/field-types.ts';
import type { Finding } from '#shared/office/quickbase/mapping-problems.ts';
import type { PlannedTable } from '#shared/office/quickbase/plan.ts';
import { CREATE, type FieldChoice, type Proposal } from '#shared/office/quickbase/survey.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { Panel } from '#renderer/components/Panel.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { OptionSelect } from '#renderer/components/form/SelectField.tsx';
import { layout } from '#renderer/components/layout.ts';
import { Findings } from './Findings.tsx';
import type { Match } from './use-match.ts';

const SAMPLES_SHOWN = 3;
const NOT_USED = 'none';
const PURPOSES = {
  in: 'Only read',
  out: 'The app adds records',
  both: 'Read, and written when the app changes a record',
};

const useStyles = makeStyles({
  field: {
    display: 'grid',
    gridTemplateColumns: 'minmax(120px, 1fr) minmax(0, 2fr) minmax(0, 2fr) 90px',
    alignItems: 'center',
    gap: '12px',
    '& select': { minWidth: 0, width: '100%' },
  },
  tag: { justifySelf: 'end' },
});

interface Props {
  planned: PlannedTable;
  proposal: Proposal;
  findings: Finding[];
  match: Match;
}

export function TableMatch(props: Props): ReactElement {
  const {
    planned: { table },
    proposal: { survey, choices },
    findings,
    match,
  } = props;
  const surveyed = survey.tables[table];
  const options = Object.fromEntries(survey.listed.map(({ id, name }) => [id, name]));

  return (
    <Panel
      heading={TABLE_LABELS[table]}
      action={
        <OptionSelect
          label={`Table for ${TABLE_LABELS[table]}`}
          options={{ ...options, [CREATE]: 'Create a new table' }}
          value={choices.tables[table].id}
          onChange={(chosen) => match.chooseTable(table, chosen)}
        />
      }
    >
      <p className={layout.muted}>
        {surveyed && `${countOf(surveyed.records, 'record')}. `}
        {PURPOSES[DIRECTIONS[table]]}.
      </p>
      <Findings findings={findings.filter(({ field }) => field === undefined)} />
      {surveyed === null ? (
        <p>It will have {props.planned.fields.map(({ label }) => label).join(', ')}.</p>
      ) : (
        definitionsOf(table).map(([name, wanted]) => (
          <FieldMatch key={name} {...props} name={name} wanted={wanted} />
        ))
      )}
    </Panel>
  );
}

function FieldMatch({
  planned,
  proposal,
  findings,
  match,
  name,
  wanted,
}: Props & { name: string; wanted: FieldDefinition }): ReactElement {
  const styles = useStyles();
  const { table } = planned;
  const surveyed = proposal.survey.tables[table];
  const inUse = planned.fields.find((field) => field.name === name);
  const fitting = (surveyed?.fields ?? []).filter((field) =>
    hasFittingType(field, wanted, proposal.survey),
  );

  return (
    <div className={layout.tightStack}>
      <div className={styles.field}>
        <span className={layout.strong}>{wanted.label}</span>
        <Select
          aria-label={`${TABLE_LABELS[table]}: ${wanted.label}`}
          value={String(proposal.choices.tables[table].fields[name] ?? NOT_USED)}
          onChange={(_event, { value }) => match.chooseField(table, name, toChoice(value))}
        >
          <option value={NOT_USED}>{wanted.needed ? 'Choose a field...' : 'Not used'}</option>
          {canBeCreated(table, name, surveyed) && (
            <option value={CREATE}>Create a new field</option>
          )}
          {fitting.map((field) => (
            <option key={field.id} value={field.id}>
              {field.label} ({field.id})
            </option>
          ))}
        </Select>
        <span className={layout.muted}>
          {inUse?.existing?.samples.slice(0, SAMPLES_SHOWN).join(' · ')}
        </span>
        <span className={styles.tag}>
          {inUse && (
            <Tag tone={inUse.isWritten ? 'warning' : 'neutral'}>
              {inUse.isWritten ? 'Written' : 'Read'}
            </Tag>
          )}
        </span>
      </div>
      <Findings findings={findings.filter(({ field }) => field === name)} />
    </div>
  );
}

function toChoice(value: string): FieldChoice {
  if (value === NOT_USED) return null;
  return value === CREATE ? CREATE : Number(value);
}
