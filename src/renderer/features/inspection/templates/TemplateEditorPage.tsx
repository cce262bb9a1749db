import { Button, makeStyles, Switch } from '@fluentui/react-components';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useNavigate, useParams, useSearchParams } from 'react-router-dom';
import type { Section } from '#shared/inspection/forms/definition.ts';
import { KIND_LABELS } from '#shared/inspection/forms/kinds.ts';
import type { EditedTemplate } from '#shared/inspection/templates/calls.ts';
import { withChoiceReworded, withSection } from '#shared/inspection/templates/edits.ts';
import { findNameProblem } from '#shared/inspection/templates/names.ts';
import { problemsOf } from '#shared/inspection/templates/problems.ts';
import { newId } from '#shared/platform/values.ts';
import { call } from '#renderer/bridge/client.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { AddButton } from '#renderer/components/AddButton.tsx';
import { ConfirmDialog } from '#renderer/components/ConfirmDialog.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { SelectField } from '#renderer/components/form/SelectField.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { layout } from '#renderer/components/layout.ts';
import { toasts } from '#renderer/components/toasts.ts';
import { placeIn } from './ListButtons.tsx';
import { Preview } from './Preview.tsx';
import { SectionEditor } from './SectionEditor.tsx';
import { announceOutcome } from './publish-outcome.ts';

const PURPOSES = {
  none: 'No crane',
  frequent: 'A crane: frequent',
  periodic: 'A crane: periodic',
  load_test: 'A crane: load test',
  other: 'A crane: other',
};

const useStyles = makeStyles({
  sides: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    alignItems: 'start',
    gap: '24px',
    '@media (min-width: 1200px)': {
      gridTemplateColumns: 'minmax(0, 1fr) minmax(0, min(800px, 62%))',
    },
  },
});

function blankTemplate(): EditedTemplate {
  return {
    id: newId(),
    name: '',
    kind: 'internal',
    is_active: true,
    is_current: false,
    from_version: 0,
    definition: { format: 3, purpose: null, sections: [{ title: 'Questions', questions: [] }] },
  };
}

/** Edits the template in the address, or a new one. With `?copy`, or for a QuickBase template, it edits a copy. */
export function TemplateEditorPage(): ReactElement {
  const { id = '' } = useParams();
  const isCopy = useSearchParams()[0].has('copy');
  const [blank] = useState(blankTemplate);
  const query = useCall('templates.get', { id }, { enabled: id !== 'new' });
  if (id === 'new') return <Draft about="new" published={blank} />;
  return (
    <Loaded query={query} failure="Failed to load form templates">
      {(found) =>
        isCopy || found.is_quickbases ? (
          <Draft
            about={`${id}?copy`}
            published={{ ...found, id: blank.id, name: `Copy of ${found.name}`, from_version: 0 }}
          />
        ) : (
          <Draft about={id} published={found} />
        )
      }
    </Loaded>
  );
}

/** `about` is the end of the page's address. */
function Draft({ about, published }: { about: string; published: EditedTemplate }): ReactElement {
  return (
    <Loaded query={useCall('templates.draft', { about })} failure="Failed to load form templates">
      {(draft) => <Editor key={about} about={about} first={draft ?? published} />}
    </Loaded>
  );
}

function Editor({ about, first }: { about: string; first: EditedTemplate }): ReactElement {
  const navigate = useNavigate();
  const [template, setTemplate] = useState(first);
  // Saves one at a time, so that an older draft never overwrites a newer one.
  const store = useMutation({
    scope: { id: 'template draft' },
    mutationFn: (typed: EditedTemplate | null) =>
      call('templates.saveDraft', { about, template: typed }),
    onError: (error) => toasts.failure('Failed to save the draft', error),
  });
  const { id, name, kind, is_active, is_current, from_version, definition } = template;
  function change(changes: Partial<EditedTemplate>): void {
    setTemplate({ ...template, ...changes });
    store.mutate({ ...template, ...changes });
  }
  const setSections = (sections: Section[]): void =>
    change({ definition: { ...definition, sections } });
  const problems = problemsOf(definition);
  const nameProblem = findNameProblem(template, useCall('templates.names', null).data ?? []);
  const isStep = definition.purpose === null && is_active && (kind === 'jsa' || kind === 'dvir');
  // The current JSA or DVIR stays current until another is chosen.
  const staysCurrent = (useCall('forms.templates', null).data ?? []).some(
    (offered) => offered.id === id && offered.kind === kind && offered.is_current,
  );

  const addSection = (): void =>
    setSections(withSection(definition.sections, { title: 'New section', questions: [] }));
  function leave(): void {
    store.mutate(null, { onSuccess: () => void navigate('/admin/templates') });
  }
  const publish = useAction('templates.publish', {
    failure: 'Failed to publish the template',
    onDone(_output, published) {
      leave();
      void announceOutcome(published.id);
    },
  });

  return (
    <Page
      title={name || 'New Template'}
      subtitle={`Publishing makes version ${from_version + 1}. Forms that are begun keep theirs`}
      width="wide"
      backTo="/admin/templates"
      action={
        <div className={layout.row}>
          <ConfirmDialog
            trigger={<Button>Discard Changes</Button>}
            title="Discard your changes?"
            confirm="Discard"
            onConfirm={leave}
          >
            What is published stays as it is.
          </ConfirmDialog>
          {from_version > 0 && (
            <Button
              onClick={() =>
                publish.run({
                  ...template,
                  id: newId(),
                  name: `Copy of ${name}`,
                  is_current: false,
                  from_version: 0,
                })
              }
            >
              Publish as a Copy
            </Button>
          )}
          <Button appearance="primary" onClick={() => publish.run(template)}>
            Publish
          </Button>
        </div>
      }
    >
      {problems.length > 0 && <Notice tone="warning">{problems.join('\n')}</Notice>}
      <div className={useStyles().sides}>
        <div className={layout.stack}>
          <Panel as="div">
            <TextField
              label="Name"
              problem={nameProblem}
              value={name}
              onChange={(typed) => change({ name: typed })}
            />
            <div className={layout.fields}>
              <SelectField
                label="It is about"
                options={PURPOSES}
                value={definition.purpose ?? 'none'}
                onChange={(purpose) =>
                  change({
                    definition: { ...definition, purpose: purpose === 'none' ? null : purpose },
                  })
                }
              />
              {definition.purpose === null && (
                <SelectField
                  label="Kind"
                  options={KIND_LABELS}
                  value={kind}
                  onChange={(chosen) => change({ kind: chosen, is_current: false })}
                />
              )}
            </div>
            <Switch
              label="In use"
              checked={is_active}
              onChange={(_event, { checked }) => change({ is_active: checked })}
            />
            {isStep && (
              <Switch
                label={`Tickets open this ${KIND_LABELS[kind]}`}
                checked={is_current || staysCurrent}
                disabled={staysCurrent}
                onChange={(_event, { checked }) => change({ is_current: checked })}
              />
            )}
          </Panel>
          {definition.sections.map((section, index) => (
            <SectionEditor
              key={index}
              definition={definition}
              section={section}
              list={placeIn(definition.sections, index, setSections)}
              onRewordChoice={(key, from, to) =>
                change({ definition: withChoiceReworded(definition, key, from, to) })
              }
            />
          ))}
          <AddButton onClick={addSection}>Add a Section</AddButton>
        </div>
        <Preview template={template} />
      </div>
    </Page>
  );
}
