import type { ReactElement } from 'react';
import type { Site } from '#shared/register/customers/tables.ts';
import { Details } from '#renderer/components/Details.tsx';

/** What a technician needs to get in and get started. */
export function SiteFacts({ site }: { site: Site }): ReactElement {
  const { address, contact_name, contact_phone, access_notes, ppe_notes } = site;
  const items = [
    { label: 'Address', value: address },
    { label: 'Contact', value: [contact_name, contact_phone].filter(Boolean).join(', ') },
    { label: 'Access', value: access_notes },
    { label: 'Protective equipment', value: ppe_notes },
  ];
  return <Details items={items.filter(({ value }) => value)} />;
}
