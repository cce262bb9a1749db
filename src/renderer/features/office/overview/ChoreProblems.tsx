import type { ReactElement } from 'react';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { Notice } from '#renderer/components/Notice.tsx';

export function ChoreProblems(): ReactElement | null {
  const problems = useCallData('overview.choreProblems', null) ?? [];
  if (problems.length === 0) return null;
  return (
    <Notice tone="error">
      <p>The server is not keeping up with its chores. If this lasts, tell whoever manages it.</p>
      {problems.map((problem) => (
        <p key={problem}>{problem}</p>
      ))}
    </Notice>
  );
}
