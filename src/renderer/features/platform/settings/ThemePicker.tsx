import type { ReactElement } from 'react';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { ChoiceButtons, choicesFrom } from '#renderer/components/ChoiceButtons.tsx';
import { Panel } from '#renderer/components/Panel.tsx';

const THEME_CHOICES = choicesFrom({ light: 'Light', dark: 'Dark', sunlight: 'Sunlight' });

export function ThemePicker(): ReactElement {
  const settings = useCall('settings.get', null);
  const setTheme = useAction('settings.setTheme', { failure: 'Failed to change the theme' });
  return (
    <Panel heading="Theme">
      <ChoiceButtons
        aria-label="Theme"
        choices={THEME_CHOICES}
        value={settings.data?.theme}
        onChange={(theme) => setTheme.run({ theme })}
      />
    </Panel>
  );
}
