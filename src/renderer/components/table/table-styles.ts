import { makeStyles, tokens } from '@fluentui/react-components';

const LINE = `${tokens.strokeWidthThin} solid ${tokens.colorNeutralStroke2}`;

export const useTableStyles = makeStyles({
  // The office works with a mouse, so this undoes the sizes that suit a gloved hand.
  desktop: {
    display: 'flex',
    flexDirection: 'column',
    gap: '8px',
    minWidth: 0,
    fontSize: tokens.fontSizeBase200,
    lineHeight: tokens.lineHeightBase200,
    '& :is(.fui-Button, .fui-Input, .fui-Input__input, .fui-Select__select, .fui-Switch)': {
      minHeight: '32px',
      fontSize: 'inherit',
      lineHeight: 'inherit',
    },
    '& .fui-Label': { fontSize: 'inherit' },
    '& .fui-Button': { minWidth: '32px', paddingBlock: 0, whiteSpace: 'nowrap' },
    '& .fui-Button__icon': { width: '20px', height: '20px', fontSize: '20px' },
    '& [role=radiogroup]': { flexWrap: 'nowrap', gap: '4px' },
    '& [role=radiogroup] label': { minHeight: '32px', padding: '0 8px', whiteSpace: 'nowrap' },
    '--link-size': '24px',
  },
  actions: {
    display: 'flex',
    alignItems: 'center',
    gap: '6px',
    whiteSpace: 'nowrap',
    '@media (max-width: 1100px)': { flexWrap: 'wrap' },
  },
  search: { flex: '0 1 400px', display: 'grid', minWidth: 0 },
  count: { marginLeft: 'auto', color: tokens.colorNeutralForeground2 },
  // The table scrolls inside this frame, both ways, which is what keeps its heading in view.
  frame: { position: 'relative', padding: 0, overflow: 'auto', overflowAnchor: 'none' },
  table: {
    width: '100%',
    borderSpacing: 0,
    fontVariantNumeric: 'tabular-nums',
    overflowWrap: 'normal',
    whiteSpace: 'pre-line',
    '& :is(th, td)': { padding: '4px 8px', textAlign: 'left' },
    '& th': { fontWeight: tokens.fontWeightSemibold },
    '& [data-kind=date]': { whiteSpace: 'nowrap' },
    '& :is([data-kind=number], [data-kind=money], [data-kind=hours])': {
      textAlign: 'right',
      whiteSpace: 'pre',
    },
    '& [data-kind=hours]': { paddingInline: '4px' },
    '& [data-group]': { borderLeft: LINE },
    '& [data-select]': { width: '32px', paddingRight: 0 },
    '& [data-select] input': { display: 'block', width: '16px', height: '16px' },
  },
  head: {
    position: 'sticky',
    top: 0,
    zIndex: 1,
    height: '36px',
    backgroundColor: tokens.colorNeutralBackground3,
    '& button': {
      minHeight: '24px',
      padding: 0,
      border: 'none',
      backgroundColor: 'transparent',
      color: 'inherit',
      font: 'inherit',
      textAlign: 'inherit',
      whiteSpace: 'inherit',
      cursor: 'pointer',
      ':hover': { textDecorationLine: 'underline' },
    },
    '& svg': { verticalAlign: 'middle' },
  },
  row: {
    height: '36px',
    outlineOffset: '-2px',
    '& > *': { borderTop: LINE },
    ':hover': { backgroundColor: tokens.colorNeutralBackground2 },
    ':has([data-select] :checked)': { backgroundColor: tokens.colorBrandBackground2 },
  },
});
