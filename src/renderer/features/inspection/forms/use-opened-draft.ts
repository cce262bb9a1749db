import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useId } from 'react';

/** Opens a draft once, when its page opens. After that the form holds the answers, and saves them to the draft. */
export function useOpenedDraft<Draft>(open: () => Promise<Draft>): UseQueryResult<Draft> {
  return useQuery({ queryKey: ['draft', useId()], queryFn: open, staleTime: Infinity });
}
