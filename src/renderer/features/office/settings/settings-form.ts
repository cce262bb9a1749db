import type { CompanySettings } from '#shared/platform/settings/company.ts';
import type { Form } from '#renderer/components/form/use-form.ts';

type SettingsValues = CompanySettings & { rule_starts_on: string };

export interface PanelProps {
  form: Form<SettingsValues>;
}
