import { plainLine, type Template } from './template.ts';

/** The server looks for each signature under this and the person's id. */
const CREW_LINE = 'crew:';

/** A JSA with a place for each of the others to sign. Whoever does has it as their own. */
export function withCrewSignatures(
  template: Template,
  others: [id: string, name: string][],
): Template {
  const lines = others.map(([person, name]) => ({
    ...plainLine(CREW_LINE + person, `Signature of ${name}`, 'signature'),
    is_required: false,
    help_text: 'If they are here, this is their JSA too.',
  }));
  return template.kind === 'jsa' && template.lines.length > 0
    ? { ...template, lines: [...template.lines, ...lines] }
    : template;
}
