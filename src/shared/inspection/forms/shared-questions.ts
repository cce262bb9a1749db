// Most of a submitted form is questions that thousands of other forms have too. The server stores those once, and
// the form keeps what is its own. The lines are read loosely, so that nothing is lost from a newer app's form.
import { z } from 'zod';

const hoistSchema = z.looseObject({ id: z.string(), name: z.string() });
type Hoist = z.infer<typeof hoistSchema>;

const lineSchema = z.looseObject({
  id: z.string(),
  section: z.string().optional(),
  when: z.looseObject({ line: z.string() }).optional(),
});
type Line = z.infer<typeof lineSchema>;

export const wholeLinesSchema = z.array(lineSchema.extend({ hoist: hoistSchema.optional() }));

/** A shared line names its hoist by its place in the form's own list. */
const sharedLinesSchema = z.array(lineSchema.extend({ hoist: z.number().optional() }));

const ownPartsSchema = z.object({
  hoists: z.array(hoistSchema),
  /** What the register said when the form was filled in, by the place of the shared line. */
  facts: z.record(z.string(), z.looseObject({})),
  /** Lines about one finding or person, each with its place in the form. */
  added: z.array(z.tuple([z.number(), z.unknown()])),
});

interface Parts {
  shared: z.infer<typeof sharedLinesSchema>;
  own: z.infer<typeof ownPartsSchema>;
}

const RECORD_ID = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/;
/** Stands for the hoist's id or name. No typed text has this character at its start. */
const ITS_HOIST = '\u001a';

export function takeApart(lines: z.infer<typeof wholeLinesSchema>): Parts {
  const { shared, own }: Parts = { shared: [], own: { hoists: [], facts: {}, added: [] } };
  for (const [place, whole] of lines.entries()) {
    const { hoist, component, registered, reading, ...rest } = whole;
    const line = hoist ? withStarts(rest, hoist, { id: ITS_HOIST, name: ITS_HOIST }) : rest;
    if (RECORD_ID.test(line.id)) {
      own.added.push([place, whole]);
      continue;
    }
    if (component ?? registered ?? reading)
      own.facts[shared.length] = { component, registered, reading };
    shared.push({ ...line, hoist: hoist && placeIn(own.hoists, hoist) });
  }
  return { shared, own };
}

function placeIn(hoists: Hoist[], hoist: Hoist): number {
  const place = hoists.findIndex(({ id, name }) => id === hoist.id && name === hoist.name);
  return place >= 0 ? place : hoists.push(hoist) - 1;
}

/** A hoist's line has the hoist's id at the start of its own, and the hoist's name at the start of its section. */
function withStarts(line: Line, from: Hoist, to: Hoist): Line {
  const swap = (text: string, key: 'id' | 'name'): string =>
    text.startsWith(`${from[key]}:`) ? to[key] + text.slice(from[key].length) : text;
  return {
    ...line,
    id: swap(line.id, 'id'),
    section: line.section && swap(line.section, 'name'),
    when: line.when && { ...line.when, line: swap(line.when.line, 'id') },
  };
}

const takenApartSchema = z.looseObject({
  questions: ownPartsSchema.extend({ lines: sharedLinesSchema }),
});

/** Puts a form together from its own parts and `questions.lines`. Any other template is given back as it is. */
export function wholeTemplate(template: unknown): unknown {
  const parts = takenApartSchema.safeParse(template);
  if (!parts.success) return template;

  const { questions, ...rest } = parts.data;
  const lines: unknown[] = questions.lines.map(({ hoist: hoistPlace, ...shared }, place) => {
    const hoist = questions.hoists[hoistPlace ?? -1];
    const line = hoist ? withStarts(shared, { id: ITS_HOIST, name: ITS_HOIST }, hoist) : shared;
    return { ...line, hoist, ...questions.facts[place] };
  });
  for (const [place, line] of questions.added) lines.splice(place, 0, line);
  return { ...rest, lines };
}
