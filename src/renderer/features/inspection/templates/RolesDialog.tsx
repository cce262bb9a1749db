import type { ReactElement } from 'react';
import type { TemplateWithKind } from '#shared/inspection/forms/calls.ts';
import { rolesForLine } from '#shared/inspection/forms/template.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Modal } from '#renderer/components/Modal.tsx';
import { layout } from '#renderer/components/layout.ts';
import { RoleSelect } from './RoleFields.tsx';

interface Props {
  template: TemplateWithKind;
  onClose: () => void;
}

/** Sets the roles on a QuickBase template. Each change is saved at once. */
export function RolesDialog({ template: { key, name }, onClose }: Props): ReactElement {
  const setRole = useAction('templates.setRole', {
    success: 'Role saved',
    failure: 'Failed to save the role',
  });
  return (
    <Modal title={`Roles in ${name}`} onClose={onClose}>
      <p className={layout.muted}>
        A role says what the app does with an answer, however the question is worded in QuickBase.
        Forms that are already started or submitted do not change.
      </p>
      <Loaded query={useCall('templates.lines', { key })} failure="Failed to load form fields">
        {(lines) => {
          const able = lines.filter(({ line }) => rolesForLine(line).length > 0);
          if (able.length === 0) return <p>None of its questions can have a role.</p>;
          return able.map(({ id, line }) => (
            <RoleSelect
              key={id}
              label={line.label}
              roles={rolesForLine(line)}
              value={line.role}
              onChange={(role) => setRole.run({ id, role })}
            />
          ));
        }}
      </Loaded>
    </Modal>
  );
}
