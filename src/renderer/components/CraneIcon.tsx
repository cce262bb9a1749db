import type { ReactElement } from 'react';

/** A bridge crane with its hook, in the manner of Fluent's icons. */
export function CraneIcon({ isFilled = false }: { isFilled?: boolean }): ReactElement {
  return (
    <svg
      width="1em"
      height="1em"
      viewBox="0 0 20 20"
      fill="none"
      stroke="currentColor"
      strokeWidth={isFilled ? 1.8 : 1.1}
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      <path d="M3 17V3.5h14V17M3 6h14M10 6v4.5a2 2 0 1 1-2 2" />
    </svg>
  );
}

export function FilledCraneIcon(): ReactElement {
  return <CraneIcon isFilled />;
}
