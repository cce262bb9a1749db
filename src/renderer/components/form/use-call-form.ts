import { type CallName, type CallInput, type CallOutput, contract } from '#shared/contract.ts';
import { call } from '#renderer/bridge/client.ts';
import { type FormOptions, type Form, useForm } from './use-form.ts';

export type CallFormOptions<Name extends CallName, Values> = Omit<
  FormOptions<Values, CallInput<Name>, CallOutput<Name>>,
  'schema' | 'onSubmit'
>;

/** A form that is checked against a call's schema, and submitted by making that call. */
export function useCallForm<Name extends CallName, Values extends object>(
  name: Name,
  options: CallFormOptions<Name, Values>,
): Form<Values> {
  return useForm({
    ...options,
    schema: contract[name].input,
    onSubmit: (input) => call(name, input),
  });
}
