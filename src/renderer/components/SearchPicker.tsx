import { Combobox, makeStyles, Option } from '@fluentui/react-components';
import { useState, type AriaAttributes, type ReactElement } from 'react';
import { PICKER_SIZE, toPage, type Page } from '#shared/platform/paging.ts';
import { searchFor } from '#shared/platform/search.ts';
import type { Choice } from './ChoiceButtons.tsx';
import { type FrameProps, FieldFrame } from './form/FieldFrame.tsx';

export const usePickerStyles = makeStyles({
  picker: { width: '100%', minWidth: 0, '& input': { minWidth: 0 } },
});

interface Common extends AriaAttributes, FrameProps {
  placeholder: string;
  noMatch: string;
  onChange: (value: string) => void;
}

interface SearchProps extends Common {
  matches: Page<Choice<string>>;
  chosen: Choice<string> | undefined;
  onSearch: (search: string) => void;
}

/** Picks from a list that is too long to show. The parent component supplies the matches for what is typed. */
export function SearchPicker({
  matches,
  chosen,
  noMatch,
  onSearch,
  onChange,
  label,
  hint,
  name,
  problem,
  ...rest
}: SearchProps): ReactElement {
  const styles = usePickerStyles();
  const [typed, setTyped] = useState<string | null>(null);
  function type(text: string | null): void {
    setTyped(text);
    onSearch(text ?? '');
  }

  const picker = (
    <Combobox
      {...rest}
      className={styles.picker}
      freeform
      maxLength={200}
      value={typed ?? chosen?.label ?? ''}
      selectedOptions={chosen ? [chosen.value] : []}
      onChange={(event) => type(event.target.value)}
      onFocus={(event) => event.target.select()}
      // Select the text again, because a click would replace the selection with a caret.
      onClick={({ currentTarget }) => typed === null && currentTarget.select()}
      onBlur={() => type(null)}
      onOptionSelect={(_event, { optionValue }) => {
        if (optionValue === undefined) return;
        onChange(optionValue);
        type(null);
      }}
    >
      {matches.items.map((choice, index) => (
        <Option key={`${choice.value} ${index}`} value={choice.value}>
          {choice.label}
        </Option>
      ))}
      {matches.items.length === 0 && <Option disabled>{noMatch}</Option>}
      {matches.hasMore && <Option disabled>Type to find more</Option>}
    </Combobox>
  );
  if (label === undefined) return picker;
  return <FieldFrame {...{ label, hint, name, problem }}>{picker}</FieldFrame>;
}

interface ListProps extends Common {
  choices: Choice<string>[];
  value: string | null | undefined;
}

/** A `SearchPicker` over a list that is already loaded. */
export function ListPicker({ choices, value, ...rest }: ListProps): ReactElement {
  const [search, setSearch] = useState('');
  const isMatch = searchFor(search);
  const matches = toPage(
    choices.filter(({ label }) => isMatch(label)),
    PICKER_SIZE,
  );
  return (
    <SearchPicker
      {...rest}
      matches={matches}
      chosen={choices.find((choice) => choice.value === value)}
      onSearch={setSearch}
    />
  );
}
