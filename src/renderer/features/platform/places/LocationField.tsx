import { Combobox, Option } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { messageOf } from '#shared/platform/errors.ts';
import {
  formatPosition,
  MOST_SUGGESTIONS,
  SHORTEST_ADDRESS_SEARCH,
  type Place,
  type Position,
} from '#shared/platform/places/place.ts';
import { call } from '#renderer/bridge/client.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { usePickerStyles } from '#renderer/components/SearchPicker.tsx';
import { type FrameProps, FieldFrame } from '#renderer/components/form/FieldFrame.tsx';
import { layout } from '#renderer/components/layout.ts';
import { toasts } from '#renderer/components/toasts.ts';
import { useDebounced } from '#renderer/components/use-debounced.ts';
import { LocateButton } from './LocateButton.tsx';

const DEBOUNCE_MS = 500;
const SEARCH_FAILED = 'Address search is not available now. What you type is kept.';

interface Props extends FrameProps {
  label: string;
  value: Place | null;
  /** Takes an updater function, because a looked-up address can arrive after the user has typed something else. */
  onChange: (change: (current: Place | null) => Place | null) => void;
}

/** Any typed text is accepted. Suggestions and the current position only save typing. */
export function LocationField({ label, value, onChange, ...frame }: Props): ReactElement {
  const styles = usePickerStyles();
  const [typed, setTyped] = useState('');
  const { places, note } = useSuggestions(typed.trim());

  async function lookUp(position: Position): Promise<void> {
    const bare = { address: formatPosition(position), position };
    onChange(() => bare);
    try {
      const address = await call('places.addressAt', position);
      onChange((current) =>
        current?.address === bare.address && address !== null ? { address, position } : current,
      );
    } catch (error) {
      toasts.error('Failed to get address', `The coordinates were kept. ${messageOf(error)}`);
    }
  }

  return (
    <FieldFrame
      {...frame}
      label={label}
      hint={value?.position ? 'Addresses © OpenStreetMap contributors' : undefined}
    >
      <div className={layout.inputRow}>
        <Combobox
          className={styles.picker}
          freeform
          disableAutoFocus
          expandIcon={null}
          maxLength={500}
          placeholder="Address"
          open={typed.trim().length >= SHORTEST_ADDRESS_SEARCH}
          onOpenChange={(_event, { open }) => !open && setTyped('')}
          value={value?.address ?? ''}
          selectedOptions={[]}
          onChange={({ target: { value: address } }) => {
            setTyped(address);
            onChange(() => (address === '' ? null : { address, position: null }));
          }}
          onOptionSelect={(event, { optionValue }) => {
            // Fluent takes a suggestion on Tab, which here only means "on to the next field".
            if ('key' in event && event.key === 'Tab') return;
            const place = places.find(({ address }) => address === optionValue);
            if (place) onChange(() => place);
          }}
        >
          {places.map(({ address }) => (
            <Option key={address}>{address}</Option>
          ))}
          {note !== null && <Option disabled>{note}</Option>}
        </Combobox>
        <LocateButton label={label} onLocated={(position) => void lookUp(position)} />
      </div>
    </FieldFrame>
  );
}

/** `note` says why there are no places, or no more. */
function useSuggestions(text: string): { places: Place[]; note: string | null } {
  const settled = useDebounced(text, DEBOUNCE_MS);
  const isLongEnough = text.length >= SHORTEST_ADDRESS_SEARCH;
  const sites = useCall('places.sites', { text }, { enabled: isLongEnough });
  const found = useCall('places.suggest', { text }, { enabled: isLongEnough && settled === text });

  const byAddress = new Map(
    [...(sites.data ?? []), ...(found.data ?? [])].map((place) => [place.address, place]),
  );
  const places = [...byAddress.values()].slice(0, MOST_SUGGESTIONS);
  if (found.isError) return { places, note: SEARCH_FAILED };
  if (places.length > 0) return { places, note: null };
  return { places, note: found.isPending ? 'Searching...' : 'No addresses found.' };
}
