// The problems and warnings in a proposed match of QuickBase tables and fields.
import {
  BUILT_IN_FIELDS,
  definitionsOf,
  DIRECTIONS,
  TABLE_NAMES,
  type FieldDefinition,
  type TableName,
} from './app-tables.ts';
import {
  canBeCreated,
  hasFittingType,
  isNamed,
  kindOf,
  labelsOf,
  mustBeWritable,
  whyUnwritable,
} from './field-types.ts';
import { chosenField, isNeverTicked } from './proposal.ts';
import {
  CREATE,
  type Choices,
  type Survey,
  type SurveyedField,
  type SurveyedTable,
} from './survey.ts';

/** A problem blocks the connection. A warning means that QuickBase may refuse records. A note is only information. */
type Level = 'problem' | 'warning' | 'note';

export interface Finding {
  table: TableName;
  /** Our name for the field, if it is about one. */
  field?: string;
  level: Level;
  text: string;
}

type Found = [Level, string];

export function findingsOf(survey: Survey, choices: Choices): Finding[] {
  return TABLE_NAMES.flatMap((table) => [
    ...aboutTable(survey, choices, table).map(([level, text]) => ({ table, level, text })),
    ...definitionsOf(table).flatMap(([field, wanted]) =>
      aboutField(survey, choices, table, field, wanted).map(([level, text]) => ({
        table,
        field,
        level,
        text,
      })),
    ),
  ]);
}

export function nameOfField({ label, id }: SurveyedField): string {
  return `"${label}" (field ${id})`;
}

function aboutTable(survey: Survey, { tables }: Choices, table: TableName): Found[] {
  const surveyed = survey.tables[table];
  const { id, fields } = tables[table];
  if (surveyed === null) return id === CREATE ? [] : [['problem', `There is no table ${id}.`]];
  if (TABLE_NAMES.some((other) => other !== table && tables[other].id === id))
    return [['problem', `"${surveyed.name}" is chosen twice.`]];

  const direction = DIRECTIONS[table];
  const found: Found[] = [];
  if (surveyed.records === 0 && direction !== 'out')
    found.push([
      'note',
      `The token sees no records in "${surveyed.name}". If it has some, widen the token's role.`,
    ]);
  if (direction === 'in') return found;

  const key = surveyed.fields.find((field) => field.id === surveyed.keyFieldId);
  if (direction === 'out' && key && ![BUILT_IN_FIELDS.recordId, fields.key].includes(key.id))
    return [
      [
        'problem',
        `Its key is ${nameOfField(key)}, which a form cannot fill. Choose another table, or a new one.`,
      ],
    ];

  const unfilled = surveyed.fields.filter(
    (field) => field.isRequired && !Object.values(fields).includes(field.id),
  );
  return found.concat(
    unfilled.map((field): Found =>
      direction === 'out'
        ? [
            'problem',
            `${nameOfField(field)} is required, so every form would be refused. Give it a default in QuickBase.`,
          ]
        : [
            'warning',
            `${nameOfField(field)} is required, so records that are made in the app will be refused until it has a default in QuickBase.`,
          ],
    ),
  );
}

function aboutField(
  survey: Survey,
  choices: Choices,
  table: TableName,
  name: string,
  wanted: FieldDefinition,
): Found[] {
  const surveyed = survey.tables[table];
  const { id, fields } = choices.tables[table];
  const chosen = fields[name] ?? null;
  if (surveyed === null && id !== CREATE) return [];
  if (chosen === null)
    return wanted.needed ? [['problem', `Choose the field that holds ${wanted.label}.`]] : [];
  if (chosen === CREATE)
    return canBeCreated(table, name, surveyed)
      ? []
      : [['problem', `A new "${wanted.label}" would be blank on every record.`]];

  const field = chosenField(survey, choices.tables, table, name);
  if (!field || !surveyed) return [['problem', `There is no field ${chosen}.`]];
  const said = nameOfField(field);
  if (Object.values(fields).filter((other) => other === chosen).length > 1)
    return [['problem', `${said} is chosen twice, once as ${wanted.label}.`]];
  if (name === 'key' && !isNamed(field.label, [wanted.label]))
    return [
      [
        'problem',
        `${said} is not the app's. Its values would be overwritten. Create a ${wanted.label}.`,
      ],
    ];
  if (!hasFittingType(field, wanted, survey))
    return [['problem', `${said} is of type ${field.type}, not ${kindOf(wanted, survey)}.`]];
  if (name === 'active' && isNeverTicked(field))
    return [
      [
        'warning',
        `${said} is unticked on every record that was looked at, so none would be offered.`,
      ],
    ];

  const isWritten = DIRECTIONS[table] !== 'in';
  return [
    ...aboutLabel(field, wanted, surveyed, isWritten),
    ...(isWritten ? aboutWriting(field, choices, table, name, wanted) : []),
  ];
}

function aboutLabel(
  field: SurveyedField,
  wanted: FieldDefinition,
  { fields }: SurveyedTable,
  isWritten: boolean,
): Found[] {
  if (isNamed(field.label, labelsOf(wanted))) return [];
  const namesake = fields.find(({ label }) => isNamed(label, [wanted.label]));
  if (namesake)
    return [
      ['warning', `${nameOfField(field)} is chosen, though there is ${nameOfField(namesake)}.`],
    ];
  return isWritten && whyUnwritable(field) === null
    ? [
        [
          'note',
          `${nameOfField(field)} will be overwritten with ${wanted.label}. Check that they are the same thing.`,
        ],
      ]
    : [];
}

function aboutWriting(
  field: SurveyedField,
  choices: Choices,
  table: TableName,
  name: string,
  wanted: FieldDefinition,
): Found[] {
  const said = nameOfField(field);
  const obstacle = whyUnwritable(field);
  if (obstacle !== null)
    return mustBeWritable(table, name)
      ? [['problem', `${said} is ${obstacle}, which the app cannot write.`]]
      : [
          [
            'warning',
            `${said} is ${obstacle}, so it is only read. An edit made in the app gives way to it, unless it is blank.`,
          ],
        ];

  const found: Found[] = [];
  if (field.isRequired && !wanted.needed && !['title', 'name', 'priority'].includes(name))
    found.push([
      'warning',
      `${said} is required, so a record that leaves it blank will be refused.`,
    ]);
  if (field.choices === null) return found;

  const words =
    table === 'assignments' &&
    { status: choices.statusLabels, priority: choices.priorityLabels }[name];
  if (!words)
    return [
      ...found,
      ['warning', `${said} takes only its own choices. Any other value will be refused.`],
    ];
  const lacking = Object.values(words).filter((word) => !field.choices?.includes(word));
  return [
    ...found,
    ...lacking.map((word): Found => [
      'problem',
      `${said} has no choice "${word}". Choose one of its own.`,
    ]),
  ];
}
