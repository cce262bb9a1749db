import { Button } from '@fluentui/react-components';
import { CheckmarkCircleRegular, ProhibitedFilled, WarningRegular } from '@fluentui/react-icons';
import { useState, type ReactElement, type ReactNode } from 'react';
import {
  describeTagOut,
  levelLabel,
  statusUnder,
  tagOutsTable,
  type TagOut,
} from '#shared/inspection/tag-outs/tables.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { searchFor } from '#shared/platform/search.ts';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { LinkRow } from '#renderer/components/Row.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { NoteDialog } from '#renderer/components/form/NoteDialog.tsx';
import { layout } from '#renderer/components/layout.ts';
import { EntryDialog } from '#renderer/features/platform/crud/EntryDialog.tsx';
import { UnitStatus, useTagOuts } from './UnitStatus.tsx';

interface ButtonProps {
  craneId: string;
  craneName: string;
  reason?: string;
  level?: TagOut['level'];
}

const WORDS = {
  out_of_service: { label: 'Tag Out', submit: 'Tag It Out', Icon: ProhibitedFilled },
  restricted: { label: 'Restrict', submit: 'Restrict It', Icon: WarningRegular },
};

export function TagOutButton({
  craneId,
  craneName,
  reason = '',
  level = 'out_of_service',
}: ButtonProps): ReactElement {
  const { label, submit, Icon } = WORDS[level];
  const [start, setStart] = useState<Partial<TagOut> | null>(null);
  return (
    <>
      <Button icon={<Icon />} onClick={() => setStart({ equipment_id: craneId, reason, level })}>
        {label}
      </Button>
      {start && (
        <EntryDialog
          table={tagOutsTable}
          row={null}
          start={start}
          keepAs={`${craneId} ${level}`}
          create="tagOuts.add"
          title={`${label} ${craneName}`}
          submit={submit}
          onClose={() => setStart(null)}
        >
          {({ fields }) => (
            <>
              {level === 'restricted' && (
                <p>As the reason, say how it may be used, such as "No more than 2 tons".</p>
              )}
              {fields('level', 'tag_number', 'told', 'reason', 'is_refused')}
            </>
          )}
        </EntryDialog>
      )}
    </>
  );
}

function TagOutWords({ tagOut }: { tagOut: TagOut }): ReactElement {
  return (
    <>
      <p className={layout.strong}>
        {levelLabel(tagOut)}: {tagOut.reason}
      </p>
      <p>{describeTagOut(tagOut, deviceZone())}</p>
      {tagOut.not_released_because && <p>{tagOut.not_released_because}</p>}
    </>
  );
}

interface TagOutNoticesProps {
  craneId: string;
  canRelease: boolean;
}

export function TagOutNotices({ craneId, canRelease }: TagOutNoticesProps): ReactNode {
  const tagOuts = useTagOuts().filter(({ equipment_id }) => equipment_id === craneId);
  // Remembers the tag-outs that were shown, so that one arriving while the note is typed is not released too.
  const [releasing, setReleasing] = useState<TagOut[] | null>(null);
  if (tagOuts.length === 0) return null;
  const tags = (releasing ?? []).flatMap(({ tag_number }) =>
    tag_number ? `tag ${tag_number}` : [],
  );

  return (
    <Notice
      tone={statusUnder(tagOuts) === 'restricted' ? 'warning' : 'error'}
      action={
        canRelease && <Button onClick={() => setReleasing(tagOuts)}>Return to Service</Button>
      }
    >
      {tagOuts.map((tagOut) => (
        <TagOutWords key={tagOut.id} tagOut={tagOut} />
      ))}
      {releasing && (
        <NoteDialog
          title="Return to Service"
          call="tagOuts.release"
          name="note"
          keepAs={`release ${releasing[0]?.id}`}
          label="How it was tested"
          hint="It is released in your name. Every safety finding must be closed first."
          submit="Release the Crane"
          input={(note) => ({ ids: releasing.map(({ id }) => id), note })}
          success="Tag-out released"
          onClose={() => setReleasing(null)}
        >
          {tags.length > 0 && <p>Take off {tags.join(' and ')}.</p>}
        </NoteDialog>
      )}
    </Notice>
  );
}

interface TagOutListProps {
  search?: string;
  most?: number;
}

/** All tag-outs in force, at every site. */
export function TagOutList({ search = '', most = Infinity }: TagOutListProps): ReactNode {
  const isMatch = searchFor(search);
  const tagOuts = useTagOuts().filter(({ crane_name, tag_number }) =>
    isMatch(`${crane_name} ${tag_number}`),
  );
  if (tagOuts.length === 0)
    return <EmptyState icon={CheckmarkCircleRegular} title="No crane is tagged out" />;
  const stillInUseFirst = tagOuts.toSorted(
    (left, right) => Number(right.is_refused) - Number(left.is_refused),
  );
  return stillInUseFirst.slice(0, most).map((tagOut) => (
    <LinkRow key={tagOut.id} to={`/cranes/${tagOut.equipment_id}`}>
      <div className={layout.row}>
        <h3 className={layout.heading}>{tagOut.crane_name}</h3>
        <UnitStatus id={tagOut.equipment_id} />
        {tagOut.is_refused && <Tag tone="error">Still in use</Tag>}
      </div>
      <TagOutWords tagOut={tagOut} />
    </LinkRow>
  ));
}
