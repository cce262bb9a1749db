import { Button, type ButtonProps } from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';

export function AddButton(props: ButtonProps): ReactElement {
  return <Button icon={<AddRegular />} {...props} />;
}
