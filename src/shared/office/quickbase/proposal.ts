// The match that an admin is offered. It goes by labels and by the mapping in use, never by ids alone.
import {
  BUILT_IN_FIELDS,
  definitionsOf,
  DIRECTIONS,
  forEachTable,
  OTHER_TABLE_LABELS,
  TABLE_LABELS,
  type FieldDefinition,
  type TableName,
} from './app-tables.ts';
import {
  canBeCreated,
  hasFittingType,
  isNamed,
  labelsOf,
  mustBeWritable,
  whyUnwritable,
} from './field-types.ts';
import { fieldIdsOf, type Mapping, type Words } from './mapping.ts';
import { meaningOf, readPriority, readStatus, USUAL_WORDS } from './statuses.ts';
import {
  CREATE,
  type Choices,
  type FieldChoice,
  type ListedTable,
  type Survey,
  type SurveyedField,
} from './survey.ts';

/** For each of our tables, the id of one of theirs, or `CREATE`. */
export function proposeTables(
  listed: ListedTable[],
  present: Mapping | null,
): Record<TableName, string> {
  return forEachTable((table) => {
    const found =
      listed.find(({ id }) => id === present?.tables[table].id) ??
      listed.find(({ name }) => isNamed(name, [TABLE_LABELS[table]])) ??
      listed.find(({ name }) => isNamed(name, OTHER_TABLE_LABELS[table]));
    return found?.id ?? CREATE;
  });
}

export function proposeChoices(survey: Survey, present: Mapping | null): Choices {
  const tables = forEachTable((table) => ({
    id: survey.tables[table]?.id ?? CREATE,
    fields: proposeFields(survey, table, present),
  }));
  return { tables, ...proposeWords(survey, tables, present ?? USUAL_WORDS) };
}

function proposeFields(
  survey: Survey,
  table: TableName,
  present: Mapping | null,
): Record<string, FieldChoice> {
  const surveyed = survey.tables[table];
  const mapped = present?.tables[table];
  const inUse = mapped && mapped.id === surveyed?.id ? fieldIdsOf(mapped) : {};
  const free = new Set(surveyed?.fields);
  const chosen: Record<string, FieldChoice> = {};

  const ways: ((field: SurveyedField, name: string, wanted: FieldDefinition) => boolean)[] = [
    (field, name, wanted) => field.id === inUse[name] && isNamed(field.label, labelsOf(wanted)),
    (field, _name, wanted) => isNamed(field.label, [wanted.label]),
    // Labels can be anything, but a Portal Key field shows for certain that this app has used the table.
    (field, name) => field.id === inUse[name] && name !== 'key',
    (field, _name, wanted) => isNamed(field.label, labelsOf(wanted)),
    (field, name) =>
      field.id === BUILT_IN_FIELDS.recordId && name === 'number' && !!surveyed?.records,
  ];
  for (const matches of ways) {
    for (const [name, wanted] of definitionsOf(table)) {
      const found = [...free].find(
        (field) =>
          matches(field, name, wanted) &&
          hasFittingType(field, wanted, survey) &&
          !(mustBeWritable(table, name) && whyUnwritable(field)) &&
          !(name === 'active' && isNeverTicked(field)),
      );
      if (found === undefined || name in chosen) continue;
      chosen[name] = found.id;
      free.delete(found);
    }
  }

  for (const [name, { needed }] of definitionsOf(table)) {
    // A new checkbox would start unchecked on every record, which would hide them all.
    const isWanted =
      needed || DIRECTIONS[table] === 'out' || (!surveyed?.records && name !== 'active');
    chosen[name] ??= isWanted && canBeCreated(table, name, surveyed) ? CREATE : null;
  }
  return chosen;
}

export function isNeverTicked({ type, samples }: SurveyedField): boolean {
  return type === 'checkbox' && samples.join() === 'false';
}

export function chosenField(
  survey: Survey,
  tables: Choices['tables'],
  table: TableName,
  name: string,
): SurveyedField | undefined {
  return survey.tables[table]?.fields.find(({ id }) => id === tables[table].fields[name]);
}

/** The words that a field offers, and those that its records hold. */
export function wordsIn(field: SurveyedField | undefined): string[] {
  return [...new Set([...(field?.choices ?? []), ...(field?.samples ?? [])])];
}

export function proposeWords(survey: Survey, tables: Choices['tables'], words: Words): Words {
  function inTheirWords<Labels extends Record<string, string>>(
    name: string,
    labels: Labels,
    read: (value: string, words: Words) => string,
  ): Labels {
    const field = chosenField(survey, tables, 'assignments', name);
    const theirs = field?.choices ?? field?.samples ?? [];
    const entries = Object.entries(labels).map(([meaning, label]) => [
      meaning,
      theirs.includes(label)
        ? label
        : (theirs.find((word) => meaningOf(word, read, words) === meaning) ?? label),
    ]);
    return Object.fromEntries(entries) as Labels;
  }
  // Unknown statuses are proposed as held. The admin confirms that once, so they do not fail every later sync.
  const unknown = wordsIn(chosenField(survey, tables, 'assignments', 'status')).filter(
    (word) => meaningOf(word, readStatus, words) === null,
  );
  return {
    statusLabels: inTheirWords('status', words.statusLabels, readStatus),
    priorityLabels: inTheirWords('priority', words.priorityLabels, readPriority),
    statusMeanings: {
      ...words.statusMeanings,
      ...Object.fromEntries(unknown.map((word) => [word, 'held' as const])),
    },
  };
}
