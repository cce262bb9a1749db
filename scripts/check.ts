import { runCommand, runTool } from './launcher/command.ts';

await runCommand(async () => {
  const exitCodes = [
    await runTool('eslint', ['.', '--max-warnings', '0']),
    await runTool('prettier', ['--check', '.']),
    await runTool('tsc', []),
    await runTool('knip', []),
  ];
  return Math.max(...exitCodes);
});
