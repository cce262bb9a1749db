import { zodResolver } from '@hookform/resolvers/zod';
import { useEffect, useId, useRef, useState } from 'react';
import { useForm as useHookForm, useWatch } from 'react-hook-form';
import { z } from 'zod';
import { changedParts } from '#shared/platform/changed-parts.ts';
import type { UnsavedInput } from '#shared/platform/unsaved-input/calls.ts';
import { newId } from '#shared/platform/values.ts';
import { type FailureToast, showFailure, useOneAtATime } from '#renderer/bridge/use-action.ts';
import { toasts } from '../toasts.ts';
import {
  type Problem,
  clearUnreadableFields,
  unreadableFields,
  shownField,
  focusFirstProblem,
  WHOLE_FORM,
  problemOf,
} from './problems.ts';
import { readUnsavedInput, resumeInput, storeUnsavedInput } from './unsaved-input.ts';

const FAILURE = 'Failed to save';

/** The props that tie a control to one field of a form. */
export interface Binding<Value> {
  name: string;
  value: Value;
  problem: string | undefined;
  onChange: (value: Value) => void;
}

export interface Form<Values> extends FormControls {
  values: Values;
  /** `also` gives the changes to other fields that follow from a change to this one. */
  field: <Name extends keyof Values & string>(
    name: Name,
    also?: (value: Values[Name]) => Partial<Values> | false,
  ) => Binding<Values[Name]>;
  /** For a field that has another name in what is submitted. */
  fieldAs: <Name extends keyof Values & string>(name: Name, path: string) => Binding<Values[Name]>;
  change: (changes: Partial<Values> | ((current: Values) => Partial<Values>)) => void;
}

export interface FormControls {
  elementId: string;
  /** The id for a record that the form creates. */
  newId: string;
  hasEdits: boolean;
  /** Set if the form opened on earlier input: `outdated` if someone has since changed the same fields. */
  restored: 'current' | 'outdated' | null;
  isBusy: boolean;
  problemAt: (path: string) => string | undefined;
  submit: () => void;
  /** Shows any errors, and calls `next` if there are none. */
  check: (next: () => void) => void;
  startOver: () => void;
  /** Drops the input and closes the form. */
  close: () => void;
}

interface InputContext<Values> {
  newId: string;
  /** The version of the record that the user saw when they began. */
  version: number;
  /** The fields that the user changed. */
  changes: Partial<Values>;
  /** What those fields held when the user began to change them. */
  originals: Partial<Values>;
  /** Notes an error and goes on, so that the other fields are checked too. */
  flag: (field: string, message: string) => void;
}

export interface FormOptions<Values, Input, Output> {
  /** What the fields hold until the user changes them. */
  values: Values;
  /** The version of the record that is being edited. */
  version?: number;
  /** The key to store unsaved input under. A form that holds a secret must not have one. */
  keepAs?: string;
  /** The fields that start from the clock. Restored input keeps them as they were. */
  fromClock?: (keyof Values & string)[];
  /** What a reminder of unsaved input calls the form. */
  title?: string;
  /** Turns the fields into what is submitted. It may `refuse` a field. */
  input: (values: Values, context: InputContext<Values>) => Input;
  schema?: z.ZodType;
  onSubmit: (input: Input) => Output | Promise<Output>;
  /** A toast for a submit that succeeds. */
  success?: string;
  /** Shows a failure that is about no field as a toast, and not in the form. */
  failureToast?: FailureToast;
  onFailure?: (message: string, values: Values) => void;
  /** Called after a submit that succeeds, and on Cancel. */
  onClose?: () => void;
  /** Called last, after a submit that succeeds. */
  onDone?: (output: Output, input: Input) => void;
}

/** A form's state. It holds only the user's edits, laid over `options.values`. */
export function useForm<Values extends object, Input, Output>(
  options: FormOptions<Values, Input, Output>,
): Form<Values> {
  const { keepAs, title, version } = options;
  const elementId = useId();
  const element = (): HTMLElement | null => document.getElementById(elementId);
  const clockValues = Object.fromEntries(
    (options.fromClock ?? []).map((name) => [name, options.values[name]]),
  );
  const blank = (): UnsavedInput => ({ edits: {}, newId: newId(), version, clockValues });

  const uneditedOf = (state: UnsavedInput): Values => ({
    ...options.values,
    ...(options.fromClock && state.clockValues),
  });
  const valuesOf = (state: UnsavedInput): Values => ({ ...uneditedOf(state), ...state.edits });
  const changesOf = (state: UnsavedInput): Partial<Values> =>
    changedParts(uneditedOf(state), valuesOf(state));
  const inputOf = (state: UnsavedInput, flagged: Problem[] = []): Input =>
    options.input(valuesOf(state), {
      newId: state.newId,
      version: state.version ?? version ?? 0,
      changes: changesOf(state),
      originals: { ...(state.originals as Partial<Values> | undefined) },
      flag: (field, message) => flagged.push({ field, message }),
    });

  const [stored] = useState(() => {
    const input = keepAs === undefined ? undefined : readUnsavedInput(keepAs);
    // If the record already has these edits, they were saved just before the app stopped.
    if (!input || Object.keys(changesOf(input)).length === 0) return undefined;
    return resumeInput(input, options.values, version);
  });
  const [first] = useState(() => stored ?? blank());
  const [isRestored, setIsRestored] = useState(stored !== undefined);
  useEffect(() => {
    if (keepAs !== undefined && stored === undefined) storeUnsavedInput(keepAs, null);
  }, [keepAs, stored]);

  function findProblems(state: UnsavedInput): Problem[] {
    const problems: Problem[] = [];
    try {
      const input = inputOf(state, problems);
      for (const { path, message } of options.schema?.safeParse(input).error?.issues ?? [])
        problems.push({ field: path.join('.'), message });
    } catch (error) {
      problems.push(problemOf(error));
    }
    return problems;
  }
  const rules = z.custom<UnsavedInput>().superRefine((state, context) => {
    for (const { field, message } of [...unreadableFields(element()), ...findProblems(state)]) {
      const path = ['edits', ...shownField(element(), field).split('.')];
      context.addIssue({ code: 'custom', path, message });
    }
  });

  const form = useHookForm<UnsavedInput>({
    defaultValues: first,
    resolver: zodResolver(rules as z.ZodType<UnsavedInput, UnsavedInput>),
    shouldFocusError: false,
  });
  const { errors, submitCount } = form.formState;
  const state = useWatch({ control: form.control }) as UnsavedInput;
  const values = valuesOf(state);
  const problemAt = (path: string): string | undefined =>
    form.getFieldState(`edits.${path}`, form.formState).error?.message;
  useEffect(() => {
    if (submitCount > 0) focusFirstProblem(document.getElementById(elementId));
  }, [submitCount, elementId]);

  // An address or a photo can arrive after the form has closed, and must not be stored then.
  const isOpen = useRef(true);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);

  function store(input: UnsavedInput | null): void {
    if (keepAs !== undefined) storeUnsavedInput(keepAs, input);
  }

  const change: Form<Values>['change'] = (given) => {
    if (!isOpen.current) return;
    const before = form.getValues();
    const changes = typeof given === 'function' ? given(valuesOf(before)) : given;
    const edits = changesOf({ ...before, edits: { ...before.edits, ...changes } });
    const earlier: Record<string, unknown> = { ...options.values, ...before.originals };
    const originals = Object.fromEntries(Object.keys(edits).map((name) => [name, earlier[name]]));
    form.setValue('edits', edits);
    form.setValue('originals', originals);
    store(Object.keys(edits).length > 0 ? { ...before, edits, originals, title } : null);
    if (errors.edits) void form.trigger();
  };

  const field: Form<Values>['field'] = (name, also) => ({
    name,
    value: values[name],
    problem: problemAt(name),
    onChange: (value) => change({ [name]: value, ...also?.(value) }),
  });

  function close(): void {
    store(null);
    options.onClose?.();
  }

  async function send(valid: UnsavedInput): Promise<void> {
    const input = inputOf(valid);
    let output: Output;
    try {
      output = await options.onSubmit(input);
    } catch (error) {
      const { field: path, message } = problemOf(error);
      const name = shownField(element(), path);
      // A form that the user has left has nowhere to show an error.
      const toast = options.failureToast ?? (isOpen.current ? undefined : FAILURE);
      if (name === WHOLE_FORM && toast) showFailure(toast, error);
      else form.setError(`edits.${name}`, { message });
      return options.onFailure?.(message, valuesOf(valid));
    }
    if (options.success !== undefined) toasts.success(options.success);
    close();
    options.onDone?.(output, input);
  }
  const [runAlone, isBusy] = useOneAtATime();

  const hasEdits = Object.keys(changesOf(state)).length > 0;
  const restored = (stored?.version ?? version) === version ? 'current' : 'outdated';
  return {
    elementId,
    values,
    newId: state.newId,
    hasEdits,
    restored: isRestored && hasEdits ? restored : null,
    isBusy,
    problemAt,
    change,
    close,
    field,
    fieldAs: (name, path) => ({ ...field(name), name: path, problem: problemAt(path) }),
    submit: () =>
      runAlone(() =>
        form
          .handleSubmit(send)()
          .catch((error: unknown) => showFailure(FAILURE, error)),
      ),
    check: (next) => void form.handleSubmit(next)(),
    startOver() {
      store(null);
      clearUnreadableFields(element());
      form.reset(blank());
      setIsRestored(false);
    },
  };
}
