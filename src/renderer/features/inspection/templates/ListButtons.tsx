import { Button, makeStyles, mergeClasses } from '@fluentui/react-components';
import { ArrowDownRegular, ArrowUpRegular, DeleteRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { ConfirmDialog } from '#renderer/components/ConfirmDialog.tsx';
import { layout } from '#renderer/components/layout.ts';

const useStyles = makeStyles({ buttons: { flexShrink: 0 } });

/** What can be done to one item of a list. */
export interface InList<Item> {
  change: (changes: Partial<Item>) => void;
  move: (step: 1 | -1) => void;
  remove: () => void;
}

export function placeIn<Item>(
  items: Item[],
  index: number,
  onChange: (items: Item[]) => void,
): InList<Item> {
  const others = items.toSpliced(index, 1);
  return {
    change: (changes) =>
      onChange(items.map((item, at) => (at === index ? { ...item, ...changes } : item))),
    move: (step) =>
      onChange(others.toSpliced(Math.max(0, index + step), 0, ...items.slice(index, index + 1))),
    remove: () => onChange(others),
  };
}

interface Props {
  name: string;
  list: Omit<InList<never>, 'change'>;
}

export function ListButtons({ name, list }: Props): ReactElement {
  return (
    <div className={mergeClasses(layout.row, useStyles().buttons)}>
      <Button
        icon={<ArrowUpRegular />}
        aria-label={`Move ${name} up`}
        onClick={() => list.move(-1)}
      />
      <Button
        icon={<ArrowDownRegular />}
        aria-label={`Move ${name} down`}
        onClick={() => list.move(1)}
      />
      <ConfirmDialog
        trigger={<Button icon={<DeleteRegular />} aria-label={`Remove ${name}`} />}
        title={`Remove ${name}?`}
        confirm="Remove"
        onConfirm={list.remove}
      >
        Forms that were submitted keep it.
      </ConfirmDialog>
    </div>
  );
}
