import { toBase64 } from '@exodus/bytes/base64.js';
import { Button, makeStyles } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { InvalidError } from '#shared/platform/errors.ts';
import { Panel } from '#renderer/components/Panel.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { layout } from '#renderer/components/layout.ts';
import { toasts } from '#renderer/components/toasts.ts';
import { ChooseFileButton } from '#renderer/features/platform/files/ChooseFileButton.tsx';
import { redraw } from '#renderer/features/platform/files/prepare-file.ts';
import type { PanelProps } from './settings-form.ts';

const LOGO_PIXELS = 480;

const useStyles = makeStyles({
  logo: { maxWidth: '200px', maxHeight: '72px', padding: '4px', backgroundColor: '#ffffff' },
});

async function asLogo(file: File): Promise<string> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new InvalidError(
      `"${file.name}" is not a picture that the app can read. Save the logo as a PNG or a JPEG.`,
    );
  });
  return toBase64(await (await redraw(picture, LOGO_PIXELS, { type: 'image/png' })).bytes());
}

export function LetterheadSettings({ form }: PanelProps): ReactElement {
  const { value: logo, onChange: setLogo } = form.field('logo');
  const styles = useStyles();
  const choose = (file: File): void =>
    void asLogo(file).then(setLogo, (error: unknown) =>
      toasts.failure('Failed to read the logo', error),
    );
  return (
    <Panel heading="On Your Customers' Papers">
      <TextField label="Company name" {...form.field('company_name')} />
      <TextField label="Address and phone" type="multiline" {...form.field('company_address')} />
      <div className={layout.row}>
        {logo && (
          <img className={styles.logo} alt="Your logo" src={`data:image/png;base64,${logo}`} />
        )}
        <ChooseFileButton accept="image/*" onChoose={choose}>
          Choose a Logo
        </ChooseFileButton>
        {logo && <Button onClick={() => setLogo(null)}>Remove the Logo</Button>}
      </div>
    </Panel>
  );
}
