import { toBase64 } from '@exodus/bytes/base64.js';
import { useRef, useState } from 'react';
import type { ImportChoices, ImportPreview, ImportRequest } from '#shared/office/import/calls.ts';
import { messageOf } from '#shared/platform/errors.ts';
import { IMPORT_TOO_LARGE, MAX_IMPORT_BYTES } from '#shared/platform/limits.ts';
import { call } from '#renderer/bridge/client.ts';

interface State {
  request: ImportRequest | null;
  /** While a new preview loads, this is the previous one, so that the controls do not jump. */
  preview: ImportPreview | null;
  refusal: string | null;
  isReading: boolean;
}

interface Previewing extends State {
  open: (file: File) => void;
  change: (choices: Partial<ImportChoices>) => void;
  close: () => void;
}

const CLOSED: State = { request: null, preview: null, refusal: null, isReading: false };
const NO_CHOICES: ImportChoices = {
  kind: null,
  date_order: null,
  sheets: {},
  matches: {},
  include_hidden_rows: false,
  capacity_unit: null,
};

async function requestFor(file: File): Promise<ImportRequest> {
  if (file.size > MAX_IMPORT_BYTES) throw new Error(IMPORT_TOO_LARGE);
  return { ...NO_CHOICES, name: file.name, base64: toBase64(await file.bytes()) };
}

/** Holds a file and what the user has chosen for it, and previews it again after each choice. */
export function usePreview(): Previewing {
  const [state, setState] = useState(CLOSED);
  const readCount = useRef(0);

  async function read(asked: ImportRequest | Promise<ImportRequest>): Promise<void> {
    const count = (readCount.current += 1);
    function showIfLatest(changes: Partial<State>): void {
      if (count === readCount.current) setState((shown) => ({ ...shown, ...changes }));
    }

    try {
      const request = await asked;
      showIfLatest({ request, refusal: null, isReading: true });
      showIfLatest({ preview: await call('import.preview', request), isReading: false });
    } catch (error) {
      showIfLatest({ refusal: messageOf(error), isReading: false });
    }
  }

  return {
    ...state,
    open(file) {
      setState({ ...CLOSED, isReading: true });
      void read(requestFor(file));
    },
    change(choices) {
      if (state.request !== null) void read({ ...state.request, ...choices });
    },
    close: () => setState(CLOSED),
  };
}
