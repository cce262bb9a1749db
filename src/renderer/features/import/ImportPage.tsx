import { Button, Spinner } from '@fluentui/react-components';
import { FolderOpenRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import type { ImportCounts, ImportPreview, ImportRequest } from '../../../shared/import/calls.ts';
import { IMPORT_TOO_LARGE, MAX_IMPORT_BYTES, MAX_IMPORT_ROWS } from '../../../shared/limits.ts';
import { messageOf } from '../../../shared/errors.ts';
import { call } from '../../bridge/client.ts';
import { useAction } from '../../bridge/use-action.ts';
import { countOf } from '../../components/count-of.ts';
import { useLayout } from '../../components/layout.ts';
import { LinkButton } from '../../components/LinkButton.tsx';
import { Notice } from '../../components/Notice.tsx';
import { Page } from '../../components/Page.tsx';
import { Panel } from '../../components/Panel.tsx';
import { OptionSelect } from '../../components/SelectField.tsx';
import { ChooseFileButton } from '../files/ChooseFileButton.tsx';
import { toBase64 } from '../files/base64.ts';
import { DateQuestion } from './DateQuestion.tsx';
import { PreviewView } from './PreviewView.tsx';

type Step =
  | { at: 'start' | 'reading' }
  | { at: 'refused'; cause: string }
  | { at: 'preview'; preview: ImportPreview }
  | { at: 'done'; added: ImportCounts };

const KINDS = { any: 'Tickets or jobs, by the header', tickets: 'Tickets', jobs: 'Jobs' };

function describeCounts({ tickets, jobs }: ImportCounts): string {
  const parts = [tickets > 0 && countOf(tickets, 'ticket'), jobs > 0 && countOf(jobs, 'job')];
  return parts.filter(Boolean).join(' and ') || 'nothing';
}

export function ImportPage(): ReactElement {
  const layout = useLayout();
  const [kind, setKind] = useState<ImportRequest['kind']>(null);
  const [request, setRequest] = useState<ImportRequest | null>(null);
  const [step, setStep] = useState<Step>({ at: 'start' });
  const confirm = useAction('import.confirm', {
    failure: 'Failed to import',
    onDone: (added) => setStep({ at: 'done', added }),
  });
  const isBusy = step.at === 'reading' || confirm.isBusy;

  async function preview(asked: ImportRequest | Promise<ImportRequest>): Promise<void> {
    setStep({ at: 'reading' });
    try {
      const next = await asked;
      setRequest(next);
      setStep({ at: 'preview', preview: await call('import.preview', next) });
    } catch (error) {
      setStep({ at: 'refused', cause: messageOf(error) });
    }
  }

  async function requestFor(file: File): Promise<ImportRequest> {
    setRequest(null);
    if (file.size > MAX_IMPORT_BYTES) throw new Error(IMPORT_TOO_LARGE);
    return { name: file.name, base64: await toBase64(file), kind, date_order: null };
  }

  function changeKind(chosen: keyof typeof KINDS): void {
    if (isBusy) return;
    const next = chosen === 'any' ? null : chosen;
    setKind(next);
    if (request !== null) void preview({ ...request, kind: next });
  }

  return (
    <Page title="Import" subtitle="Jobs and tickets, from CSV or XLSX" width="wide" backTo="/admin">
      <Panel as="div">
        <p className={layout.muted}>
          Tickets need columns named Ticket Number and Title. Jobs need Job Number and Job Name. A
          number that is here already is left as it is. Up to {countOf(MAX_IMPORT_ROWS, 'row')} and{' '}
          {MAX_IMPORT_BYTES / 2 ** 20} MB.
        </p>
        <div className={layout.row}>
          <ChooseFileButton
            icon={<FolderOpenRegular />}
            accept=".csv,.tsv,.txt,.xlsx"
            disabledFocusable={isBusy}
            onChoose={(file) => void preview(requestFor(file))}
          >
            Choose File
          </ChooseFileButton>
          <OptionSelect
            label="The file holds"
            options={KINDS}
            value={kind ?? 'any'}
            onChange={changeKind}
          />
          <span className={layout.strong}>{request?.name}</span>
        </div>
      </Panel>

      {isBusy && <Spinner label={confirm.isBusy ? 'Importing' : 'Reading the file'} />}
      {step.at === 'refused' && <Notice tone="error">{step.cause}</Notice>}
      {step.at === 'done' && (
        <Notice
          tone="success"
          action={<LinkButton to="/admin/dispatch">Go to Dispatch</LinkButton>}
        >
          Imported {describeCounts(step.added)}.
        </Notice>
      )}
      {step.at === 'preview' && request !== null && (
        <>
          <DateQuestion
            date={step.preview.ambiguous_date}
            order={request.date_order}
            onChange={(date_order) => void preview({ ...request, date_order })}
          />
          {(step.preview.ambiguous_date === null || request.date_order !== null) && (
            <PreviewView preview={step.preview}>
              <Button
                appearance="primary"
                disabledFocusable={isBusy || step.preview.sample.length === 0}
                onClick={() => confirm.run(request)}
              >
                Import {describeCounts(step.preview.added)}
              </Button>
            </PreviewView>
          )}
        </>
      )}
    </Page>
  );
}
