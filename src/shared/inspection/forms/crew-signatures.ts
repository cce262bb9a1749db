import { plainLine, type Template } from './template.ts';

/** The server finds each crew signature under this prefix followed by the person's id. */
const CREW_LINE = 'crew:';

/** Adds a signature line to a JSA for each other crew member. The JSA then counts for everyone who signs. */
export function withCrewSignatures(
  template: Template,
  others: [id: string, name: string][],
): Template {
  const lines = others.map(([person, name]) => ({
    ...plainLine(CREW_LINE + person, `Signature of ${name}`, 'signature'),
    is_required: false,
    help_text: 'If they sign, this counts as their JSA too.',
  }));
  return template.kind === 'jsa' && template.lines.length > 0
    ? { ...template, lines: [...template.lines, ...lines] }
    : template;
}
