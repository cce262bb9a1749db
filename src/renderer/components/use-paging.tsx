import { Button } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { PAGE_SIZE } from '#shared/platform/paging.ts';

/** A list's limit, and the button that raises it by a page. */
export function usePaging(pageSize = PAGE_SIZE): { limit: number; showMore: ReactElement } {
  const [limit, setLimit] = useState(pageSize);
  return { limit, showMore: <Button onClick={() => setLimit(limit + pageSize)}>Show More</Button> };
}
