// A company's QuickBase app as it is, and what its admin chooses to use of it.
import { z } from 'zod';
import { TABLE_NAMES } from './app-tables.ts';
import { tableIdSchema, wordsSchema } from './mapping.ts';

const surveyedFieldSchema = z.object({
  id: z.number(),
  label: z.string(),
  type: z.string(),
  /** "formula", "lookup" or "summary" for a field that cannot be written. Or else blank. */
  mode: z.string(),
  isUnique: z.boolean(),
  /** A log: what is written is added to it, and replaces nothing. */
  isAppendOnly: z.boolean().optional(),
  /** A new record is refused without it. */
  isRequired: z.boolean(),
  /** Null where any value is taken. */
  choices: z.array(z.string()).nullable(),
  /** Different values that its latest records hold. */
  samples: z.array(z.string()),
});
export type SurveyedField = z.infer<typeof surveyedFieldSchema>;

const listedTableSchema = z.object({ id: z.string(), name: z.string(), keyFieldId: z.number() });
export type ListedTable = z.infer<typeof listedTableSchema>;

const surveyedTableSchema = listedTableSchema.extend({
  /** How many records the token can see. */
  records: z.number(),
  fields: z.array(surveyedFieldSchema),
});
export type SurveyedTable = z.infer<typeof surveyedTableSchema>;

const tableName = z.enum(TABLE_NAMES);

const surveySchema = z.object({
  listed: z.array(listedTableSchema),
  /** For each table that the app needs, the company's table to use. Null for one that is to be created. */
  tables: z.record(tableName, surveyedTableSchema.nullable()),
});
export type Survey = z.infer<typeof surveySchema>;

export const CREATE = 'create';
const tableChoiceSchema = z.union([z.literal(CREATE), tableIdSchema]);

/** Null means that the field is not used. */
const fieldChoiceSchema = z.union([z.int(), z.literal(CREATE)]).nullable();
export type FieldChoice = z.infer<typeof fieldChoiceSchema>;

const choicesSchema = wordsSchema.extend({
  tables: z.record(
    tableName,
    z.object({ id: tableChoiceSchema, fields: z.record(z.string(), fieldChoiceSchema) }),
  ),
});
export type Choices = z.infer<typeof choicesSchema>;

const APP_ADDRESS = /(?:^|\/app\/|\/db\/)([a-z0-9]{5,20})(?:$|[/?#])/;

/** Takes the id, or the address of the app's home page. */
const appIdSchema = z
  .string()
  .max(2000)
  .transform((typed) => APP_ADDRESS.exec(typed.trim().toLowerCase())?.[1] ?? '')
  .refine((id) => id !== '', "Paste the address of your app's home page in QuickBase, or its ID.");

export const surveyRequestSchema = z.object({
  app: appIdSchema,
  /** The tables that the admin has picked, in place of the proposed ones. */
  tables: z.partialRecord(tableName, tableChoiceSchema).default({}),
});
export type SurveyRequest = z.infer<typeof surveyRequestSchema>;

export const proposalSchema = z.object({
  app: z.string(),
  survey: surveySchema,
  choices: choicesSchema,
});
export type Proposal = z.infer<typeof proposalSchema>;

export const adoptionSchema = z.object({
  app: appIdSchema,
  choices: choicesSchema,
  /** `shapeOf` the survey that the admin was shown. */
  seen: z.string(),
});

/** Its tables and fields without their records. What was confirmed holds only while this stays the same. */
export function shapeOf({ listed, tables }: Survey): string {
  const fields = TABLE_NAMES.map((table) =>
    tables[table]?.fields.map(({ id, label }) => [id, label]),
  );
  return JSON.stringify([listed.map(({ id }) => id).sort(), fields]);
}
