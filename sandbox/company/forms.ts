// The shipped forms, filled in once for each crane and truck by the app's own code. Each month's are copies.
import type { Answer, Answers } from '#shared/inspection/forms/answers.ts';
import { asSubmitted } from '#shared/inspection/forms/filling.ts';
import { expand, type Subject } from '#shared/inspection/forms/form-lines.ts';
import { FREQUENT, PERIODIC } from '#shared/inspection/forms/shipped/cranes.ts';
import { DVIR, JSA } from '#shared/inspection/forms/shipped/daily.ts';
import {
  DVIR_ID,
  FREQUENT_ID,
  JSA_ID,
  PERIODIC_ID,
} from '#shared/inspection/forms/shipped/index.ts';
import { choicesOf, type Template, type TemplateLine } from '#shared/inspection/forms/template.ts';
import {
  factsOf,
  inspectionForm,
  type Occasion,
} from '#shared/inspection/inspections/inspection-form.ts';
import { readOut } from '#shared/inspection/inspections/read-out.ts';
import { closeOutForm } from '#shared/inspection/service-reports/close-out.ts';
import { reportSchema } from '#shared/inspection/service-reports/report.ts';
import { withQuestionsApart } from '#main/features/inspection/submissions/question-sets.ts';
import { DEMO_SIGNATURE } from '../demo/cranes.ts';

interface Form {
  template: object;
  answers: Answers;
}

export class FormMaker {
  /** The questions that the forms share, by their hash. */
  readonly questionSets = new Map<string, string>();

  inspection(subject: Subject & Pick<Occasion, 'site'>, isPeriodic: boolean): Form {
    const [id, name, definition] = isPeriodic
      ? [PERIODIC_ID, 'Periodic Inspection', PERIODIC]
      : [FREQUENT_ID, 'Frequent Inspection', FREQUENT];
    const occasion = { ...subject, findings: [], inspections: [], questions: {} };
    const form = inspectionForm(
      { id, name, version: '2', kind: 'inspection' },
      definition,
      occasion,
    );
    const answers = answersTo(form, factsOf(form, 'Demo Technician'));
    return { template: this.shared(form, { read_out: readOut(form, answers) }), answers };
  }

  daily(truck: { id: string; unit_number: string }): Form[] {
    const forms: Template[] = [
      {
        id: JSA_ID,
        name: 'Job Safety Analysis',
        version: '1',
        kind: 'jsa',
        lines: expand(JSA, null),
      },
      {
        id: DVIR_ID,
        name: 'Driver Vehicle Inspection',
        version: '1',
        kind: 'dvir',
        lines: expand(DVIR, null),
      },
    ];
    const given: Answers = {
      truck: { type: 'reference', key: truck.id, equipment_id: truck.id, label: truck.unit_number },
    };
    return forms.map((form) => ({ template: this.shared(form), answers: answersTo(form, given) }));
  }

  closeOut(): Form {
    const blank = {
      number: '',
      revision: 1,
      replaces: null,
      ticket: 'Crane service',
      customer: null,
    };
    const report = {
      ...blank,
      site: 'Main plant',
      time_zone: 'America/Chicago',
      dates: [],
      cranes: [],
    };
    const form = closeOutForm(reportSchema.parse({ ...report, do_not_use: [] }), []);
    return { template: { ...form, format: 3 }, answers: answersTo(form, {}) };
  }

  private shared(form: Template, more: object = {}): object {
    const { template, id, questions } = withQuestionsApart({
      ...form,
      ...more,
      format: 3,
      definition: undefined,
    });
    this.questionSets.set(id, questions);
    return template;
  }
}

/** All is well. */
function answersTo(form: Template, given: Answers): Answers {
  const required = form.lines.filter(({ is_required }) => is_required);
  const answers = Object.fromEntries(required.map((line) => [line.id, usualAnswer(line)]));
  return asSubmitted(form, { ...answers, ...given });
}

function usualAnswer(line: TemplateLine): Answer {
  const { type, reading } = line;
  if (reading) return { type: 'reading', value: reading.baseline ?? '0', description: '' };
  if (type === 'condition') return { type, status: 'Satisfactory', description: '' };
  if (type === 'signature') return { type, png: DEMO_SIGNATURE };
  if (type === 'date') return { type: 'text', value: '2000-01-01' };
  return { type: 'text', value: choicesOf(line)[0] ?? (type === 'number' ? '1' : 'Demo') };
}
