import { tokens, type GriffelStyle } from '@fluentui/react-components';
import { defineStyles } from './define-styles.ts';

export type Tone = 'info' | 'success' | 'warning' | 'error';

function tone(text: string, fill: string, edge: string): GriffelStyle {
  return { color: text, backgroundColor: fill, border: `${tokens.strokeWidthThin} solid ${edge}` };
}

/** State is never shown by color alone. Wherever a tone is used, an icon or a word says the same. */
export const tones = defineStyles({
  neutral: tone(
    tokens.colorNeutralForeground2,
    tokens.colorNeutralBackground3,
    tokens.colorNeutralStroke2,
  ),
  info: tone(tokens.colorBrandForeground2, tokens.colorBrandBackground2, tokens.colorBrandStroke2),
  success: tone(
    tokens.colorPaletteGreenForeground2,
    tokens.colorPaletteGreenBackground1,
    tokens.colorPaletteGreenBorder1,
  ),
  warning: tone(
    tokens.colorPaletteYellowForeground2,
    tokens.colorPaletteYellowBackground1,
    tokens.colorPaletteYellowBorder2,
  ),
  error: tone(
    tokens.colorPaletteRedForeground2,
    tokens.colorPaletteRedBackground1,
    tokens.colorPaletteRedBorder1,
  ),
});

export const useTones = (): typeof tones => tones;
