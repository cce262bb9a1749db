import { Button, makeStyles, Switch } from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { useNavigate, useParams, useSearchParams } from 'react-router-dom';
import type { Section } from '../../../shared/forms/definition.ts';
import { KIND_LABELS } from '../../../shared/forms/kinds.ts';
import type { EditedTemplate } from '../../../shared/templates/calls.ts';
import { problemsOf } from '../../../shared/templates/problems.ts';
import { newId } from '../../../shared/values.ts';
import { useAction } from '../../bridge/use-action.ts';
import { useCall } from '../../bridge/use-call.ts';
import { ConfirmDialog } from '../../components/ConfirmDialog.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Notice } from '../../components/Notice.tsx';
import { Page } from '../../components/Page.tsx';
import { Panel } from '../../components/Panel.tsx';
import { SelectField } from '../../components/SelectField.tsx';
import { TextField } from '../../components/TextField.tsx';
import { useLayout } from '../../components/layout.ts';
import { useKeptState } from '../../components/use-kept-state.ts';
import { placeIn } from './ListButtons.tsx';
import { Preview } from './Preview.tsx';
import { SectionEditor } from './SectionEditor.tsx';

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
      gridTemplateColumns: 'minmax(0, 1fr) minmax(0, min(800px, 55%))',
    },
  },
});

function blankTemplate(): EditedTemplate {
  return {
    id: newId(),
    name: '',
    kind: 'internal',
    is_active: true,
    from_version: 0,
    definition: { purpose: null, sections: [{ title: 'Questions', questions: [] }] },
  };
}

/** `/admin/templates/new`, or a template's id. With `?copy`, or for one of QuickBase's, it makes a new one. */
export function TemplateEditorPage(): ReactElement {
  const { id = '' } = useParams();
  const isCopy = useSearchParams()[0].has('copy');
  const [blank] = useState(blankTemplate);
  const query = useCall('templates.get', { id }, { enabled: id !== 'new' });
  if (id === 'new') return <Editor about="new" published={blank} />;
  return (
    <Loaded query={query} failure="Failed to load form templates">
      {(found) =>
        isCopy || found.is_quickbases ? (
          <Editor
            about={`copy of ${id}`}
            published={{ ...found, id: blank.id, name: `Copy of ${found.name}`, from_version: 0 }}
          />
        ) : (
          <Editor about={id} published={found} />
        )
      }
    </Loaded>
  );
}

function Editor({ about, published }: { about: string; published: EditedTemplate }): ReactElement {
  const layout = useLayout();
  const navigate = useNavigate();
  const [template, keep, forget] = useKeptState(`template ${about}`, published);
  const { name, kind, is_active, from_version, definition } = template;
  const change = (changes: Partial<EditedTemplate>): void => keep({ ...template, ...changes });
  const setSections = (sections: Section[]): void =>
    change({ definition: { ...definition, sections } });
  const problems = problemsOf(definition);

  function leave(): void {
    forget();
    void navigate('/admin/templates');
  }
  const publish = useAction('templates.publish', {
    success: 'Template published',
    failure: 'Failed to publish the template',
    onDone: leave,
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
                publish.run({ ...template, id: newId(), name: `Copy of ${name}`, from_version: 0 })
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
            <TextField label="Name" value={name} onChange={(typed) => change({ name: typed })} />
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
                  onChange={(chosen) => change({ kind: chosen })}
                />
              )}
            </div>
            <Switch
              label="In use"
              checked={is_active}
              onChange={(_event, { checked }) => change({ is_active: checked })}
            />
          </Panel>
          {definition.sections.map((section, index) => (
            <SectionEditor
              key={index}
              definition={definition}
              section={section}
              list={placeIn(definition.sections, index, setSections)}
            />
          ))}
          <Button
            icon={<AddRegular />}
            onClick={() =>
              setSections([...definition.sections, { title: 'New section', questions: [] }])
            }
          >
            Add a Section
          </Button>
        </div>
        <Preview template={template} />
      </div>
    </Page>
  );
}
