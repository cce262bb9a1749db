import { useState, type ReactElement } from 'react';
import type { RelationshipOption } from '#shared/inspection/forms/calls.ts';
import { useCall, useSteadyCall } from '#renderer/bridge/use-call.ts';
import type { Choice } from '#renderer/components/ChoiceButtons.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { SearchPicker } from '#renderer/components/SearchPicker.tsx';
import { useDebounced } from '#renderer/components/use-debounced.ts';
import { UnitStatus, useTagOuts } from '#renderer/features/inspection/tag-outs/UnitStatus.tsx';
import { useIsOffline } from '#renderer/features/platform/sync/NeedsConnection.tsx';
import { MOST_BUTTONS, OneOf } from './choice-inputs.tsx';
import type { InputProps } from './props.ts';

const PAUSE_BEFORE_ASKING_QUICKBASE_MS = 500;

const toChoice = ({ key, label }: RelationshipOption): Choice<string> => ({ value: key, label });

export function RelationshipInput(props: InputProps): ReactElement {
  const unit = props.answer?.type === 'reference' ? props.answer.equipment_id : null;
  const isTagged = useTagOuts().some(({ equipment_id }) => equipment_id === unit);
  return (
    <>
      <RelatedChoice {...props} />
      {isTagged && (
        <div>
          <UnitStatus id={unit} />
        </div>
      )}
    </>
  );
}

function RelatedChoice(props: InputProps): ReactElement {
  const { line, answer, aria, onChange } = props;
  const { data, error } = useCall('forms.options', { line, search: '' });
  if (data === undefined)
    return error ? <Notice tone="error">{error.message}</Notice> : <p>Loading options...</p>;

  const chosen = answer?.type === 'reference' ? answer : undefined;
  const choose = (options: RelationshipOption[], key: string): void => {
    const option = options.find((candidate) => candidate.key === key);
    if (option) onChange({ ...option, type: 'reference' });
  };
  if (data.items.length > MOST_BUTTONS)
    return <RelatedSearch {...props} chosen={chosen} choose={choose} />;

  // A unit that was retired after it was chosen is still shown, because it is what will be submitted.
  const isRetired = chosen !== undefined && !data.items.some((option) => option.key === chosen.key);
  const options = isRetired ? [chosen, ...data.items] : data.items;
  return (
    <OneOf
      aria={aria}
      choices={options.map(toChoice)}
      value={chosen?.key}
      onChange={(key) => choose(options, key)}
    />
  );
}

interface SearchProps extends InputProps {
  chosen: RelationshipOption | undefined;
  choose: (options: RelationshipOption[], key: string) => void;
}

/** Searches the device first, and asks QuickBase only if nothing is found. */
function RelatedSearch({ line, aria, chosen, choose }: SearchProps): ReactElement {
  const [search, setSearch] = useState('');
  const hasPaused = useDebounced(search, PAUSE_BEFORE_ASKING_QUICKBASE_MS) === search;
  const isOffline = useIsOffline();
  const local = useSteadyCall('forms.options', { line, search }).data;
  const remote = useCall(
    'quickbase.searchOptions',
    { line, search },
    { enabled: local?.items.length === 0 && hasPaused && !isOffline },
  ).data;

  const options = local?.items.length ? local.items : (remote ?? []);
  return (
    <SearchPicker
      {...aria}
      placeholder="Search..."
      noMatch="No options available"
      matches={{ items: options.map(toChoice), hasMore: local?.hasMore ?? false }}
      chosen={chosen && toChoice(chosen)}
      onSearch={setSearch}
      onChange={(key) => choose(options, key)}
    />
  );
}
